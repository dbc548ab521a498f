## What to do now

sheriff-do-opening = You wear the badge. Choose who goes to market first.
sheriff-do-market = Your turn at the market: exchange up to { $most } cards for new ones. Everyone sees what you discard.
sheriff-do-exchange-ahead = Waiting for { $names }. Meanwhile, choose cards to exchange on your turn.
sheriff-do-packing = Pack 1 to { $most } cards. You will have to declare them all as one legal good.
sheriff-do-declaring = Tell the sheriff what is in your bag. You can lie about the good, but not the count.
sheriff-do-declare-ahead = Waiting for { $names }. Meanwhile, choose what you will tell the sheriff.
sheriff-do-choosing = Choose up to { $most } cards to exchange for new ones. You get them once every merchant has chosen.
sheriff-do-chosen =
    { $count ->
        [0] You keep your hand.
       *[other] You will discard { $cards }.
    } Waiting for { $names }.
sheriff-do-claimed = You will declare “{ $cards }”. Waiting for { $names }.
sheriff-do-inspection = Settle each bag: let it pass, inspect it, take a bribe or name your price.
sheriff-do-voting = Vote on each bag. A pass needs both votes on the same terms; whoever alone would inspect it decides alone.
sheriff-do-alone = You deal with { $owners } alone: inspect the bag, take a bribe or let it pass. The gain and the risk are all yours.
sheriff-do-agree = You would both let { $owners } pass, but on different terms. One of you must change their vote.
sheriff-do-out = The cards ran out before you got any, so you sit this round out. { $waiting }
sheriff-do-bargain = Your bag is at the gate. Offer a bribe, or say “No offer”.
sheriff-do-asked = The price of a pass is { $asked }. Agree, haggle, or say “No offer”.
sheriff-do-rejected = Your offer was turned down. Make another, or say “No offer”.
sheriff-do-owed = The sheriff promised you a free pass. Say “No offer” to ask for it, or offer a bribe anyway.
sheriff-do-answered = Waiting for { $names } to decide. You can still change your mind.
sheriff-do-settled = Your bag is settled. You can still pay to have a rival inspected.
sheriff-do-debt = You are out of coins and still owe { $owed }. Pay with a card from your stall; there is no change.
sheriff-do-black_market = Last call at the black market: three pepper, mead or silk from your stall buy an order that is worth more.
sheriff-do-booty = Your pick: take a card from the booty.

## What the table waits for

sheriff-wait-opening = { $names } is choosing who goes to market first.
sheriff-wait-market = { $names } is at the market.
sheriff-wait-choosing = Still choosing cards to exchange: { $names }.
sheriff-wait-packing = Still packing: { $names }.
sheriff-wait-declaring = { $names } is about to declare.
sheriff-wait-inspection =
    { $names } { $count ->
        [1] is
       *[other] are
    } eyeing the bags. Bribes are welcome.
sheriff-wait-debt = { $names } is paying a fine in goods.
sheriff-wait-black_market = Last call at the black market for { $names }.
sheriff-wait-booty = { $names } is picking from the booty.
sheriff-wait-over =
    The game is over. { $names } { $count ->
        [1] wins
       *[other] share the win
    }!

## Forms

sheriff-choice-open_market = Choose who starts
sheriff-choice-exchange = Exchange cards
sheriff-choice-pack = Pack the bag
sheriff-choice-declare = Declare
sheriff-choice-offer_pass = Offer a bribe
sheriff-choice-offer_inspect = Pay to inspect { $owner }
sheriff-choice-ask = Name a price to { $owner }
sheriff-choice-pay = Pay with a card
sheriff-choice-take = Take from the booty

sheriff-field-first = First to market
sheriff-field-cards =
    { $verb ->
        [exchange] Cards to discard
       *[pack] Cards for the bag
    }
sheriff-field-good = What you say it is
sheriff-field-coins = Coins
sheriff-field-stall =
    { $verb ->
        [ask] From their stall
       *[other] From your stall
    }
sheriff-field-bag = Promised from the bag
sheriff-field-inspect = Demand a rival’s inspection
sheriff-field-favour = Promise a favour
sheriff-field-favour-note = You are the sheriff in round { $round }. Promise to let today’s sheriff through for free then. Nothing makes you keep your word, but everyone will see if you do.
sheriff-field-card = Card

## Moves, as buttons

sheriff-move-open_market = { $name } starts
sheriff-move-exchange =
    { $count ->
        [0] Keep my hand
       *[other] Discard { $cards }
    }
sheriff-move-pack = Pack { $cards }
sheriff-move-pack-and-declare = Pack { $cards } and declare “{ $said }”
sheriff-move-declare = “{ $cards }”
sheriff-move-offer_pass = Offer { $terms }
sheriff-move-offer_inspect = Offer { $terms } to inspect { $owner }
sheriff-move-accept =
    { $opens ->
        [1] Inspect { $owner } for { $terms } ({ $name } pays)
       *[0] Pass { $owner } for { $terms }
    }
sheriff-move-reject =
    { $opens ->
        [1] Reject { $name }’s offer to inspect { $owner }
       *[0] Reject { $name }’s offer
    }
sheriff-move-withdraw =
    { $opens ->
        [1] Withdraw the offer to inspect { $owner }
       *[0] Withdraw my bribe
    }
sheriff-move-ask = Ask { $owner } for { $price }
sheriff-move-meet = Agree to { $price }
sheriff-move-stand = No offer
sheriff-move-pass = Pass { $owner }
sheriff-move-inspect = Inspect { $owner }
sheriff-move-pay = Pay { $cards }
sheriff-move-trade = Trade { $cards } for { $value } points
sheriff-move-skip = Walk past
sheriff-move-take = Take { $cards }

## What a move stands to gain

sheriff-stakes-bag = { $passed } if passed, { $opened } if opened
sheriff-stakes-hire = { $cost } if accepted, whatever the bag holds
sheriff-stakes-pass = no gain, no risk
sheriff-stakes-reject = the bag stays at the gate, and the haggling goes on
sheriff-stakes-ask = { $gain } if they agree and you accept
sheriff-stakes-favour-offer_pass = you will owe a free pass in round { $round }
sheriff-stakes-favour-accept = you are promised a free pass in round { $round }
sheriff-stakes-favour-kept = you keep your promise to { $name }
sheriff-stakes-favour-broken = you break your promise to { $name }
sheriff-stakes-inspect = if honest you pay { $honest }, and if a lie you get { $least } to { $most }
sheriff-stakes-deal =
    { $promised ->
        [0] { $sure } for certain
       *[other] { $sure } for certain, +{ $promised } if the promise is true
    }
sheriff-stakes-then = { $gain }; then the bag is opened: { $risk }
sheriff-stakes-shared = { $stakes } (split between the deputies)
sheriff-stakes-owing = leaves { $left } to pay
sheriff-stakes-paid =
    { $left ->
        [0] settles the debt exactly
       *[other] settles the debt, overpaying by { $left }
    }
