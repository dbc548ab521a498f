## What a player holds

bot-sheriff-begun = The game has begun!
bot-sheriff-idle =
    { $task ->
        [exchange] You can choose your exchange now. It is played when your turn comes.
        [declare] You can choose what to tell the sheriff now.
        [haggle] Your bag awaits its verdict. You can still change your offer.
       *[other] Nothing for you to do yet. The game goes on in the group.
    }
bot-sheriff-your-stall = Purse and stall
bot-sheriff-you-said = you said “{ $cards }”
bot-sheriff-ticked = Ticked: { $cards }
bot-sheriff-points =
    { $points } { $points ->
        [one] point
       *[other] points
    }

## The gate

bot-sheriff-at-the-gate =
    { $count ->
        [1] { $names } is the sheriff.
       *[other] { $names } guard the gate.
    }
bot-sheriff-has-opened = Bags opened so far: { $opened } of { $bags }.
bot-sheriff-swears = { $name }: “{ $cards }”.
bot-sheriff-lies =
    { $lies ->
        [0] has not lied yet
       *[other] lied { $lies } of { $bags }
    }
bot-sheriff-bids =
    { $opens ->
        [1] { $name } offers { $terms } to have it opened
       *[0] offers { $terms }
    }
bot-sheriff-price-named = has yet to answer the price: { $price }
bot-sheriff-will-not-pay = offers nothing
bot-sheriff-votes =
    { $name } votes to { $how ->
        [deal] take the bribe
        [open] open it
       *[pass] let it pass
    }
bot-sheriff-you-promised = you promised to let this one through for free
bot-sheriff-bidding = This round’s haggling

## Stakes

bot-sheriff-if-passed = If it passes, you gain { $points }.
bot-sheriff-if-opened-honest = If it is opened, you keep it all and are paid { $fine }.
bot-sheriff-if-opened-lie =
    If it is opened, you { $count ->
        [0] lose it all
       *[other] keep { $kept }
    } and pay { $fine }.
bot-sheriff-if-deal =
    { $kind ->
        [price] At that price
       *[offer] If your offer is taken,
    } you { $loss ->
        [1] lose
       *[0] gain
    } { $points }.
bot-sheriff-if-hired = If the offer is taken, you pay whatever the bag holds.
bot-sheriff-if-true =
    If true, opening costs { $judges ->
        [1] you { $fine }
       *[other] { $fine } between you
    }.
bot-sheriff-liars-pay = If an opened bag was a lie, the merchant pays the fine.
bot-sheriff-only-promised = A promised card may not be in the bag.
bot-sheriff-if-traded = You gain { $points }.
bot-sheriff-still-owing = You will still owe { $left }.
bot-sheriff-paid-off =
    { $left ->
        [0] This pays the debt exactly.
       *[other] This pays the debt, and { $left } too much.
    }

## Hints

bot-sheriff-hint-tick = Tick cards and confirm, or tap a ready-made move 💡.
bot-sheriff-hint-contraband = 🚫 is contraband: it is worth more, but cannot be declared.
bot-sheriff-hint-sums = Tap a sum to offer it, or type your terms: 5 + cheese
bot-sheriff-about-offer_pass =
    { $term ->
        [stall] Goods from your stall are handed over for certain.
        [bag] You may promise cards that are not in the bag. You hand over only what is there, but then the sheriff sees the whole bag.
        [inspect] To take this bribe, the sheriff must also open that rival’s bag.
       *[coins] Tap a sum and add other terms, or type a sum to offer it at once. You pay only if the offer is taken.
    }
bot-sheriff-about-offer_inspect =
    { $term ->
        [stall] Goods from your stall are handed over for certain.
       *[coins] Tap a number or type one. You pay only if the offer is taken.
    }
bot-sheriff-about-ask =
    { $term ->
        [stall] Tick the goods that you want from the merchant’s stall.
       *[coins] Tap a number or type one. The merchant can agree or haggle.
    }

## Buttons

bot-sheriff-exchange = Discard { $cards }
bot-sheriff-pack = Seal { $cards }
bot-sheriff-declare = Say { $said }
bot-sheriff-offer-more = Offer more
bot-sheriff-give =
    { $term ->
        [stall] Give goods
        [favour] Promise a favour
       *[bag] Promise cards
    }
bot-sheriff-favour-choice =
    { $promised ->
        [1] Promise it
       *[0] Leave it out
    }
bot-sheriff-short-terms =
    { $verb ->
        [ask] Ask for
        [meet] Agree to
       *[other] Offer
    } { $terms }
bot-sheriff-accept-offer =
    { $opens ->
        [1] Inspect { $owner } for { $name }’s { $terms }
       *[0] Pass { $owner } for { $terms }
    }
bot-sheriff-reject-offer =
    { $opens ->
        [1] Reject { $name }’s offer to inspect { $owner }
       *[0] Reject { $name }’s { $terms }
    }
bot-sheriff-ask-to-pay = Ask { $name } to pay
bot-sheriff-your-vote = Your vote
bot-sheriff-read-offers = Read the offers
bot-sheriff-show-table = Show the table
