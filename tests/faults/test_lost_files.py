"""A real server whose database is taken from under it."""

import asyncio
import shutil

import pytest

from tests.support.api import key_of, seated
from tests.support.server import Server, nottingham

pytestmark = pytest.mark.long


async def test_a_deleted_folder_stops_moves_and_the_logged_advice_brings_the_game_back(tmp_path, http):
    data = {"DATABASE_URL": f"sqlite:///{tmp_path}/data/test.db"}
    async with Server(tmp_path, **data) as server:
        host, *_ = await seated(http, base=server.url)
        before = await host.screen()
        shutil.rmtree(tmp_path / "data")
        status, error = await host.move(key_of(before, "start"), {})
        assert (status, error["error"]) == (503, "not_saved")
        assert (await http.get(f"{server.url}/readyz")).status == 503
        assert (await nottingham(tmp_path, "doctor", **data))[0] == 1
        await server.kill()
        [line] = server.log.read_text().splitlines()
        _, *advice = line.split("`")[1].split()
        assert (await nottingham(tmp_path, *advice, **data))[0] == 0
        await server.start()
        assert (await host.screen())["version"] == before["version"]
        assert (await host.do("start"))["status"] == "playing"


@pytest.mark.parametrize("emptied", [True, False], ids=["emptied", "older"])
async def test_an_overwritten_index_ends_the_server_with_a_line_and_loses_nothing(tmp_path, http, emptied):
    async with Server(tmp_path) as server:
        older = (tmp_path / "test.db-shm").read_bytes()
        host, *_ = await seated(http, base=server.url)
        before = await host.screen()
        with (tmp_path / "test.db-shm").open("wb" if emptied else "r+b") as index:
            index.write(b"" if emptied else older)
        await asyncio.wait_for(server.process.communicate(), 30)
        assert "Start it again" in server.log.read_text()
        await server.start()
        assert (await host.screen())["version"] == before["version"]
