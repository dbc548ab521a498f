"""The parts of a room's page that handle a kind of message or keep state for one socket."""
