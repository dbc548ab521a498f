guess-honest = honest
guess-lying = lying

rate-lying = Lies
rate-getting_away = Gets away with it
rate-catching = Catches liars

sheriff-award-boldest_bluff = Boldest bluff
sheriff-award-boldest_bluff-why = Slipped undeclared goods worth { $amount } through the gate in round { $round }.
sheriff-award-worst_bribe = Worst bribe
sheriff-award-worst_bribe-why = Took a deal in round { $round } when opening the bag would have paid { $amount } more.
sheriff-award-most_wronged = Most wronged
sheriff-award-most_wronged-why =
    { $amount ->
        [one] Told the truth and was searched all the same.
       *[other] Told the truth and was searched all the same, { $amount } times.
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
       *[other] Promised the sheriff what was never in the bag, { $amount } times.
    }
