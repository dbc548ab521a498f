## The table

page-sheriff-round = Round { $round } of { $rounds }
page-sheriff-phase =
    { $phase ->
        [market] Market
        [packing] Packing
        [declaring] Declaring
        [inspection] Inspection
        [debt] Paying a fine
        [black_market] Black market
        [booty] Splitting the booty
        [paused] Paused
       *[over] Game over
    }
page-sheriff-rank =
    { $officers ->
        [1] Sheriff
       *[other] Deputy
    }
page-sheriff-awaited = awaited
page-sheriff-card =
    { $name }, { $sort ->
        [legal] legal
        [royal] royal contraband
       *[contraband] contraband
    }, worth { $value }, penalty { $penalty }
page-sheriff-order = Order
page-sheriff-counts-as = For a title it counts as { $cards }.
page-sheriff-no-title = It counts for no title.
page-sheriff-order-note = An order scores its number at the end, and counts for no title.
page-sheriff-face-down = Contraband, face down. Its kind is a secret until the game ends.
page-sheriff-place =
    { $place ->
        [1] the most
       *[2] the second most
    }
page-sheriff-bag =
    { $state ->
        [market] Off to market
        [chosen] Has chosen
        [kept] Keeps the hand
        [packing] Packing…
        [sealed] Sealed
       *[out] No cards: sits out
    }
page-sheriff-discarded = Discards
page-sheriff-declares = Declares { $cards }
page-sheriff-fate =
    { $fate ->
        [passed] Passed
        [dealt] A deal
        [fooled] Fooled you!
        [honest] Honest
       *[caught] Caught
    }
page-sheriff-owes = Owes
page-sheriff-stood = No bribe
page-sheriff-price = Price
page-sheriff-offer =
    { $opens ->
        [1] Inspect!
       *[0] Bribe
    }
page-sheriff-vote =
    { $opens ->
        [1] would open
       *[0] would pass
    }
page-sheriff-alone = decides alone
page-sheriff-titles = Titles
page-sheriff-title = { $good }: { $first } for the most, { $second } for the second most
page-sheriff-titles-note = At the end, whoever has the most of a legal good gets the gold crown’s points, and the runner-up the silver’s.
page-sheriff-deck = Deck
page-sheriff-discards = Pile
page-sheriff-no-discards = No discards yet.
page-sheriff-booty = Booty

## Moves

page-sheriff-own =
    { $what ->
        [bag] Bag
        [hand] Hand
       *[stash] Stash
    }
page-sheriff-at-most = At most { $most }.
page-sheriff-if-passed = if passed
page-sheriff-if-opened = if opened
page-sheriff-opened = opened: { $points }
page-sheriff-choose = Tap cards, or a ready-made set.
page-sheriff-seal = Seal the bag
page-sheriff-keep = Keep my hand
page-sheriff-swap = Exchange
page-sheriff-truth =
    { $truth ->
        [1] Truth
       *[0] Lie
    }
page-sheriff-bribe = Offer coins
page-sheriff-other-sum = Another sum
page-sheriff-other-price = Another sum, or goods
page-sheriff-goods-then-sum = (pick any, then tap a sum)
page-sheriff-goods-only = Only the goods, no coins
page-sheriff-meet = Agree to
page-sheriff-no-price = No price named
page-sheriff-withdraw = Withdraw my bribe
page-sheriff-withdraw-hire = Withdraw my offer
page-sheriff-reject = No
page-sheriff-deal = Deal…
page-sheriff-deal-title = For a pass I offer…
page-sheriff-hire = Pay to inspect
page-sheriff-may-lie = (it need not be true)
page-sheriff-make-offer = Make the offer
page-sheriff-too-much =
    { $count ->
        [0] You have no coins.
        [one] You have only 1 coin.
       *[other] You have only { $count } coins.
    }
page-sheriff-held = { $name } is paying a fine. The haggling goes on in a moment.
page-sheriff-record =
    { $bags ->
        [0] First time at the gate
       *[other] Lies so far: { $lies } of { $bags }
    }
page-sheriff-accept =
    { $opens ->
        [1] Inspect for
       *[0] Pass for
    }
page-sheriff-no-bids =
    { $stood ->
        [1] Not a penny is offered.
       *[0] No offers yet.
    }
page-sheriff-worth =
    { $promised ->
        [0] { $sure } for certain
       *[other] { $sure }, and +{ $promised } if true
    }
page-sheriff-then = you risk paying { $fine }
page-sheriff-your-vote = your vote
page-sheriff-name-price = Name a price
page-sheriff-pass = Let pass
page-sheriff-no-risk = no risk
page-sheriff-risk = if honest, you pay { $fine }
page-sheriff-seconded = { " " }votes so
page-sheriff-open = Inspect

page-sheriff-proof =
    { $own ->
        [1] Your false promise is found out
       *[0] A false promise from { $name }!
    }
page-sheriff-proof-promised = Promised
page-sheriff-proof-found = In the bag
page-sheriff-proof-private = Only those who made the deal see this.

## The bidding and favours

page-sheriff-details = { $name }: bidding and record
page-sheriff-no-bidding = Nobody has haggled over this bag in this round.
page-sheriff-brings =
    { $promised ->
        [0] Worth { $sure } to the sheriff.
       *[other] Worth { $sure } to the sheriff, and { $promised } more if the promise is true.
    }
page-sheriff-favour-note = “I will let { $name } through for free in round { $round }.” You may break your word.
page-sheriff-favour-worth =
    { $judged ->
        [0] a favour in round { $round }
       *[other] a favour in round { $round } (kept { $kept } of { $judged })
    }
page-sheriff-you-owe = You promised to let this merchant through for free.
page-sheriff-keep-word = keep your word
page-sheriff-favour =
    { $state ->
        [due] Owed a free pass
        [kept] Favour returned
        [broken] Favour denied
       *[owed] Owes in round { $round }
    }
page-sheriff-favour-outcome =
    { $state ->
        [kept] The sheriff kept the promise of a free pass
        [broken] The sheriff broke the promise of a free pass
       *[promised] The sheriff is promised a free pass in return
    }

## The primer and the hints, each shown once

page-sheriff-primer-1-title = Pack a bag
page-sheriff-primer-1 = Goods that get past the gate go to your stall. They count with your coins at the end, and the richest wins.
page-sheriff-primer-2-title = Say what is in it
page-sheriff-primer-2 = You may lie. Contraband is worth the most, and only a lie gets it through.
page-sheriff-primer-3-title = Face the sheriff
page-sheriff-primer-3 = The sheriff takes a bribe, waves you on or opens the bag. A liar then pays a fine, and an honest merchant is paid one. The badge goes round.

page-sheriff-hint-exchange = Swap cards to collect one kind of good. Gold shows a card’s worth, red its fine.
page-sheriff-hint-pack = Tap cards to pack them. Those with a lock are contraband: worth more, if they get through.
page-sheriff-hint-declare = What will you tell the sheriff? If the bag is opened, the truth pays and a lie costs.
page-sheriff-hint-offer_pass = Offer a bribe, or press “No offer”. You pay only if the sheriff takes it.
page-sheriff-hint-inspect = Open a liar’s bag and you collect the fine. Open an honest one and you pay it.

## Moments

page-sheriff-new-round = Round { $round }
page-sheriff-wears-badge =
    { $officers ->
        [1] { $names } wears the badge
       *[other] { $names } share the badge
    }
page-sheriff-fine =
    { $honest ->
        [1] Due to the merchant: { $sum }
       *[0] Fine: { $sum }
    }
page-sheriff-paid =
    { $opens ->
        [1] A rival pays for the inspection:
       *[0] Bribe:
    }
page-sheriff-stocked = Goods to the stall: +{ $value }
page-sheriff-timed-out = The sheriff’s time ran out
page-sheriff-victory = The richest in Nottingham, with { $total }
page-sheriff-part =
    { $part ->
        [coins] Coins
        [goods] Legal goods
        [contraband] Contraband
        [orders] Orders
       *[total] Total
    }
page-sheriff-smuggled = What got past the gate
page-sheriff-royal-counted = The counts include royal goods.
page-sheriff-royal-hidden = Royal goods count for titles too, but only the players see them.
