## The bot's profile

bot-description =
    Sheriff of Nottingham with your friends: pack a bag, swear that it is all apples, and bribe your way through the gate.

    Add me to a group, invite friends with a link, or play against the computer right now. Every move is a button, and nobody needs to know the rules.
bot-short-description = Bluff, bribe and smuggle with friends: Sheriff of Nottingham, right in your chat.
bot-menu-button = Play

bot-command-game = New game: { $game }
bot-command-hand = Show my table and my cards
bot-command-join =
    { $private ->
        [1] Join a table by its code
       *[0] Take a seat
    }
bot-command-go = Start the game
bot-command-board =
    { $private ->
        [1] My games, and which wait for me
       *[0] Bring the board down here
    }
bot-command-leave = Leave the table
bot-command-stop = Stop the game (host or admin)
bot-command-notify = Call me to new games, or stop
bot-command-rules = The rules in a minute
bot-command-language = Language · Язык
bot-command-help = How this works

## Greetings and help

bot-welcome = Try a short game against the computer, or gather your friends.
bot-greeting = The board lives here, and your cards come in private. I need no admin rights, and I see only commands and replies to me.
bot-help-private =
    Each table has one message here, with your cards and your buttons. A new one comes when it is your move.

    Type “5 + cheese” at the gate to make an offer. Anything else you type is said at the table. If you are at several, reply to the message of the one you mean.
bot-help-group =
    Open a game and press Join. You pack your bag in our private chat, and play the rest with the board’s buttons. Everyone else can guess who is lying.

    To haggle, reply to the board with just your terms: “5 + cheese”. Any other reply is said at the table, so players in the browser hear it too.
bot-play-now = Play now
bot-invite = Invite friends
bot-add-to-group = Add to a group
bot-open-game = Open a game
bot-full-rules = The full rules
bot-invitation = Come and play { $game }! The table’s code is { $code }.
bot-which-language = Which language?
bot-language-set = English it is.
bot-which-code = Send me the table’s code, or its link.
bot-no-table = There is no table here yet. Open one:
bot-nobody-hears = You are not at a table, and that is no table’s code. Shall we play?
bot-text-only = The table hears only text.
bot-late = { $name }, your command reached me late, so I did not carry it out. Send it again if you still want it.
bot-no-seat-yet = { $name }, you are watching for now. The host gives out seats: you can ask for one in our private chat.
bot-seat-in-dm = { $name }, you have a seat. Your cards are in our private chat.
bot-open-dm = Open the private chat
bot-not-allowed = This bot is kept for certain groups. Its owner can add this one, { $chat }, to ALLOWED_GROUPS.

bot-will-call = { $name }, I will call you whenever a game here has a free seat, at most once an evening. The same command or button turns it off.
bot-will-not-call = All right, { $name }, I will not call you.
bot-call-me = Call me: on or off
bot-calling = A table is open, and you asked to be called:

## The lobby

bot-join = Join
bot-seats = At the table, { $taken } of { $most }:
bot-host = runs the game
bot-watch = Watch
bot-table-full = Every seat is taken.
bot-spectators = Watching: { $count }
bot-code = Code
bot-no-host = The first to join is the host.
bot-computers-fill = With fewer than { $least }, computers take the empty seats.
bot-first-time = First time? The rules take a minute:
bot-type-to-talk = Whatever you type here is said at the table.

## Boards and panels

bot-options = Options
bot-menu = Menu
bot-back = Back
bot-less = Previous
bot-more = Next
bot-all-of = { $option }: all { $count }
bot-your-move = Your move
bot-table = Table { $code }
bot-open-table = Table
bot-to-dm = My moves
bot-peek = Show only me
bot-hand-is-private = Cards are not shown in a group.
bot-deadline = Time runs out
bot-at = at { $time } UTC
bot-hurry = The table is waiting for you.
bot-planned = Chosen for your turn: { $move }
bot-stand-in = stand-in
bot-stood-in = A stand-in is playing for you. Your seat is one tap away.
bot-watching = You are watching.
bot-asking = You have asked the host for a seat.
bot-unreachable = { $names }: I can’t write to you. Press “{ $button }”.
bot-left = You are no longer at the table “{ $table }”.
bot-rejoin = Return to the table
bot-rematch-asked = I have asked the host for a rematch.
bot-another-game = A new game:
bot-group-lost = I can no longer post in the group. The game goes on here.
bot-type-number = Press a number, or type one.
bot-type-seconds = Choose, or type a number of seconds.
bot-type-text = Type it as a message.
bot-keep-playing = Keep playing
bot-sure-stop =
    { $running ->
        [1] Stop the game for everyone? Nobody is scored.
       *[0] Close this table?
    }
bot-sure-leave =
    { $running ->
        [1] Leave the game? A stand-in will play for you, and you can come back.
       *[0] Leave this table?
    }

## Refusals

error-bot_number = Choose a number from { $least } to { $most }.
error-bot_too_many = No more than { $most }. Untick one first.
error-bot_too_few = Choose at least { $least } first.
error-bot_host_only = That is up to the host, { $host }.
error-bot_host_or_admin = Only the host or a group admin can stop the game.
error-bot_under_way = The game is already under way.
error-bot_other_game = Players are gathering here for another game. Start that one first, or close it with /stop.
error-bot_already_over = That game is already over.
error-bot_table_closed = That table is closed.
error-bot_no_seat = You have no seat in this game.
error-bot_not_playing = No game is being played at this table right now.
error-bot_not_yours = That button is for another player.
error-bot_anonymous = I can’t tell who an anonymous sender is. Use the board’s buttons.
error-bot_try_again = Telegram is not answering. Try again in a moment.
error-bot_not_on_telegram = Sharing works only inside Telegram. Send the link instead.
