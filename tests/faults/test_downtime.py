"""A real server process gives back the time in which nobody could move, and its timer then runs out."""

import asyncio
import signal
import sqlite3
from contextlib import closing
from datetime import datetime

import pytest

from tests.support.api import seated
from tests.support.server import Server
from tests.support.waiting import until

TURN_SECONDS, OUTAGE_SECONDS = 6, 8


async def suspend(server, _file):
    server.process.send_signal(signal.SIGSTOP)
    await asyncio.sleep(OUTAGE_SECONDS)
    server.process.send_signal(signal.SIGCONT)


async def lock_the_database(_server, file):
    with closing(sqlite3.connect(file)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        await asyncio.sleep(OUTAGE_SECONDS)


async def kill(server, _file):
    await server.kill()
    await asyncio.sleep(OUTAGE_SECONDS)
    await server.start()


@pytest.mark.long
@pytest.mark.parametrize("outage", [suspend, lock_the_database, kill])
async def test_no_default_is_played_for_an_outage_that_outlasts_the_turn(tmp_path, http, outage):
    async with Server(tmp_path) as server:
        host, *_ = await seated(http, base=server.url, seconds=TURN_SECONDS)
        before = await host.do("start")
        await outage(server, tmp_path / "test.db")

        async def changed(part):
            screen = await host.screen()
            return screen[part] != before[part] and screen

        after = await until(lambda: changed("deadline"), seconds=10)
        assert after["view"] == before["view"]
        left = datetime.fromisoformat(after["deadline"]) - datetime.now().astimezone()
        assert 0 < left.total_seconds() <= TURN_SECONDS
        await until(lambda: changed("view"), seconds=TURN_SECONDS + 10)
