import time


class Clock:
    """Real time that a test can jump ahead of. After a jump, `Rooms.wake` does what has come due."""

    def __init__(self):
        self.ahead = 0
        self.lost = 0

    def __call__(self):
        return time.time() + self.ahead

    def skip(self, seconds):
        """The time passes with the server up."""
        self.ahead += seconds

    def lose(self, seconds):
        """The time passes unseen by the server, as when it is off or suspended, or its clock is set."""
        self.ahead += seconds
        self.lost += seconds

    def wall(self):
        """For `Rooms(wall_clock=…)`, which must not take a `skip` for downtime."""
        return time.time() + self.lost
