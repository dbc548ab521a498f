"""Pure functions that work out a room's next version."""
