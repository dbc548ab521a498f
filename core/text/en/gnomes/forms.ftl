## What to do now

gnomes-prompt-turn-you = Your turn, { $role }: you have { $dice }.
gnomes-prompt-turn-others = { $names } ({ $role }) is choosing what to do.
gnomes-unsold = The cup is ready to be sold.
gnomes-brewable = The café has all it needs to brew the order.
gnomes-prompt-task = The management asks you to { $task }.
gnomes-prompt-roll-mend =
    { $trouble ->
        [short] Too few successes: two are best.
       *[over] Too many successes!
    } You can still mend it.
gnomes-prompt-roll-help =
    { $trouble ->
        [short] { $name } has too few successes.
       *[over] { $name } has overdone it!
    } Will you help?
gnomes-prompt-roll-others =
    { $trouble ->
        [short] Too few successes: two are best.
       *[over] Too many successes!
    } { $names } can still mend it.
gnomes-prompt-tuning-you = It works! Choose the new machine’s properties.
gnomes-prompt-tuning-others = { $names } is tuning the new machine.
gnomes-prompt-sale-you =
    Will you sell the cup? { $better ->
        [1] { $name } has better dice for it.
       *[0] It costs no turn.
    }
gnomes-prompt-sale-others = The cup fits the order and needs a seller. Waiting for { $names }.
gnomes-prompt-break-you =
    { $shop ->
        [1] A breather. Fancy a trinket?
       *[0] A breather. Call the next visitor when you are ready.
    }
gnomes-prompt-break-others = A breather between orders. Waiting for { $names }.
gnomes-prompt-closing-you = The tale is nearly told. Anything to add before the café closes?
gnomes-prompt-closing-others = The café is closing. Waiting for { $names }.
gnomes-prompt-over =
    { $won ->
        [1] The debt is paid, and the café is yours!
       *[0]
            { $short ->
                [one] One coin short!
               *[other] { $short } coins short.
            } There is always another dungeon.
    }

## Choices

gnomes-verb-forage = Go foraging
gnomes-verb-build = Build a machine
gnomes-verb-retune = Retune the washer
gnomes-verb-brew = Brew coffee
gnomes-verb-fight = Fight evil
gnomes-verb-sell = Sell the cup
gnomes-verb-vent = Let off steam
gnomes-verb-manage = Manage the { $subject }
gnomes-verb-pass = Skip the turn
gnomes-verb-hire = Call in the go’blins
gnomes-verb-cut_in = Jump the queue
gnomes-verb-nickname = Live up to “{ $nickname }”
gnomes-verb-modulate = Modulator → 2 successes
gnomes-verb-give = Give a die
gnomes-verb-take = Take a die
gnomes-verb-call_help = Wait for help
gnomes-verb-keep = Keep the roll
gnomes-verb-abstain =
    { $phase ->
        [sale] Not me
       *[roll] Stay out of it
    }
gnomes-verb-tune = Choose properties
gnomes-verb-narrate = Answer in your own words
gnomes-verb-rename = Change nickname
gnomes-verb-name_cup = Name the coffee
gnomes-verb-delist = Take a coffee off the menu
gnomes-verb-buy = Buy: { $subject }, { $price } coin
gnomes-verb-swap = Swap places
gnomes-verb-agree = Agree to swap
gnomes-verb-refuse = Keep my place
gnomes-verb-thank = Thank the { $subject }
gnomes-verb-ready =
    { $phase ->
        [closing] Close the café
       *[break] Next order!
    }

## Fields

gnomes-field-line =
    { $verb ->
        [nickname] How does your nickname show?
        [vent] Your curse (work the café in)
        [thank] What do you say of the help?
        [narrate] How did it go?
       *[other] How do you go about it?
    }
gnomes-field-name =
    { $verb ->
        [rename] Nickname
       *[name_cup] Name on the menu
    }
gnomes-field-source = Source to look for
gnomes-field-ingredient = Ingredient to look for
gnomes-field-machine = Machine
gnomes-field-materials = Materials (any three, unless you choose)
gnomes-field-properties = Properties
gnomes-field-old = Stop removing
gnomes-field-new = Start removing
gnomes-field-mines = Coffee
gnomes-field-sources = Other sources
gnomes-field-machines = Machines after the boiler
gnomes-field-topping = Topping
gnomes-field-wash = Wash out
gnomes-field-evil = Evil
gnomes-field-pool = Your new pool
gnomes-field-task = Request
gnomes-field-shift = Shift a die
gnomes-field-count = Dice to give
gnomes-field-dice = Dice to take
gnomes-field-coffee = Coffee
gnomes-field-role = With whom

## Filled forms

gnomes-move-forage = Find: { $target }
gnomes-move-build = Build: { $target }
gnomes-move-fight = Fight { $target }
gnomes-move-retune = Set the washer to “{ $target }”
gnomes-move-tune = Choose: { $target }
gnomes-move-swap = Swap with the { $target }
gnomes-move-brew =
    { $fits ->
        [1] Brew the order
       *[0] Brew, though it won’t fit
    }
gnomes-move-sell = Sell with { $dice }
gnomes-move-vent = Let off steam: dice { $old } → { $new }
gnomes-move-manage = { $role }, { $task }
gnomes-move-nickname = “{ $nickname }” → { gnomes-count }
gnomes-move-take = Take { $dice } → { gnomes-count }
gnomes-move-keep = Leave it: { gnomes-count }
gnomes-move-give = Give { $dice }: { $percent }% for { gnomes-count }
gnomes-move-delist = Remove “{ $coffee }”

## What is at stake

gnomes-preview = In the cup: { $cup }.
gnomes-fits = That fits the order.
gnomes-lacks = The order still needs: { $needs }.
gnomes-count =
    { $count ->
        [1] 1 success
        [3] 3+ successes
       *[other] { $count } successes
    }
gnomes-prospect = { gnomes-count } ({ $percent }%): { $effect }
gnomes-stakes-result = { gnomes-count }: { $effect }.
gnomes-stakes-vent =
    Your next roll: { $best }% for two successes, { $worst }% for too many.{ $leg ->
        [1] {" "}This uses up the rubber leg.
       *[0] {""}
    }
gnomes-stakes-manage = Costs your turn. A computer obeys if it can; a person may not.
gnomes-stakes-retune = Costs your turn, with no roll.
gnomes-stakes-hire = { gnomes-goblins-does }
gnomes-stakes-cut_in = { gnomes-cap-does }
gnomes-stakes-call_help = The others may give you a die or take one.
gnomes-stakes-tune = One more property comes at random.
gnomes-stakes-rename = Act true to it, and you may shift one die for each order.
gnomes-stakes-name_cup = The name stays on the menu for later meetings.
gnomes-stakes-delist = Frees a place on the menu. Only one coffee can go at each meeting.
gnomes-stakes-swap = If they agree, you trade places in the order of turns from the next round.
gnomes-stakes-agree = You trade places in the order of turns from the next round.

gnomes-effect-forage-0 = a random material and ingredient
gnomes-effect-forage-1 = the source or 3 materials, at even odds
gnomes-effect-forage-2 = the source, the ingredient and 6 materials
gnomes-effect-forage-3 = a random material and ingredient, and an evil wakes
gnomes-effect-build-0 =
    { $spare ->
        [1] one more material goes in, for a machine with a random property
       *[0] no machine, but the materials are kept
    }
gnomes-effect-build-1 = a machine with one property you choose and a random one
gnomes-effect-build-2 = a machine with two properties you choose and a random one
gnomes-effect-build-3 = a machine with two random properties, and an evil wakes
gnomes-effect-brew-0 = the cup as planned, but a source runs dry
gnomes-effect-brew-1 = the cup as planned
gnomes-effect-brew-2 =
    { $topped ->
        [1] the cup as planned, and the ingredient is saved
       *[0] the cup as planned
    }
gnomes-effect-brew-3 = two stray properties; a source and a machine are lost; an evil wakes
gnomes-effect-fight-0 = nothing happens
gnomes-effect-fight-1 = the evil skips its next raid
gnomes-effect-fight-2 = the evil is banished
gnomes-effect-fight-3 = the evil stays, and a machine or a source is lost
gnomes-effect-sell-0 = { $coins } coin
gnomes-effect-sell-1 = { $coins } coins
gnomes-effect-sell-2 = { $coins } coins
gnomes-effect-sell-3 = the cup goes for free, and the Curious Visitor barges in
gnomes-verb-quip = Pick a ready answer
gnomes-verb-retract = Take my words back
gnomes-field-answer = Or a ready answer
gnomes-hint = Hint
gnomes-hint-is = An old hand would choose: { $move }.
gnomes-hint-none = Nothing is waiting on you just now.
gnomes-why-saving = A sale is near, and the nickname and help are worth more there.
gnomes-why-waiting = Someone else has better dice for it, or will have next round.
gnomes-why-pool = About five dice give the best chance of two successes.
gnomes-why-spare = The debt is covered, so this coin is spare.
gnomes-why-needed = It brings the order nearer.
gnomes-why-stock = It will serve a later order.
gnomes-why-evil = An evil that is left alone raids the café every round.
gnomes-risk = { $good }% it goes well, { $short }% it falls short, { $over }% { gnomes-danger }
gnomes-danger =
    { $verb ->
        [brew] it blows up
        [fight] you wreck the café
        [sell] it goes for free
       *[other] an evil wakes
    }
gnomes-risk-rest = Costs the turn. Next roll: { $best }% for two successes, { $worst }% for too many
gnomes-risk-retune = Costs the turn, but cannot fail
gnomes-move-pass = Wait, and keep { $dice }
gnomes-prompt-swap = { $name } ({ $role }) asks to swap places with you in the order of turns, from the next round.
