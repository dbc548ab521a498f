## The call

call-title = Voice and camera
call-short = Voice
call-join = Join voice
call-leave = Leave the call
call-empty = Nobody is in the call yet.
call-mic = Microphone
call-camera = Camera
call-volume = Volume
call-devices = Devices
call-device =
    { $kind ->
        [audioinput] Microphone
        [videoinput] Camera
       *[audiooutput] Speakers
    }
call-dialling = Connecting…
call-reach =
    { $reach ->
        [relayed] The call goes through this server’s relay, so other players do not see your IP address.
        [direct] The call is direct: others in it can learn your IP address.
       *[local] The call is direct and works only within one network, such as one Wi-Fi. Others in it can learn your IP address.
    }
call-moved = The call goes on in your other window.
call-moved-away = You joined the call on another device, so this one has left it.
call-cut-off = The connection was lost and you are out of the call. You can join again.
call-unseated = You no longer have a seat, so you have left the call.
call-muted = The host has muted you.
call-unmuted = The host lets you speak again. Switch your microphone on.
call-muted-mark = Muted by the host
error-call_for_players = The call is for the seated players and the host. Spectators can neither hear nor join it, but the chat is open to everyone.
error-call_full = The call is full: it holds { $most } players. Once the game starts, each table has a call of its own.
error-call_not_joined = Join the call first.

## The stream

call-aired = Put me on the stream
call-aired-mark = On the stream
call-streaming = A stream is on. It shows and plays only those who agree.
call-stream-began = A stream is on. You are not on it unless you agree, under “Voice”.

## Trouble

call-refused =
    { $device ->
        [mic] The microphone is not allowed here, so you can only listen. Allow it in this site’s or app’s settings.
       *[camera] The camera is not allowed here. Allow it in this site’s or app’s settings.
    }
call-missing =
    { $device ->
        [mic] No microphone was found, so you can only listen.
       *[camera] No camera was found.
    }
call-busy =
    { $device ->
        [mic] The microphone would not start. Another app may be using it.
       *[camera] The camera would not start. Another app may be using it.
    }
call-lost =
    { $device ->
        [mic] The microphone was disconnected.
       *[camera] The camera was disconnected.
    }
call-insecure = This page is not secure (no https), so the browser gives it no microphone or camera. You can only listen.
call-unsupported = This app or browser cannot make calls.
call-elsewhere = You can go on in another browser and keep your seat.

## Open in browser

call-open-in-browser = Open in browser
call-copy-link = Copy the link
call-link-note = Paste the link into a browser. It works once and signs in as you, so give it to nobody.
call-handover = This link brings your seat into this browser.
call-handover-accept = Go on here
error-call_link_used = This link works once, for { $minutes } minutes. Go back to the game and tap “Open in browser” again.
