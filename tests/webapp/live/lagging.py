"""Makes a room's sockets fall behind its changes."""

import asyncio
from contextlib import contextmanager

from webapp.live.hub import SOCKET_HUB


@contextmanager
def lagging(client, code):
    """Holds back the changes made in the block, so that they are sent together when it ends."""
    held = client.app[SOCKET_HUB].rooms[code].sending = asyncio.get_running_loop().create_future()
    yield
    held.set_result(None)
