"""A clock that tests can move forward."""

import time


class Clock:
    """Follows real time, and can jump ahead. After a jump, `Rooms.wake` does what has come due."""

    def __init__(self):
        self.ahead = 0
        self.lost = 0

    def __call__(self):
        return time.time() + self.ahead

    def skip(self, seconds):
        """Lets time pass with the server up."""
        self.ahead += seconds

    def lose(self, seconds):
        """Lets time pass as downtime, as when it is off or suspended, or its clock is set."""
        self.ahead += seconds
        self.lost += seconds

    def wall(self):
        """Reads the time without skips, for `Rooms(wall_clock=…)`, so that a skip is not downtime."""
        return time.time() + self.lost
