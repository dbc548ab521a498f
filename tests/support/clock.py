"""A clock that tests can move forward."""

import time


class Clock:
    """Follows real time, and can jump ahead. After a jump, `Rooms.wake` does what has come due."""

    def __init__(self):
        self.ahead = 0
        self._wall = time.time()

    def __call__(self):
        return time.time() + self.ahead

    def skip(self, seconds):
        """Lets time pass with the server up."""
        self.ahead += seconds

    def lose(self, seconds):
        """Lets time pass as downtime, as when it is off or suspended, or its clock is set."""
        self.ahead += seconds
        self._wall += seconds

    def wall(self):
        """Reads the clock that measures downtime, for `Rooms(wall_clock=…)`. Only `lose` moves it.

        A stall of a loaded machine would otherwise count as downtime, which gives each running game a
        version, and each socket a frame, that the test does not expect.
        """
        return self._wall
