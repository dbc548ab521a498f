## The text of the group's board

board-sheriff-officers =
    { $count ->
        [1] { $names } is the sheriff ⭐
       *[other] { $names } are the deputies ⭐
    }
board-sheriff-gate = The bags are at the gate,
board-sheriff-still-at-gate = At the gate
board-sheriff-record =
    { $bags ->
        [0] first bag
       *[other]
            { $lies ->
                [0] no lies so far
               *[other] lies so far: { $lies } of { $bags }
            }
    }
board-sheriff-lies = lies: { $lies }/{ $bags }
board-sheriff-false-promises = false promises: { $count }
board-sheriff-broken-favours = favours not returned: { $count }
board-sheriff-favour-due = { $name } promised to let this bag pass for free
board-sheriff-verdict =
    { $how ->
        [opened] opened
        [late] passed when time ran out
        [deal] passed for a bribe
       *[passed] passed
    }, { $honest ->
        [1] and it was true
       *[0] and it was a lie
    }
board-sheriff-bid =
    { $kind ->
        [price] { $name } wants { $terms }
        [rejection] { $name } says no
        [withdrawal] takes it back
        [lapse] the offer lapses
        [no_offer] offers nothing
       *[offer] offers { $terms }
    }
board-sheriff-rival-bid =
    { $name } offers { $terms } to have it opened{ $kind ->
        [rejection] { " " }→ refused
        [withdrawal] { " " }→ takes it back
        [lapse] { " " }→ the offer lapses
       *[offer] { "" }
    }

## What a tap does

board-sheriff-keys =
    { $phase ->
        [opening] { $name }: tap who goes first. Merchants: your cards are under “{ $button }”.
        [market] Merchants: swap cards and pack your bag under “{ $button }”.
        [terse] Your cards and moves are under “{ $button }”.
        [debt] Tap a card to pay with it. For contraband, the card that costs you least goes.
       *[declaring] Bag packed? Tap what you will tell the sheriff is in it. You may lie.
    }
board-sheriff-keys-judges =
    { $count ->
        [1] Sheriff
       *[other] Deputies
    }: ✅ let pass, 🔍 open, 💰 name a price, 🤝 take the bribe, 🙅 refuse it.
board-sheriff-keys-merchants = Merchants: tap a bribe, or reply to this message: “5” or “5 + cheese”. The sheriff replies with a price: “8 { $name }”.
board-sheriff-keys-spectators = Watching? Guess: ✅ honest, 🔍 lying.
board-sheriff-keys-short = ✅ pass, 🔍 open, 💰 ask, 🤝 take, 🙅 refuse. To haggle, reply: “5 + cheese”.

## Buttons

board-sheriff-first = { $name } goes first
board-sheriff-say =
    Say “{ $good ->
        [apples] apples
        [cheese] cheese
        [bread] bread
       *[chickens] chickens
    }”
board-sheriff-ask = Ask { $price }
board-sheriff-settled = { $name }: settled
board-sheriff-give = Give { $coins }
board-sheriff-stand = No offer
board-sheriff-meet = Agree
board-sheriff-card =
    { $verb ->
        [take] Take
       *[pay] Pay
    } { $card }
board-sheriff-my-bag = My bag
board-sheriff-offers = Offers

## Alerts, of at most 200 characters

board-sheriff-no-offers = Nobody is offering anything.
board-sheriff-face-down = 🎴 is contraband. Only players see which.
board-sheriff-from-bag = { $cards } from the bag
board-sheriff-a-favour = a favour
board-sheriff-to-open = { $offer }, to open { $name }’s bag
board-sheriff-alert-for-judges =
    That is for { $names } to decide. { $role ->
        [spectator] You can guess: ✅ honest or 🔍 lying.
        [merchant] Your buttons are lower down: give a bribe, or make no offer.
       *[other] { "" }
    }
board-sheriff-alert-for-merchants =
    That button is for the merchants: { $names }. { $role ->
        [spectator] You can guess: ✅ honest or 🔍 lying.
        [judge] To name a price, tap 💰 in a bag’s row.
       *[other] { "" }
    }
board-sheriff-alert-not-your-turn = That is not your move now. { $prompt }
board-sheriff-alert-settled = { $name }’s bag is already settled.
board-sheriff-alert-voted = You have already voted for that.
board-sheriff-alert-changed = The terms have changed, so nothing was done. { $terms }
board-sheriff-alert-no-offer = There is no offer for { $name }’s bag now, so nothing was done.
board-sheriff-alert-penniless = { $name } has nothing to pay with.
board-sheriff-alert-price-stands = Your price stands: { $price }. For another, reply to the board: “8 { $name }”.
board-sheriff-alert-offer-stands = You have already offered that.
board-sheriff-alert-stood = You have already said that you offer nothing.
board-sheriff-alert-purse = You can’t pay that. Coins in your purse: { $coins }.
board-sheriff-alert-no-price = Nobody has named a price for your bag yet.
board-sheriff-alert-new-price = The price is now { $price }, so nothing was done. Tap again to pay it.
board-sheriff-alert-declared = You have already declared your bag.
board-sheriff-alert-pack-first = Pack your bag first, under “{ $button }”.
board-sheriff-alert-no-goods-for-order = That order takes three cards of its kind from your stall, and you do not have them.
error-board_round_over = That button is from a round that is over.
