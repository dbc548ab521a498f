## The daily deal

daily = The daily deal
daily-of-day = The daily deal, { $day }
daily-blurb = A short game of Sheriff against computers. Everyone gets the same cards, and one try.
daily-play = Play today’s deal
daily-next = The next deal comes at midnight UTC.
daily-stopped = You stopped your one try at this deal, so it has no score.
daily-score =
    { $place ->
        [1] 🥇 1st
        [2] 🥈 2nd
        [3] 🥉 3rd
       *[other] 🎲 { $place }th
    } of { $seats } at the table, with { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
daily-rank =
    📊 No. { $rank } of { $players } { $kind ->
        [guest] guests
       *[telegram] players
    } so far
daily-streak =
    🔥 Streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
daily-share = Share the result
daily-share-heading =
    Nottingham · { $title }{ $kind ->
        [guest] { " " }(for guests)
       *[telegram] { "" }
    }
daily-copied = The result is copied.
daily-ranking-none = Nobody here has finished it yet.
daily-ranking-more = …and { $count } more
daily-refresh = Refresh
daily-recap-closed = The recap of a daily deal

bot-command-daily =
    { $private ->
        [1] Today’s deal against the computers
       *[0] Today’s deal and the group’s ranking
    }

error-daily_unplayed =
    This is a daily deal for { $kind ->
        [guest] guests
       *[telegram] Telegram accounts
    }. Only those who have finished the same deal can look at it.
error-daily_played = You have had your try at today’s deal. The next one comes at midnight UTC.
error-daily_fixed = The daily deal is one game of Sheriff, with the same options and seats for everyone.
error-daily_once = The daily deal is played once. The next one comes at midnight UTC.
error-daily_unpublished = The recap of a daily deal cannot be shown to everyone. Its link opens for those who have finished the same deal.
