"""A loopback proxy in front of the tests' PostgreSQL."""

import asyncio
from contextlib import closing, suppress

from sqlalchemy import make_url


class Link:
    """A proxy that can go silent, after which it forwards nothing and closes nothing."""

    def __init__(self, database_url):
        self._target = make_url(database_url)
        self._carrying = asyncio.Event()
        self._carrying.set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._forward, "127.0.0.1", 0)
        self.url = str(self._target.set(port=self._server.sockets[0].getsockname()[1]))
        return self

    async def __aexit__(self, *_error):
        self.recover()
        self._server.close()

    def go_silent(self):
        self._carrying.clear()

    def recover(self):
        self._carrying.set()

    async def _forward(self, client_reader, client_writer):
        reader, writer = await asyncio.open_connection(self._target.host, self._target.port)
        await asyncio.gather(self._copy(client_reader, writer), self._copy(reader, client_writer))

    async def _copy(self, reader, writer):
        with closing(writer):
            with suppress(ConnectionError):
                while data := await reader.read(65536):
                    await self._carrying.wait()
                    writer.write(data)
            await self._carrying.wait()
