"""Plays scripted tables over sockets, and measures the server while it does.

Moves are worked out beforehand, so the driver only counts frames and leaves the CPU to the server.
"""

import asyncio
import gc
import re
import time
from dataclasses import dataclass, field
from statistics import quantiles

import psutil

ROUND = 25
"""The moves in one round of the script."""
VERSION = re.compile(rb'"version":(\d+)')


@dataclass
class ScriptedTable:
    sockets: list
    script: list
    """Each move as the index of the socket that sends it, and the text."""
    players: list = field(default_factory=list)

    def __post_init__(self):
        self._frames = {socket: asyncio.Queue() for socket in self.sockets}
        self._readers = [asyncio.create_task(self._read(socket)) for socket in self.sockets]

    async def _read(self, socket):
        """Reads all the time, as a browser does, since a socket answers pings only while it is read."""
        async for message in socket:
            if not await self.answer_ping(socket, message.data):
                self._frames[socket].put_nowait(message.data)
        self._frames[socket].put_nowait(b'{"error": "The socket is closed."}')

    async def answer_ping(self, socket, frame):
        """Answers a frame that is a ping of a protocol above the WebSocket's, and says whether it was one."""
        return False

    async def next_frame(self, socket):
        frame = await self._frames[socket].get()
        assert not frame.startswith(b'{"error"'), frame
        return frame

    async def hear_of_move(self, mover):
        """Waits until every socket has the move that this one has sent, and gives the bytes that it took.

        A server that has stalled may give the lost time back between moves, and those frames are skipped.
        """
        while b'"played":' not in (frame := await self.next_frame(mover)):
            pass
        version, size = int(VERSION.search(frame)[1]), len(frame)
        for socket in self.sockets:
            if socket is not mover:
                while int(VERSION.search(frame := await self.next_frame(socket))[1]) < version:
                    pass
                size += len(frame)
        return size

    async def close(self):
        await asyncio.gather(*(socket.close() for socket in self.sockets))


@dataclass
class Result:
    delays: list = field(default_factory=list)
    frames: int = 0
    bytes: int = 0
    cpu: float = 0
    seconds: float = 0

    @property
    def cpu_ms_a_move(self):
        return 1000 * self.cpu / len(self.delays)

    @property
    def moves_a_second(self):
        return len(self.delays) / self.seconds

    @property
    def bytes_a_frame(self):
        return self.bytes / self.frames

    def delay_ms(self, percentile):
        return 1000 * quantiles(self.delays, n=100)[percentile - 1]


def cpu_of(pids):
    return sum(sum(psutil.Process(pid).cpu_times()[:2]) for pid in pids)


def memory_of(pid):
    return psutil.Process(pid).memory_info().rss


async def drive(tables, pids, rate=None, moves=slice(None)):
    """A table moves once all its viewers have the last move, but no sooner than the overall `rate` allows."""
    result = Result()

    async def play(index, table):
        for number, (sender, text) in enumerate(table.script[moves]):
            if rate:
                await asyncio.sleep(began + (number * len(tables) + index) / rate - time.perf_counter())
            sent = time.perf_counter()
            await table.sockets[sender].send_str(text)
            size = await table.hear_of_move(table.sockets[sender])
            result.bytes += size
            result.frames += len(table.sockets)
            result.delays.append(time.perf_counter() - sent)

    # The driver's own pauses must not count as the server's.
    gc.collect()
    gc.freeze()
    cpu, began = cpu_of(pids), time.perf_counter()
    await asyncio.gather(*(play(index, table) for index, table in enumerate(tables)))
    result.cpu, result.seconds = cpu_of(pids) - cpu, time.perf_counter() - began
    return result


async def stagger(tables, pids):
    """Plays each table's first round and up to one more, since real tables are not all at the same move."""
    results = []
    for ahead in range(ROUND):
        results.append(await drive(tables[ahead::ROUND], pids, moves=slice(ROUND + ahead)))
        for table in tables[ahead::ROUND]:
            del table.script[: ROUND + ahead]
    return results
