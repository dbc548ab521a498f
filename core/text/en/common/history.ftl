## Finished games

history-own = Your games
history-group = The group’s games
history-none = No finished games yet.
history-won = A win for
history-lost = A loss for
history-older = Older
history-latest = Latest
history-note-own = Only a game’s players can read its recap until you show it to everyone.
history-note-group = A game’s host can show its recap to everyone. Until then its players find it with /games in private.
history-sealed = Only its players can read the recap.
history-published = The recap is open to everyone.

error-no_game = There is no such finished game.
error-not_games_host = Only the host of that game can show its recap to everyone.

bot-command-games =
    { $private ->
        [1] My finished games and their recaps
       *[0] The group’s finished games
    }

## Seasons

season = Season: { $month }
season-none = No games yet this month. The title is anyone’s.
season-note = A win brings 2 points, and each person you outscore 1. A game alone with computers brings none.
season-champions = Past champions
season-all-time = All time
season-points =
    { $count ->
        [one] point
       *[other] points
    }
season-crowned =
    { $count ->
        [1] The champion of { $month } is { $names }
       *[other] The champions of { $month } are { $names }
    }, with { $points } { $points ->
        [one] point
       *[other] points
    }. A new season begins!

## Achievements

achievements = Achievements
achievements-more = …and { $count } more, in each player’s record.
achievements-private = A secret until the recap is published.
achievements-left = Still to earn: { $count }
