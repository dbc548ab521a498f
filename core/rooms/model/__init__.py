"""A room and its events, as data."""
