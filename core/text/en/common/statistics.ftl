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

bot-command-stats =
    { $private ->
        [1] My games, rating and nemesis
       *[0] Who wins and who lies in this group
    }
