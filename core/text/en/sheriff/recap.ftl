guess-honest = honest
guess-lying = lying

rate-lying = Lies
rate-keeping_favours = Returns favours
rate-getting_away = Gets away with it
rate-catching = Catches liars

sheriff-award-boldest_bluff = Boldest bluff
sheriff-award-boldest_bluff-why = Slipped undeclared goods worth { $amount } through the gate in round { $round }.
sheriff-award-worst_bribe = Worst bribe
sheriff-award-worst_bribe-why = Took a deal in round { $round } when opening the bag would have paid { $amount } more.
sheriff-award-most_wronged = Most wronged
sheriff-award-most_wronged-why =
    { $amount ->
        [one] Told the truth and was inspected all the same.
        [2] Told the truth and was inspected all the same, twice.
       *[other] Told the truth and was inspected all the same, { $amount } times.
    }
sheriff-award-sharpest_eye = Sharpest eye
sheriff-award-sharpest_eye-why =
    { $amount ->
        [one] Caught a liar red-handed.
       *[other] Caught { $amount } lies red-handed.
    }
sheriff-award-empty_promises = Emptiest promises
sheriff-award-empty_promises-why =
    { $amount ->
        [one] Promised the sheriff what was never in the bag.
        [2] Promised the sheriff what was never in the bag, twice.
       *[other] Promised the sheriff what was never in the bag, { $amount } times.
    }

recap-sheriff = The ledger of lies
recap-sheriff-publish = Publish the ledger of lies
sheriff-ledger-lies =
    { $count ->
        [one] lie told
       *[other] lies told
    }
sheriff-ledger-slipped = got through
sheriff-ledger-bribes = paid in bribes
sheriff-ledger-lied =
    { $lies ->
        [0] Never lied
       *[other] Lies: { $lies } of { $bags }
    }
sheriff-ledger-fate =
    { $fate ->
        [passed] Truth, passed
        [fooled] Lie, got through
        [honest] Truth, inspected
       *[caught] Lie, caught
    }
sheriff-ledger-judges =
    { $count ->
        [1] Sheriff
       *[other] Deputies
    }
sheriff-ledger-said = “{ $cards }”
sheriff-ledger-bribe = Bribe
sheriff-ledger-tip-off = { $name } pays for the inspection
sheriff-ledger-demanded = Inspected as a favour to { $name }
sheriff-ledger-promised = Promised, but not in the bag
sheriff-ledger-fine =
    { $honest ->
        [1] Paid for the insult
       *[0] Fine
    }
sheriff-ledger-forgiven = Forgiven
sheriff-ledger-takings = Won and lost

## What the recap and the spectators' guesses say about bags

recap-sheriff-open = { ledger-open }
ledger-open = Every bag, round by round
ledger-link-copied = The link is copied. Whoever has it sees every bag.
recap-sheriff-sealed = The players can see every bag now. The host may show you too.
ledger-guess-prompt = Honest or lying? Call it before the sheriff does.
ledger-guessed = Your call: { $answer }. The verdict will tell.
ledger-detectors = Lie detectors
ledger-best-detector = The crowd’s best lie detector
