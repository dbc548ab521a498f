## The round

sheriff-event-round_started =
    Round { $round } of { $rounds }. { $count ->
        [1] { $names } is the sheriff.
       *[other] { $names } are the deputies.
    }
sheriff-event-sat_out = { $name } has no cards and sits this round out.
sheriff-event-drew = You draw { $cards }.
sheriff-event-deck_shuffled = The deck has run out. The discards are shuffled into a new one.
sheriff-event-market_opened = { $name } opens the market. { $first } goes first.
sheriff-event-exchange_chosen = { $name } has chosen cards to exchange.
sheriff-event-exchanged =
    { $count ->
        [0] { $name } keeps every card.
       *[other] { $name } discards { $cards }.
    }
sheriff-event-bag_sealed = { $name } seals a bag.
sheriff-event-declared = { $name } declares: “{ $cards }.”
sheriff-event-scored =
    The gates close. { $count ->
        [1] { $names } wins with { $total } points!
       *[other] { $names } share the win with { $total } points each!
    }
sheriff-event-revealed = Every stall and every bag of the game is now open to the players.
sheriff-tiebreak =
    { $by ->
        [goods] The points were level, and more legal goods broke the tie.
       *[contraband] The points and the legal goods were level, and more contraband broke the tie.
    }
sheriff-ended-early = The game ended early: the cards ran out, and no merchant had any to pack.

## Bargaining

sheriff-terms-stall = { $cards } from the stall
sheriff-terms-bag = { $cards } from the bag (promised)
sheriff-terms-favour = a favour (a free pass later)
sheriff-terms-empty = a kind word
sheriff-terms-demand = { $terms }, if { $rival } is inspected
sheriff-offered-pass = For a pass, { $name } offers { $terms }.
sheriff-offered-inspect = { $name } offers { $terms } to have { $owner } inspected.
sheriff-event-offer_withdrawn = { $name } withdraws an offer.
sheriff-event-offer_rejected =
    { $opens ->
        [1] { $name } turns down { $author }’s offer to have { $owner } inspected: { $terms }.
       *[0] { $name } turns down { $author }’s offer: { $terms }.
    }
sheriff-event-price_asked = { $name } names a price to { $owner }: { $price }.
sheriff-event-offered_nothing = { $name } offers nothing for a pass.

## The steps of one bag's bidding

sheriff-bid-offer =
    { $opens ->
        [1] { $name } offers { $terms } to have it opened
       *[0] { $name } offers { $terms }
    }
sheriff-bid-price = { $name } wants { $terms }
sheriff-bid-rejection = { $name } turns down { $terms }
sheriff-bid-withdrawal = { $name } takes the offer back
sheriff-bid-lapse =
    { $name }’s offer no longer stands{ $reason ->
        [cannot_pay] : there is not enough left to pay it
        [contraband_left] : it held contraband, and some has left the stall
        [rival_settled] : the bag that it wanted opened is already settled
        [seat_changed] : whoever promised the favour has left the game
       *[unknown] { "" }
    }
sheriff-bid-no_offer = { $name } offers nothing

## Favours

sheriff-favour-owed = { $name } owes { $to } a free pass in round { $round }.
sheriff-record-favours = Favours: { $kept } kept, { $broken } broken
sheriff-event-favour_promised = { $name } will be sheriff in round { $round }, and promises to let { $to } through for free.
sheriff-event-favour_due = A favour is due: { $name } promised to let { $to } through for free this round.
sheriff-event-favour_kept = { $name } returns the favour: { $to } goes through for free, as promised.
sheriff-event-favour_broken = { $name } breaks a promise: { $to } was owed a free pass.
sheriff-event-favour_voided =
    The free pass that { $name } promised { $to } counts as neither kept nor broken: { $reason ->
        [timeout] time ran out
        [stand_in] a computer was standing in for the sheriff
        [sat_out] there are no cards to bring to the gate
       *[seat_changed] one of them has left the game
    }.

## Verdicts and fines

sheriff-passes =
    { $judge } { $judges ->
        [1] waves
       *[other] wave
    } { $owner } through.
sheriff-slips-by = Time is up, and { $owner } goes through unchecked.
sheriff-opens =
    { $judge } { $judges ->
        [1] opens
       *[other] open
    } { $owner }’s bag.
sheriff-demanded = That was the deal with { $name }.
sheriff-bribed = { $name } pays { $bribe } for it.
sheriff-passed-honest = It really was { $said }.
sheriff-passed-lie = Fooled! “{ $said }” was { $cards }.
sheriff-passed-smuggled = “{ $said }” was really { $cards }.
sheriff-opened-honest = Honest: { $said }, as declared! Owed for the insult: { $fine }.
sheriff-opened-lie = Caught! “{ $said }” was { $cards }. { $loss } Fine: { $fine }.
sheriff-seized =
    { $kept ->
        [0] All of it is seized.
       *[other] Seized: { $seized }.
    }
sheriff-event-promise_broken =
    { $own ->
        [1] Your false promise is found out. You promised { $promised }, and had to show the bag: { $bag }.
       *[0] A false promise! { $name } promised you { $promised }, but the bag held { $bag }. The table is not shown this.
    }
sheriff-paid =
    { $payees ->
        [1] { $name } pays { $payee } { $what }.
       *[other] { $name } pays { $what } into the booty.
    }
sheriff-still-owed = Still owed: { $owed }.
sheriff-forgiven = { $name } has nothing left, and is forgiven { $forgiven }.

## When time runs out

sheriff-default-open_market = Time ran out, so the next merchant goes first.
sheriff-default-exchange = Time ran out, so you keep your hand.
sheriff-default-pack = Time ran out, so your bag was packed for you: { $cards }.
sheriff-default-declare = Time ran out, so you declare { $cards }.
sheriff-default-pass = Time ran out, so the remaining bags pass for free.
sheriff-default-pay = Time ran out, so your debt was paid with { $cards }.
sheriff-default-skip = Time ran out, so you buy nothing on the black market.
sheriff-default-take = Time ran out, so you take the dearest card of the booty: { $cards }.

## Deputies and the black market

sheriff-event-voted =
    { $name } votes to { $opens ->
        [1] inspect { $owner }
       *[0] let { $owner } through
    }{ $deal ->
        [1] { " " }and take the bribe.
       *[0] .
    }
sheriff-event-went_alone = The deputies disagree. { $name } wants the bag opened, and so deals with { $owner } alone.
sheriff-event-vote_dropped = The offer that { $name } voted for is gone, so { $name } must vote on { $owner }’s bag again.
sheriff-event-booty_split =
    The deputies split the booty’s coins: { $each } each{ $lost ->
        [0] .
       *[other] , and the odd one rolls down a drain.
    }
sheriff-event-booty_taken = { $name } takes { $card } from the booty.
sheriff-event-booty_discarded = The odd card of the booty is discarded: { $card }.
sheriff-event-order_filled = { $name } trades { $cards } on the black market for an order worth { $value }.
sheriff-event-trade_skipped = { $name } walks past the black market.
