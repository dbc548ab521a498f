import asyncio
import sqlite3
from contextlib import closing

import pytest
from aiohttp import ClientSession

from tests.support.api import seated
from tests.support.server import Server, free_port
from tests.support.server import nottingham as in_another_process
from tests.support.settings import settings_for
from tests.telegram.standin import Telegram
from webapp.cli.doctor import examine


@pytest.fixture
async def http():
    async with ClientSession() as http:
        yield http


async def test_the_server_says_what_is_off_and_refuses_a_twin_on_its_file(tmp_path, http):
    metrics = free_port()
    async with Server(tmp_path, METRICS_PORT=metrics) as server:
        banner = (await server.process.stdout.readuntil(b"Mini App")).decode()
        assert f"Data: {tmp_path}/test.db" in banner
        assert "Set BOT_TOKEN" in banner
        assert "Calls: work only within one network" in banner
        await seated(http, base=server.url)
        statuses = [
            (await http.get(server.url + path)).status for path in ("/healthz", "/readyz", "/metrics")
        ]
        assert statuses == [200, 200, 404]
        exported = await (await http.get(f"http://127.0.0.1:{metrics}/metrics")).text()
        assert 'nottingham_change_seconds_count{game="sheriff"} 3.0' in exported

        code, output = await in_another_process(tmp_path, "--port", "0")
        assert (code, output.count("\n")) == (1, 1)
        assert "another Nottingham is using" in output


async def test_neither_a_hang_up_nor_a_malformed_request_with_a_token_is_logged(tmp_path):
    async with Server(tmp_path) as server:
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(b"POST /api/guests HTTP/1.1\r\nHost: here\r\nContent-Length: 50\r\n\r\n{")
        writer.write_eof()
        await reader.read()
        writer.close()
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(b"GET /api/me HTTP/1.1\r\nHost: here\r\nAuthorization: Bearer made-up\r\r\n\r\n")
        assert b" 400 " in await reader.read()
        writer.close()
    assert server.log.read_text() == ""


def test_data_from_a_newer_release_is_refused_untouched(nottingham, database):
    database.close()
    with closing(sqlite3.connect(database.file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = 'future'")
    before = database.file.read_bytes()
    code, [line] = nottingham("--port", "0")
    assert (code, "a newer Nottingham wrote" in line) == (1, True)
    assert database.file.read_bytes() == before


def test_a_database_that_cannot_be_reached_is_named_without_its_password(nottingham):
    code, [line] = nottingham(DATABASE_URL=f"postgresql://me:secret@127.0.0.1:{free_port()}/db")
    assert code == 1
    assert line.startswith("DATABASE_URL: cannot use postgresql://me:***@")
    assert "secret" not in line


@pytest.mark.long
async def test_a_running_game_moves_from_sqlite_to_postgresql(tmp_path, postgres, http):
    async with Server(tmp_path) as server:
        players = await seated(http, base=server.url)
        before = await players[0].do("start")
    target = postgres.new_database()
    assert (await in_another_process(tmp_path, "move", target))[0] == 0
    assert "already holds data" in (await in_another_process(tmp_path, "move", target))[1]

    async with Server(tmp_path, DATABASE_URL=target) as server:
        players[0].base = server.url
        assert (await players[0].screen())["view"] == before["view"]
        await seated(http, base=server.url)


def test_backup_never_overwrites_and_names_pg_dump_for_postgresql(nottingham, tmp_path, database):
    (tmp_path / "precious").write_text("keep")
    assert nottingham("backup", "precious")[0] == 1
    assert (tmp_path / "precious").read_text() == "keep"
    assert "pg_dump" in str(nottingham("backup", "copy", DATABASE_URL="postgresql://127.0.0.1/db")[1])


async def faults(database_url, **settings):
    findings = await examine(settings_for(database_url, **settings))
    return [finding.text for finding in findings if finding.state == "FAULT"]


def test_the_doctor_exits_with_1_only_on_a_fault(nottingham):
    assert nottingham("doctor")[0] == 0
    code, lines = nottingham("doctor", BOT_TOKEN="1:secret")
    assert code == 1
    assert "does not answer. Check the network" in str(lines)
    assert "secret" not in str(lines)


async def test_the_doctor_gives_advice_for_each_fault(database_url, serve):
    here = str((await serve()).make_url("")).rstrip("/")
    async with Telegram(speed=None) as telegram:
        bot = {"telegram_api_url": telegram.url, "bot_token": telegram.token}
        assert await faults(database_url, **bot, public_url=here) == []
        [token] = await faults(database_url, **bot | {"bot_token": "1:wrong"})
        assert "Copy BOT_TOKEN from @BotFather" in token
        address, mini_app = await faults(database_url, **bot, public_url=f"https://127.0.0.1:{free_port()}")
        assert "does not answer" in address
        assert "Configure Mini App" in mini_app
        telegram.webhook.url = "https://other.example.org/hook"
        [conflict] = await faults(database_url, **bot)
        assert "long polling cannot work" in conflict


async def test_the_doctor_finds_a_read_only_folder_and_a_damaged_file(database, monkeypatch):
    database.close()
    url = f"sqlite:///{database.file}"
    with monkeypatch.context() as patch:
        patch.setattr("os.access", lambda *_: False)  # Modes would not stop root.
        [unwritable] = await faults(url + "-new/game.db")
    assert "Let this user write" in unwritable
    database.file.write_bytes(database.file.read_bytes()[:20_000])
    [damaged] = await faults(url)
    assert "Restore a backup" in damaged
