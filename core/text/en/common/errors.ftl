## A move that does not fit its form

error-pick_count =
    { $most ->
        [1] “{ $field }” takes a list that holds one of its options.
       *[other] “{ $field }” takes a list of { $least } to { $most } of its options.
    }
error-pick_option = “{ $field }” holds something that is not on offer.
error-number_range = “{ $field }” takes a whole number from { $least } to { $most }.
error-text_length = Too long: the text can have at most { $most } characters.
error-not_text = “{ $field }” takes a string.
error-unknown_field = There is no field “{ $field }” here.
error-option_value = The option “{ $option }” can be: { $allowed }.
error-unknown_option = There is no option “{ $option }”. This game has: { $known }.
error-unknown_game = There is no game “{ $game }”. There are: { $known }.

## A move that comes too late

error-stale = That move is no longer on offer. The table has moved on.
error-already_played = That move has already been played.
error-shrunk = Things have changed, and that no longer fits. Have another look.
error-paused = The game is paused.
error-not_offered = You can’t do that right now.

## Rooms and people

error-no_room = There is no table with that code. A code is six letters and digits, such as K7QMXP.
error-no_stream = This OBS link no longer works. The host can make a new one.
error-no_recap = There is no recap at this link. Check that it was copied whole.
error-not_joined = You are not at this table. Join it first.
error-removed = The host has removed you from this table.
error-muted = The host has muted you.
error-locked = The host has locked this table.
error-table_full = All { $most } seats are taken, but you can watch.
error-room_full = This table has all the spectators it can hold.
error-name_blank = Type a name that the others can see.
error-name_long = A name can have at most { $most } characters.
error-not_saved = That was not saved. Try again in a moment.
error-newer_room = This table was saved by a newer version of Nottingham. The server needs an update.
error-broken_room = This table’s saved game cannot be read. The server’s log has more.
error-too_fast = Too much, too fast. Try again in { $seconds } seconds at the most.
