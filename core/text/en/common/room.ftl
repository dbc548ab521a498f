room-nameless = Stranger

## What the table is waiting for

room-prompt-lobby =
    { $missing ->
        [0]
            { $host ->
                [1] Start when everyone is here.
               *[0] Waiting for the host to start.
            }
        [one] Waiting for one more player.
       *[other] Waiting for { $missing } more players.
    }
room-prompt-paused =
    { $deserted ->
        [1] Paused until someone comes back.
       *[0] The game is paused.
    }
room-prompt-nudged =
    { $host ->
        [1] The table is waiting for you. Are you there?
       *[0] The host has two minutes to answer. Then any player can go on.
    }
room-prompt-nudged-in-play =
    { $host ->
        [1] Are you there? Answer in two minutes, or a stand-in plays for you.
       *[0] The host has two minutes to answer, or a stand-in takes over.
    }
room-prompt-host-away =
    { $host ->
        [1] You didn’t answer, so any player can go on.
       *[0] The host is away, so any player can go on.
    }
room-prompt-stopped = The game was stopped, with no score.

## Seats that change hands

room-note-promised =
    { $next_game ->
        [1] No round is left in this game. You have a seat in the next one.
       *[0] You take over from { $seat } when the next round begins. The computer finishes this one.
    }
room-note-takeover =
    { $next_game ->
        [1] { $name } takes over from { $seat } in the next game.
       *[0] { $name } takes over from { $seat } next round.
    }
room-note-lost = While you were away, the host gave your seat to another player.
room-confirm-give-away = { $name } is away and may come back. Give their seat to { $newcomer } for the rest of the game? { $name } will be told.
room-confirm-give-away-yes = Give the seat away

## Events

room-event-joined = { $name } is watching.
room-event-left = { $name } leaves.
room-event-sat = { $name } takes a seat.
room-event-stood_up = { $name } gives up a seat to watch.
room-event-seat_promised =
    { $next_game ->
        [1] { $name } will play in the next game.
       *[0] { $name } will play from the next round.
    }
room-event-seat_cancelled = { $name } will not take a seat after all.
room-event-seat_given_away = While you were away, the host gave your seat to another player. You can still watch.
room-event-seat_restored = Your seat is yours again. A stand-in plays it until you are back.
room-event-queued = { $name } plays in the next game.
room-event-unqueued = { $name } will not play in the next game after all.
room-event-seat_refused = The host has turned down your request for a seat.
room-event-moved = { $name } goes to another table.
room-event-removed = The host removes { $name }.
room-event-hosted = { $name } is now the host.
room-event-host_nudged = { $name } nudges the host.
room-event-host_answered = The host is here.
room-event-host_missed = The host doesn’t answer, so any player can go on.
room-event-stood_in = A stand-in plays for { $name }.
room-event-returned = { $name } is back.
room-event-computer_added = { $name }, a computer player, takes a seat.
room-event-configured = { $option }: { $value }
room-event-erased = A name and its messages were erased at their owner’s request.
room-event-started = The game begins.
room-event-paused =
    { $deserted ->
        [1] Everyone is away, so the game is paused.
       *[0] The host pauses the game.
    }
room-event-resumed = The game goes on.
room-event-stopped = The game is stopped, with no score.
room-event-reopened = The lobby is open again.
room-event-published = The recap is now open to everyone.
room-event-guesses_scored = { $name }: { $answer }. In the crowd, { $right } of { $guesses } called it.

## Buttons

room-verb-start = Start
room-verb-play_now = Start with computers
room-verb-rematch = Rematch
room-verb-reopen = Change seats or options
room-verb-publish = Publish the recap
room-verb-guess = Call it: { $name }
room-verb-pause = Pause
room-verb-resume = Resume
room-verb-stop = Stop the game
room-verb-add_computer = Add a computer
room-verb-remove_computer = Remove a computer
room-verb-prefer = Choose
room-verb-sit = Take a seat
room-verb-start_tables = Start at { $tables } tables
room-verb-queue = I’m next
room-verb-cancel_request = Withdraw my request
room-verb-approve_next = Seat { $name } next game
room-verb-reconsider = Allow a new request
room-verb-preset = Pace of the game
room-verb-stand_up = Just watch
room-verb-take_back = I’m back
room-verb-nudge_host = Nudge the host
room-verb-ask_for_rematch = Ask for a rematch
room-verb-answer_nudge = I’m here
room-verb-unselect = Cancel my choice
room-verb-leave = Leave
room-verb-say = Say
room-verb-taunt = Taunt
room-verb-approve = Seat { $name }
room-verb-decline = Turn down { $name }
room-verb-cancel_seat = Don’t seat { $name }
room-verb-mute = Mute
room-verb-unmute = Unmute
room-verb-remove = Remove a player
room-verb-make_host = Hand over hosting
room-verb-new_stream = New OBS link
room-verb-end_stream = Revoke the OBS link
room-seat-of-computer = In place of { $name } (computer)
room-seat-of-absent = Take the seat from { $name } (away)

level-easy = Easy
level-normal = Normal
level-hard = Hard

## Options

option-seconds = Time for a move
option-seconds-value = no limit
option-pace = Computer players
option-pace-value =
    { $value ->
        [instant] move at once
       *[natural] take their time
    }
option-narration = News in Telegram
option-narration-value =
    { $value ->
        [quiet] once a round
       *[lively] as it happens
    }
option-locked = Lock the table
option-locked-note = Nobody new gets in, even with the code.
option-locked-value = { option-switch }
option-approve_seats = Approve each seat
option-approve_seats-note = Newcomers watch until you seat them.
option-approve_seats-value = { option-switch }
option-hide_code = Hide the code
option-hide_code-note = Keeps it off the screen while you stream.
option-hide_code-value = { option-switch }
option-switch =
    { $value ->
        [true] on
       *[false] off
    }
