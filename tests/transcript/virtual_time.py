"""An event loop whose clock jumps to the next timer whenever there is nothing else to do."""

import asyncio
import selectors

THREAD_POLL_SECONDS = 1
TURN_SECONDS = 1e-5


class VirtualTimeLoop(asyncio.SelectorEventLoop):
    """Work, even in a thread, takes almost no time on its clock. It suits programs that use loopback."""

    def __init__(self):
        self._selector_with_clock = _JumpingSelector()
        super().__init__(self._selector_with_clock)

    def time(self):
        return self._selector_with_clock.seconds

    def run_in_executor(self, executor, func, *args):
        future, in_threads = (
            super().run_in_executor(executor, func, *args),
            self._selector_with_clock.in_threads,
        )
        in_threads.add(future)
        future.add_done_callback(in_threads.discard)
        return future


class _JumpingSelector(selectors.DefaultSelector):
    def __init__(self):
        super().__init__()
        self.seconds = 0.0
        self.in_threads = set()

    def select(self, timeout=None):
        # Time always moves a little, or a timer that is set again for the same moment would never end.
        self.seconds += TURN_SECONDS
        if (ready := super().select(0)) or timeout == 0:
            return ready
        if self.in_threads or timeout is None:
            return super().select(THREAD_POLL_SECONDS)
        self.seconds += timeout
        return []
