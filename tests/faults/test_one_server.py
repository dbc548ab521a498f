import resource
from random import Random

import pytest
from aiohttp import WSCloseCode

from tests.faults.load import Load
from tests.support.api import key_of, seated
from tests.support.server import Server, nottingham
from tests.support.sweeps import long


@pytest.mark.parametrize(("rounds", "tables"), [(1, 2), *long((50, 8))])
async def test_killing_the_server_under_load_loses_no_acknowledged_move(tmp_path, http, rounds, tables):
    rng = Random(0)
    async with Server(tmp_path, RATE_LIMITS="off") as server, Load(http, [server.url], tables) as load:
        for _ in range(rounds):
            await load.more_moves(rng.randint(20, 120))
            await server.kill()
            await server.start()
    assert "Traceback" not in server.log.read_text()


@pytest.mark.long
async def test_sigterm_tells_sockets_to_come_back_and_exits_cleanly(tmp_path, http):
    async with Server(tmp_path, RATE_LIMITS="off") as server, Load(http, [server.url], tables=3) as load:
        host, *_ = await seated(http, base=server.url)
        socket = await host.socket()
        await socket.receive_json()
        await load.more_moves(30)
        server.process.terminate()
        assert (await socket.receive()).data == WSCloseCode.SERVICE_RESTART
        assert await server.process.wait() == 0
        await server.start()
    assert server.log.read_text() == ""


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="limiting another process needs Linux")
async def test_with_the_disk_full_a_move_is_not_saved_and_play_resumes_when_there_is_room(tmp_path, http):
    async with Server(tmp_path) as server:
        host, *_ = await seated(http, base=server.url)
        before = await host.screen()
        usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, usual[1]))
        status, error = await host.move(key_of(before, "start"), {})
        assert (status, error["error"]) == (503, "not_saved")
        assert (await host.screen())["version"] == before["version"]
        assert (await http.get(f"{server.url}/readyz")).status == 503
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
        assert (await host.do("start"))["status"] == "playing"


@pytest.mark.long
async def test_a_backup_taken_under_load_restores_and_its_games_finish(tmp_path, http):
    async with Server(tmp_path, RATE_LIMITS="off") as server, Load(http, [server.url], tables=4) as load:
        await load.more_moves(50)
        acknowledged = [(table.acknowledged, list(table.lines)) for table in load.tables]
        assert (await nottingham(tmp_path, "backup", "copy.db"))[0] == 0

    async with Server(tmp_path, RATE_LIMITS="off", DATABASE_URL=f"sqlite:///{tmp_path}/copy.db") as restored:
        for table, before in zip(load.tables, acknowledged, strict=True):
            table.acknowledged, table.lines = before
            await table.play([restored.url])
            await table.check_history(restored.url)
