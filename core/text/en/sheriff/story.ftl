# How a chat is told of a settled bag: a lead, the plain facts, and a quip.
# A lead names $merchant exactly once. $judges is the sheriff or both deputies, and $sheriff is one person.
# A numbered quip must be true of every bag of its kind, and a named one of every bag in its situation.

## Facts

# The ending of a verb whose subject is $judges.
sheriff-story-ending =
    { $judge_count ->
        [1] s
       *[other] { "" }
    }
sheriff-story-officers =
    { $office ->
        [deputies] Deputies
        [deputy] Deputy
       *[sheriff] Sheriff
    } { $judges }
sheriff-story-contents =
    { $honest ->
        [1] It really is { $said }.
       *[0] “{ $said }” turns out to be { $inside }.
    }
sheriff-story-late-bag = { $merchant }: { sheriff-story-contents }
sheriff-story-seized =
    { $kept ->
        [0] All of it is seized.
       *[other] Seized: { $seized }.
    }
sheriff-story-fine =
    { $honest ->
        [1] For the false alarm, { $judges } { $in_coins ->
            [1] pay{ sheriff-story-ending }
           *[0] owe{ sheriff-story-ending }
        } { $merchant } { $fine }.
       *[0] { $merchant } { $in_coins ->
            [1] pays
           *[0] owes
        } { $judges } a fine of { $fine }.
    }
sheriff-story-paid-short =
    { $paid_anything ->
        [1] The purse runs dry. Paid: { $paid }.
       *[0] The purse is empty.
    }{ $rest ->
        [owed] { " " }The debt will be settled in goods.
        [forgiven] { " " }With nothing left to take, the debt is written off.
       *[untold] { "" }
    }
sheriff-story-search-bought = { $rival } pays { $bribe } to have this bag opened.
sheriff-story-search-demanded = { $rival } made this search part of a deal.
sheriff-story-alone = The deputies disagree, so { $sheriff } acts alone.
sheriff-story-no-bribe =
    { $instead ->
        [favour] a favour
        [demand] a tip-off
       *[promise] an empty promise
    }
sheriff-story-false-promise = { $merchant } promised goods that were never in the bag.
sheriff-story-favour-promised = The deal includes a favour: when { $merchant } is sheriff, { $sheriff } passes for free.
sheriff-story-favour-kept = { $sheriff } had promised { $merchant } a free pass, and keeps that promise.
sheriff-story-favour-broken = { $sheriff } had promised { $merchant } a free pass, and breaks that promise.
sheriff-story-favour-void = The free pass that { $sheriff } promised counts as neither kept nor broken.
sheriff-story-guesses =
    { $right ->
        [0] Not one of { $guesses } spectators saw that coming.
       *[other] { $guesses ->
            [1] One spectator called it.
           *[other] { $right } of { $guesses } spectators called it.
        }
    }
sheriff-story-callers = { $names } called it.
sheriff-story-others = { $count } more
sheriff-story-paid-later =
    { $paid_anything ->
        [1] { $name } hands over { $paid } towards the fine.
       *[0] { $name } has nothing to pay the fine with.
    }{ $forgiven ->
        [1] { " " }The rest is written off.
       *[0] { "" }
    }

## One line for a bag, in a chat with several tables and in a slow game's catching up

sheriff-story-brief-round = Round { $round }: { sheriff-story-officers }
sheriff-story-brief-caught = { $merchant } is caught: “{ $said }” was { $inside }. Fined { $fine }.
sheriff-story-brief-honest = { $merchant } is searched for nothing: it really is { $said }. Gets { $fine }.
sheriff-story-brief-deal = { $merchant } gets in for { $bribe }. { sheriff-story-contents }
sheriff-story-brief-passed = { $merchant } passes for free, and it really is { $said }.
sheriff-story-brief-slipped = { $merchant } passes for free, but “{ $said }” was { $inside }.
sheriff-story-brief-late = { $merchant } passes as time runs out. { sheriff-story-contents }

## Opened, and it was a lie. $good was declared, and $found is the dearest thing seized.

sheriff-story-caught-lead-1 = Caught! “{ $said },” says { $merchant }. { sheriff-story-officers } open{ sheriff-story-ending } the bag: { $inside }.
sheriff-story-caught-lead-2 = Busted! { $merchant } swears to { $said }. { sheriff-story-officers } find{ sheriff-story-ending } { $inside }.
sheriff-story-caught-lead-3 = A lie! { $merchant } declares { $said }, but { sheriff-story-officers } unpack{ sheriff-story-ending } { $inside }.
sheriff-story-caught-lead-4 = Halt! { $merchant } claims to have { $said }. { sheriff-story-officers } count{ sheriff-story-ending } { $inside }.
sheriff-story-caught-lead-5 = Gotcha! “Just { $said },” says { $merchant }. { sheriff-story-officers } pull{ sheriff-story-ending } out { $inside }.

sheriff-story-caught-1 = { $merchant } has never seen this bag before. Or this cart. Or this town.
sheriff-story-caught-2 = { $merchant } is shocked, and demands that whoever did this be found.
sheriff-story-caught-3 = “It’s a new variety,” says { $merchant }. “From France.”
sheriff-story-caught-4 = { $merchant } would like it noted that the number was correct.
sheriff-story-caught-5 = { $merchant } blames the horse. The horse has asked for a lawyer.
sheriff-story-caught-6 = “My gran packed it,” says { $merchant }. Gran is now wanted in three counties.
sheriff-story-caught-7 = A small tip for next time: honest people don’t whistle that much.
sheriff-story-caught-8 = { $sheriff } will be telling this story at dinner for the next forty years.
sheriff-story-caught-9 = “Goods may settle in transit,” { $merchant } explains. “Into other goods.”
sheriff-story-caught-10 = The plan was perfect, apart from the bit where bags open.
sheriff-story-caught-11 = { $merchant } asks whether they could both shut their eyes and start again.
sheriff-story-caught-12 = “I’m holding it for a friend.” The friend lives in a forest and wears a lot of green.
sheriff-story-caught-13 =
    { $good ->
        [apples] { $merchant } can only say that it all came off the same tree.
        [cheese] “It’s a very mature cheese,” says { $merchant }. “It has changed as a person.”
        [bread] { $merchant } says you never know what you’ll get with sourdough.
       *[chickens] { $merchant } did the clucking personally, all the way up the hill. For nothing.
    }
sheriff-story-caught-14 =
    { $found ->
        [pepper] It was all going so well until the bag sneezed.
        [mead] It was all going so well until the bag hiccuped.
        [silk] “That’s only the wrapping,” says { $merchant }, of forty feet of silk.
        [crossbows] “It’s for slicing,” says { $merchant }, of the crossbow. “From a distance.”
       *[other] { $merchant } has been in groceries for years, and still can’t tell them apart.
    }
sheriff-story-caught-15 =
    { $found ->
        [pepper] “It’s just a pinch, for seasoning.” { $sheriff } needs both arms to lift the pinch.
        [mead] The mead will be kept as evidence. The evidence should last until Friday.
        [silk] In unrelated news, the gatehouse is getting new curtains.
        [crossbows] { $merchant } points out that it’s a free-range crossbow.
       *[other] Some people smuggle weapons. { $merchant } risked it all for lunch.
    }
sheriff-story-caught-16 = The wanted poster goes up tomorrow. { $merchant } asks to be drawn from the left.
sheriff-story-caught-17 = “Surprise!” tries { $merchant }. It is not anyone’s birthday.
sheriff-story-caught-18 = { $merchant } offers to help look for the real owner, starting a long way off.
sheriff-story-caught-19 = The label saying “NOTHING SUSPICIOUS” may have been a mistake.
sheriff-story-caught-20 = { $merchant } pleads bad handwriting. The declaration was spoken.

sheriff-story-caught-favour-1 = One lied about the bag, the other about the favour. They deserve each other.
sheriff-story-caught-favour-2 = “But you promised!” cries { $merchant }, suddenly a great believer in honesty.
sheriff-story-caught-hired-1 = The tip came from a concerned citizen, who is now trying very hard not to grin.
sheriff-story-caught-hired-2 = With neighbours like these, { $merchant } hardly needs a sheriff.
sheriff-story-caught-streak-1 = That makes three lies running. { $merchant } prefers the word “tradition”.
sheriff-story-caught-streak-2 = Three bags, three lies. If { $merchant } says good morning, check the window.
sheriff-story-caught-bribe-1 = There was a bribe on the table, but { $sheriff } wanted to see the look on that face.
sheriff-story-caught-bribe-2 = { $merchant } did offer a bribe. It turns out to have been more of a confession.
sheriff-story-caught-fall-1 = A first lie, after all those honest bags. { $merchant } was always so quiet, the neighbours say.
sheriff-story-caught-fall-2 = { $merchant } tries crime for the first time. The career lasts eleven seconds.
sheriff-story-caught-revenge-1 = { $merchant } once searched { $sheriff } at this very gate. It’s nothing personal. It’s extremely personal.
sheriff-story-caught-revenge-2 = “Remember when you opened my bag?” asks { $sheriff }. “I do. Every night.”
sheriff-story-caught-haul-1 = The clerk listing the evidence has sent out for more ink.
sheriff-story-caught-haul-2 = That is no longer smuggling. That is wholesale.
sheriff-story-caught-again-1 = Caught twice running. One more stamp and { $merchant } gets a free night in the dungeon.
sheriff-story-caught-again-2 = “The usual?” asks the clerk. “The usual,” sighs { $merchant }.
sheriff-story-caught-first-1 = The first arrest of the day! { $merchant } always did like to be first at something.
sheriff-story-caught-first-2 = The day’s first catch. The rest of the queue takes a sudden interest in the weather.

## Opened, and it was honest

sheriff-story-honest-lead-1 = Honest! { $merchant } said { $said }. { sheriff-story-officers } open{ sheriff-story-ending } the bag: { $said }.
sheriff-story-honest-lead-2 = Innocent! { $merchant } really does have { $said }, as { sheriff-story-officers } discover{ sheriff-story-ending } too late.
sheriff-story-honest-lead-3 = Oops. { $merchant } told the truth: { sheriff-story-officers } find{ sheriff-story-ending } { $said } and nothing else.
sheriff-story-honest-lead-4 = All clean! { $merchant } declares { $said }. { sheriff-story-officers } look{ sheriff-story-ending } twice, and it’s still { $said }.
sheriff-story-honest-lead-5 = Not guilty! { $merchant } swore to { $said }, and that is just what { sheriff-story-officers } unpack{ sheriff-story-ending }.

sheriff-story-honest-1 = { $sheriff } turns the bag inside out. It is also a bag on the inside.
sheriff-story-honest-2 = { $merchant } is deeply hurt, and knows to the coin how deeply.
sheriff-story-honest-3 = Telling the truth. In Nottingham. Is there no trick too low for { $merchant }?
sheriff-story-honest-4 = “That was a drill,” announces { $sheriff }. “Well done, everyone.”
sheriff-story-honest-5 = { $merchant } practised that guilty look all week, and it has paid off.
sheriff-story-honest-6 = { $sheriff } had a gut feeling. It was hunger.
sheriff-story-honest-7 = { $merchant } asks if there is anything else { $sheriff } would like to open, at the same rate.
sheriff-story-honest-8 = It is the most anyone has ever paid just to look at groceries.
sheriff-story-honest-9 = The official report will say that the bag was asking for it.
sheriff-story-honest-10 = { $merchant } is thinking of giving up trade and being suspected full time.
sheriff-story-honest-11 = { $sheriff } had already shouted “Aha!”, and is now passing it off as a sneeze.
sheriff-story-honest-12 = { $merchant } didn’t quite catch the apology. Once more, for the people at the back?
sheriff-story-honest-13 =
    { $good ->
        [apples] { $sheriff } bites an apple, in case it is a very small crossbow.
        [cheese] { $sheriff } was right that something smelled. It was the cheese.
        [bread] The bread is questioned for an hour and does not crumble.
       *[chickens] { $sheriff } has to apologise to the poultry as well. By name.
    }
sheriff-story-honest-14 =
    { $good ->
        [apples] The only thing hiding in there is a worm, and its papers are in order.
        [cheese] The only holes in this story are the ones in the cheese.
        [bread] { $sheriff } suspects the bread of harbouring raisins. Wrong again.
       *[chickens] A chicken looks { $sheriff } in the eye. { $sheriff } looks away first.
    }
sheriff-story-honest-15 = Somewhere in Sherwood, Robin Hood has to sit down from laughing.
sheriff-story-honest-16 = { $sheriff } folds the bag very neatly, as if that might help.
sheriff-story-honest-17 = { $sheriff } would like to know who put the right things in this bag.
sheriff-story-honest-18 = { $merchant } will be spending it on a bigger, more suspicious hat.
sheriff-story-honest-19 = “I’m watching you,” says { $sheriff }. “Please do,” says { $merchant }.
sheriff-story-honest-20 = { $sheriff } is named Employee of the Month. By the merchants.

sheriff-story-honest-favour-1 = { $sheriff } betrays a friend and gets the bill for it. Rarely is justice this prompt.
sheriff-story-honest-favour-2 = Keeping the promise would have been free.
sheriff-story-honest-hired-1 = { $sheriff } had it from a reliable source. The source is now admiring the clouds.
sheriff-story-honest-hired-2 = { $merchant } thanks the informer, and hopes that they can work together again.
sheriff-story-honest-twice-1 = { $sheriff } has paid for doubting { $merchant } before. At this point it’s a salary.
sheriff-story-honest-twice-2 = Same sheriff, same merchant, same mistake. { $merchant } offers { $sheriff } a season ticket.
sheriff-story-honest-bribe-1 = { $sheriff } turned down a bribe for this, and will be lying awake about it.
sheriff-story-honest-bribe-2 = { $merchant } offered to pay. { $sheriff } said, “No, no, let me get this one.”
sheriff-story-honest-streak-1 = Three searches in a row, three innocents. { $sheriff } is now the town’s largest charity.
sheriff-story-honest-streak-2 = Wrong three times running. Honest folk are coming in from other towns to be searched by { $sheriff }.
sheriff-story-honest-reformed-1 = Last time { $merchant } lied. That, it turns out, was the bait.
sheriff-story-honest-reformed-2 = { $merchant } has given up lying since the last bag, purely out of spite.
sheriff-story-honest-full-1 = Five out of five. { $sheriff } had such high hopes for the bottom of the bag.
sheriff-story-honest-full-2 = Nobody ever has five of the same thing. { $sheriff } keeps saying so, quietly, to a wall.

## Passed on a deal. The bag may be honest, and $bribe need not be coins.

sheriff-story-deal-lead-1 = Deal! { $merchant } gives { sheriff-story-officers } { $bribe }, and the bag stays shut.
sheriff-story-deal-lead-2 = Bribed! { sheriff-story-officers } take{ sheriff-story-ending } { $bribe } and wave{ sheriff-story-ending } { $merchant } through.
sheriff-story-deal-lead-3 = Sold! For { $bribe }, { sheriff-story-officers } let{ sheriff-story-ending } { $merchant } into town.
sheriff-story-deal-lead-4 = Agreed! { $merchant } slips { sheriff-story-officers } { $bribe } and rolls on in.
sheriff-story-deal-lead-5 = A handshake: { sheriff-story-officers } get{ sheriff-story-ending } { $bribe }, and { $merchant } gets through.

sheriff-story-deal-1 = { $sheriff } has just noticed a very interesting bird.
sheriff-story-deal-2 = It isn’t a bribe. It’s a very early birthday present.
sheriff-story-deal-3 = Justice is blind, and the rates are quite reasonable.
sheriff-story-deal-4 = “Bag?” says { $sheriff }. “What bag?”
sheriff-story-deal-5 = All proceeds go to the Fund for Sheriffs Called { $sheriff }.
sheriff-story-deal-6 = { $sheriff } cannot be bought. Renting is another matter.
sheriff-story-deal-7 = { $merchant } asks for a receipt. How they both laugh.
sheriff-story-deal-8 = The fight against corruption resumes after lunch.
sheriff-story-deal-9 = { $sheriff } wrestles with a conscience, and wins comfortably.
sheriff-story-deal-10 = Five stars from { $merchant }: “Quick, friendly, no questions.”
sheriff-story-deal-11 = The bag is inspected thoroughly, from behind, as it leaves.
sheriff-story-deal-12 = The gate had been sticking. It only needed a little grease.
sheriff-story-deal-13 = Nobody saw a thing, least of all the forty people in the queue.
sheriff-story-deal-14 = It goes in the books as “miscellaneous friendship”.
sheriff-story-deal-15 = { $sheriff } has principles, and is always glad to quote for them.
sheriff-story-deal-16 = How nice to see small business and government working together.
sheriff-story-deal-17 = { $sheriff } takes it purely in order to study how bribery works.
sheriff-story-deal-18 = The guard dog gets a sausage, so that everyone is in on it.
sheriff-story-deal-19 = “This is the last time,” says { $sheriff }, who has it printed on a card.
sheriff-story-deal-20 = { $merchant } winks. { $sheriff } winks back. This goes on for some time.
sheriff-story-deal-21 = The rules are the same for everyone. Only the prices vary.
sheriff-story-deal-22 = { $sheriff } is saving up for a statue of Honesty.
sheriff-story-deal-23 = Robin Hood takes from the rich. Here they bring it over themselves.
sheriff-story-deal-24 = Welcome to Nottingham Premium. You may now skip the law.
sheriff-story-deal-25 = “You dropped this,” says { $merchant }. “So I did,” says { $sheriff }.
sheriff-story-deal-26 = A clear case of bribery. { $sheriff } promises to look into it personally.
sheriff-story-deal-27 = { $sheriff } would love to check, but has suddenly forgotten how knots work.
sheriff-story-deal-28 = The king’s tenth will be forwarded as soon as anyone finds a stamp.
sheriff-story-deal-29 = { $merchant } puts it down as a parking fee.
sheriff-story-deal-30 = { $sheriff } is shocked by the very suggestion, and counts it twice.

sheriff-story-deal-favour-1 = The pass is free, as promised. This is the booking fee.
sheriff-story-deal-favour-2 = { $sheriff } remembers the promise fondly, and charges anyway.
sheriff-story-deal-promise-1 = { $sheriff } would report the fraud, but that means explaining the bribe.
sheriff-story-deal-promise-2 = What is the world coming to, when you can’t even trust a bribe?
sheriff-story-deal-honest-1 = { $merchant } had nothing to hide, and has hidden it beautifully.
sheriff-story-deal-honest-2 = { $merchant } has successfully smuggled in some perfectly legal food.
sheriff-story-deal-regular-1 = These two have done business before. They have a secret handshake now.
sheriff-story-deal-regular-2 = Another deal between these two. { $sheriff } is thinking about loyalty cards.

## Passed for nothing, and it was honest

sheriff-story-passed-lead-1 = { $merchant } passes for free with { $said }, just as declared. { sheriff-story-officers } guessed right.
sheriff-story-passed-lead-2 = { sheriff-story-officers } wave{ sheriff-story-ending } { $merchant } through for free. It really is { $said }.
sheriff-story-passed-lead-3 = { $merchant } says { $said }, and means it. { sheriff-story-officers } ask{ sheriff-story-ending } no fee.
sheriff-story-passed-lead-4 = { sheriff-story-officers } believe{ sheriff-story-ending } { $merchant }, and rightly: { $said }, free of charge.
sheriff-story-passed-lead-5 = { $merchant } brings in { $said }, as promised, and pays { sheriff-story-officers } nothing.

sheriff-story-passed-1 = Nobody lied and nobody paid. Historians are baffled.
sheriff-story-passed-2 = { $merchant } is a little offended not to look dangerous.
sheriff-story-passed-3 = All that shifty blinking, wasted.
sheriff-story-passed-4 = The minstrels will not be singing about this one.
sheriff-story-passed-5 = { $merchant } had a whole speech ready about being wrongly accused.
sheriff-story-passed-6 = So that is what the gate is for.
sheriff-story-passed-7 = { $sheriff } trusts somebody, and needs a little lie-down.
sheriff-story-passed-8 = “Sure you don’t want a peek?” calls { $merchant }, walking very slowly.
sheriff-story-passed-9 = An honest trade! Children are lifted up to see.
sheriff-story-passed-10 = The Smugglers’ Guild is not angry, just disappointed.
sheriff-story-passed-11 = The system works. Nobody is more surprised than the system.
sheriff-story-passed-12 = Food arrives in a town. More on this story as it develops.
sheriff-story-passed-13 = The guard dog doesn’t even get up.
sheriff-story-passed-14 = { $merchant } is building a reputation, and has plans for it.
sheriff-story-passed-15 = Both are left with the nagging feeling that they have been had.
sheriff-story-passed-16 = The town crier clears his throat, thinks, and goes home.

sheriff-story-passed-favour-1 = An honest bag and a promise kept. Is this still Nottingham?
sheriff-story-passed-favour-2 = A guaranteed free pass, and { $merchant } spends it on groceries.
sheriff-story-passed-streak-1 = Three honest bags running. { $merchant } is clearly up to something.
sheriff-story-passed-streak-2 = That is three true stories in a row. The abbey has been asking about { $merchant }.

## Passed for nothing, and it was a lie

sheriff-story-slipped-lead-1 = Got away with it! { sheriff-story-officers } let{ sheriff-story-ending } { $merchant } pass for free, and “{ $said }” is really { $inside }.
sheriff-story-slipped-lead-2 = Smuggled! { $merchant } says { $said }, pays { sheriff-story-officers } nothing, and unloads { $inside }.
sheriff-story-slipped-lead-3 = Sneaky! { sheriff-story-officers } wave{ sheriff-story-ending } { $merchant } through for free. “{ $said }”? Try { $inside }.
sheriff-story-slipped-lead-4 = What a bluff! { $merchant } calls it { $said }, and walks { $inside } past { sheriff-story-officers } for free.
sheriff-story-slipped-lead-5 = Slipped through! { sheriff-story-officers } trust{ sheriff-story-ending } { $merchant }, free of charge. Declared: { $said }. Delivered: { $inside }.

sheriff-story-slipped-1 = { $sheriff } even held the gate.
sheriff-story-slipped-2 = “Such an honest face,” says { $sheriff }, still waving.
sheriff-story-slipped-3 = { $merchant } manages not to laugh until the second corner.
sheriff-story-slipped-4 = { $sheriff } can always spot a liar, and will tell you so at length.
sheriff-story-slipped-5 = The guard dog knew. The guard dog is never consulted.
sheriff-story-slipped-6 = { $merchant } would like to thank the Academy.
sheriff-story-slipped-7 = Robin Hood writes to ask if { $merchant } gives lessons.
sheriff-story-slipped-8 = “Another quiet day,” writes { $sheriff } in the log.
sheriff-story-slipped-9 = { $sheriff } helped to push the cart.
sheriff-story-slipped-10 = Nobody tell { $sheriff }. Oh. Hello, { $sheriff }.
sheriff-story-slipped-11 = { $merchant } has a bridge for sale too, if { $sheriff } is interested.
sheriff-story-slipped-12 = A miracle! It changed the moment it was through the gate.
sheriff-story-slipped-13 = “Do come again,” says { $sheriff }. Oh, { $merchant } will.
sheriff-story-slipped-14 = Even the horse kept a straight face.
sheriff-story-slipped-15 = { $sheriff } has a nose for crime. It is a bad week for colds.
sheriff-story-slipped-16 = { $merchant } asked { $sheriff } to hold the bag for a moment. { $sheriff } did.

sheriff-story-slipped-favour-1 = { $sheriff } gave a promise. { $merchant } packed accordingly.
sheriff-story-slipped-favour-2 = It’s good to have friends at the gate.
sheriff-story-slipped-streak-1 = Three lies in a row. { $merchant } no longer remembers what the truth was for.
sheriff-story-slipped-streak-2 = The third fib running, and { $sheriff } thought: surely not again.
sheriff-story-slipped-haul-1 = The cart was scraping the ground. { $sheriff } recommended a wheelwright.
sheriff-story-slipped-haul-2 = That one bag has moved the prices on the black market.

## Passed because time ran out. One lead and one quip serve all the bags that were left.

sheriff-story-late-lead-1 = Time is up! Whatever { sheriff-story-officers } left unchecked goes in for free.
sheriff-story-late-lead-2 = Too slow! { sheriff-story-officers } ran out of time, so the rest of the queue passes for free.
sheriff-story-late-lead-3 = Out of time! No word from { sheriff-story-officers }, so whoever is waiting passes for free.
sheriff-story-late-lead-4 = The bell! { sheriff-story-officers } took too long, and whoever is left goes in for free.
sheriff-story-late-lead-5 = The clock beats { sheriff-story-officers }: the rest of the queue rolls in, unchecked and for free.

sheriff-story-late-1 = { $sheriff } was not asleep. That was a long blink.
sheriff-story-late-2 = The law never sleeps, but it does take lunch.
sheriff-story-late-3 = { $sheriff } is very close to a decision.
sheriff-story-late-4 = Someone has put a blanket over { $sheriff }.
sheriff-story-late-5 = The sign on the gate says “Back in five minutes”. It has moss on it.
sheriff-story-late-6 = The horse got bored and made the decision itself.
sheriff-story-late-7 = Your bag is important to us. Please continue to hold.
sheriff-story-late-8 = { $sheriff } calls this “letting them sweat”.
sheriff-story-late-9 = Today’s shift was covered by a hat on a stick.
sheriff-story-late-10 = Would the last one through please shut the gate.
sheriff-story-late-11 = A pigeon has settled on { $sheriff } and is talking about a family.
sheriff-story-late-12 = On the bright side, { $sheriff } has accused nobody unfairly.
