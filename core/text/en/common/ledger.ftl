## The recap

ledger-open = Every bag, round by round
ledger-overview = Summary
ledger-round = Round { $round } of { $rounds }
ledger-round-short = Round { $round }
ledger-previous = Previous round
ledger-next = Next round
ledger-awards = Awards
ledger-wealth = Fortunes
ledger-wealth-note = The scores after each round, with titles.
ledger-share = Share
ledger-link-copied = The link is copied. Whoever has it sees every bag.
ledger-picture = Picture
ledger-play = Play a game
ledger-publish-note = group, spectators, OBS
ledger-publish = Show everyone
ledger-sealed = The players can see every bag now. The host may show you too.
ledger-out-of = { $part } of { $whole }

error-ledger_no_picture = The picture could not be drawn. Try again in a moment.

## The crowd

ledger-guess-prompt = Honest or lying? Call it before the sheriff does.
ledger-guess-on-board = Not playing? Call each bag: 😇 honest or 🤥 lying.
ledger-guessed = Your call: { $answer }. The verdict will tell.
ledger-your-call = Your call: { $answer }
ledger-detectors = Lie detectors
ledger-best-detector = The crowd’s best lie detector

error-ledger_players_do_not_guess = You are playing. Guessing is for those who watch.
error-ledger_guessed = You have already called this one.
error-ledger_too_late = Too late: the verdict is in.

## Statistics

ledger-stats-own = Your record
ledger-stats-group = The group’s table
ledger-stats-none-own = Nothing here yet. Finish a game, and your record begins.
ledger-stats-none-group = Nothing here yet. Finish a game in this group, and its table begins.
ledger-stats-note = Only finished games count. Those with computer players move no rating.
ledger-stats-page = The full table
ledger-games =
    { $count ->
        [one] game
       *[other] games
    }
ledger-wins =
    { $count ->
        [one] win
       *[other] wins
    }
ledger-rating = rating
ledger-nemesis = Nemesis
ledger-stings =
    { $count ->
        [one] { $count } grudge
       *[other] { $count } grudges
    }

error-ledger_no_group = No group has this link. Send /stats in the group to get it again.

## Being forgotten

ledger-forget = Forget me
ledger-forget-question = Erase your name, statistics and chat lines, and leave all your tables? Other people’s games stay whole, without your name. This cannot be undone.
ledger-forget-telegram = Messages already sent in Telegram stay where they are.
ledger-forget-yes = Yes, erase it all
ledger-forget-no = Keep it
ledger-forget-kept = Nothing was erased.
ledger-forgotten = Done: your name and records are gone.
ledger-forget-in-private = That is between you and me.

bot-command-stats =
    { $private ->
        [1] My games, rating and nemesis
       *[0] Who wins and who lies in this group
    }
bot-command-forget = Erase my name and records
