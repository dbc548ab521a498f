"""Rooms in memory, their timers and their storage. This is the only part of a room that awaits."""
