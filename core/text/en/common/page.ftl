## The front page

page-name = Nottingham
page-pitch = Bluff, bribe and brew with friends, in Telegram or right here.
page-players = { $least }–{ $most } players
page-rules = Rules
page-play-now = Play now
page-play-now-note = with computers
page-make-room = Make a table
page-make-room-note = for friends
page-have-code = Have a code or a link?
page-join = Join
page-in-telegram = Play in Telegram
page-your-tables = Your tables
page-your-move = Your move
page-your-name = What shall we call you?
page-go = Let’s go
page-unofficial = A fan project with its own art and words, not affiliated with the games’ publishers.
page-language-en = English
page-language-ru = Русский
page-status =
    { $status ->
        [lobby] Gathering
        [playing] Under way
        [paused] Paused
       *[over] Finished
    }

## Getting in

page-home = Front page
page-missing = Nothing here
error-no_page = There is no such page.
page-needs-script = This page needs JavaScript.
page-unreachable = The server does not answer. Check your connection and try again.
page-offline = No connection. Trying again…
page-blocked = The server answers, but this network or a proxy blocks the WebSocket connection that the table needs. Try another network, or tell whoever runs the server.
page-outdated = This browser is too old for the game’s pages, which need iOS 15.4, Chrome 102, Firefox 115 or newer.
page-play-in-chat = Play in the Telegram chat
page-unsent = That has not reached the table yet. It will be sent as soon as the connection is back.
page-loading = Laying the table…
page-invited =
    { $lobby ->
        [1] Friends are gathering for a game. Pull up a chair.
       *[0] The game has begun. Come in and watch.
    }
page-come-in =
    { $lobby ->
        [1] Just watch
       *[0] Come in
    }
page-open-bot = Back to the chat

## The room

page-menu = Menu
page-close = Close
page-sure = Sure?
page-table = The table
page-dock = Your moves
page-time-left = Time left
page-got-it = Got it
page-primer = How to play
page-all-rules = All the rules
page-fewer = { $what }: less
page-more-of = { $what }: more
page-computer = computer player
page-stand-in = played by a stand-in
page-stood-in = A stand-in is playing for you.
page-watching = You are watching.
page-asking = You have asked for a seat.
page-planned = Ready for your turn: { $move }
page-talk = Chat and log
page-chat = Chat
page-log = Log
page-say = Say something…
page-muted = The host has muted you.

## The lobby and the menu

page-code = Table code
page-code-hidden = Hidden by the host
page-qr = QR code of the link to this table
page-invite = Invite
page-link = Link
page-copied = Link copied
page-share-text = There is a seat for you at our table.
page-seats = Seats
page-free-seat = Free seat
page-host = Host
page-you = You
page-options = Options
page-spectators = { $count } watching
page-sound-on = Sound on
page-sound-off = Sound off
page-people = People
page-people-find = Find by name
page-people-unlisted =
    { $count ->
        [0] Nobody here has that name.
       *[other] And { $count } more. Type a name to find them.
    }
page-person-mute = Mute
page-person-unmute = Unmute
page-person-make_host = Make host
page-person-remove = Remove
page-obs = Streaming
page-obs-note = A link for a 1280×720 browser source in OBS. It shows only what spectators see, and never the code.
page-obs-copy = OBS link
page-obs-call = With cameras
page-obs-transparent = Transparent

## Rules pages

page-back = Back
page-house-rule = House rule.
