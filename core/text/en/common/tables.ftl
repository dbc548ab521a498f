## The names of a group's tables

table-mark-red = 🔴
table-mark-blue = 🔵
table-mark-green = 🟢
table-red = { table-mark-red } Red table
table-blue = { table-mark-blue } Blue table
table-green = { table-mark-green } Green table

## The lobby

lobby-host = { $name } runs the game.
lobby-players = Players, { $taken } of { $most }:
lobby-tables = Start divides you among { $count } tables at random: { $sizes } players.
lobby-tables-soon = There is room for more: with one more player, you play at two tables.
lobby-length =
    { $short ->
        [1] A short game
       *[0] A full game
    }: { $rounds } rounds, about { $minutes } minutes
lobby-length-by-post = A game by post: { $rounds } rounds, about { $time }

preset-tonight = Tonight
preset-tonight-note = Everyone at once, a minute for a move
preset-post = By post
preset-post-note = When it suits you, a day for a move

## Waiting for a seat

room-note-queued = You have a seat in the next game.
room-note-invited = Time for a rematch! Take a seat if you are in.
room-note-declined =
    { $running ->
        [1] The host has turned down your request for a seat in this game.
       *[0] The host has turned down your request for a seat. You can still watch.
    }
room-note-queue = Joining the next game: { $names }.
room-note-asked = Invited to the rematch: { $names }.
room-requests =
    { $count ->
        [1] { $name } asks for a seat.
       *[other] { $count } people ask for a seat.
    }
room-requests-button = Seat requests: { $count }
room-requests-more = Answer these to see { $count } more.
page-person-reconsider = Allow a new request

error-moved = You play at another table, { $table }.
error-declined = The host has turned down your request for a seat.
error-tables_playing = Another table is still playing. Once all have finished, a rematch mixes the players. To play on at this table alone, press “{ room-verb-reopen }”.

## Several tables in a chat

bot-moved = The players have changed tables, and you are at another one.
bot-to-own-table = Show my table
bot-queued = { $name }, you have a seat in the next game.
bot-queue-asked = { $name }, I have asked the host to seat you in the next game.
bot-rematch-calling = Time for a rematch! Who is in?
bot-games =
    { $waiting ->
        [0] Your games. None is waiting for you.
        [one] Your games. One is waiting for you.
       *[other] Your games. { $waiting } are waiting for you.
    }
bot-games-open = Open { $number }
bot-games-more = And { $count } more.
bot-games-status =
    { $status ->
        [lobby] Not started yet.
        [paused] Paused.
       *[playing] Others are moving.
    }
error-bot_tables_full = This chat already has three tables. Press “{ room-verb-queue }” at one of them to play in its next game.
error-bot_which_table = There are several tables here. Send the command as a reply to a message of the one you mean.
error-bot_queue_full = The next game at this table is full.
error-bot_has_seat = You are playing already, and the rematch keeps you a seat.
