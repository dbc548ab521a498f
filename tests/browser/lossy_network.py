"""A loopback proxy in front of the site, whose WebSockets can die without closing."""

import asyncio
from contextlib import suppress

from yarl import URL


class LossyNetwork:
    """Pages that are opened inside `async with` reach the site through it."""

    def __init__(self, site):
        self.refusing = False
        """Whether new WebSockets fail."""
        self._site, self._port = site, URL(site.url).port
        self._sockets, self._writers, self._dead = [], [], set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self._site.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for writer in self._writers:
            writer.transport.abort()

    def die(self, ways=("up", "down")):
        """The WebSockets that are open lose all that is sent these ways."""
        self._dead.update(socket[way] for socket in self._sockets for way in ways)

    async def _relay(self, from_page, to_page):
        self._writers.append(to_page)
        request = await from_page.read(65536)
        is_socket = b"upgrade: websocket" in request.lower()
        if not request or (is_socket and self.refusing):
            to_page.close()
            return
        from_site, to_site = await asyncio.open_connection("127.0.0.1", self._port)
        self._writers.append(to_site)
        if is_socket:
            self._sockets.append({"up": to_site, "down": to_page})
        to_site.write(request)
        await asyncio.gather(self._copy(from_page, to_site), self._copy(from_site, to_page))

    async def _copy(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                if writer not in self._dead:
                    writer.write(data)
        if writer not in self._dead:
            writer.close()
