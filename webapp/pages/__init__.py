"""The HTML pages: whole documents over HTTP, and a room's regions over a socket."""
