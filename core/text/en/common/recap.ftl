## The recap

ledger-overview = Summary
ledger-round = Round { $round } of { $rounds }
ledger-round-short = Round { $round }
ledger-previous = Previous round
ledger-next = Next round
ledger-awards = Awards
ledger-wealth = Fortunes
ledger-wealth-note = The scores after each round, with titles.
ledger-share = Share
ledger-picture = Picture
ledger-play = Play a game
ledger-publish-note = group, spectators, OBS
ledger-publish = Show everyone
ledger-out-of = { $part } of { $whole }

error-ledger_no_picture = The picture could not be drawn. Try again in a moment.

## Spectators' guesses

ledger-your-call = Your call: { $answer }
ledger-own-guesses = My guesses
ledger-own-score = Your right guesses: { $right } of { $guesses }.
ledger-no-guesses = You made no guesses in this game.

error-ledger_players_do_not_guess = You are playing. Guessing is for those who watch.
error-ledger_guessed = You have already called this one.
error-ledger_too_late = Too late: the verdict is in.
