import time


class Clock:
    """Real time that a test can jump ahead of. After a jump, `Rooms.wake` does what has come due."""

    def __init__(self):
        self.ahead = 0

    def __call__(self):
        return time.time() + self.ahead

    def skip(self, seconds):
        self.ahead += seconds
