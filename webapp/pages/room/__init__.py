"""The sockets of the room page and of the OBS view, which send regions of HTML as they change."""
