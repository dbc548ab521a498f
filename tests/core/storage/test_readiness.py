import asyncio
import logging
import shutil
import sqlite3
from contextlib import closing, contextmanager
from types import SimpleNamespace

import psycopg
import pytest
from sqlmodel import text

from core.storage.database import Database
from core.storage.readiness import ANSWER_SECONDS, FRESH_SECONDS, Readiness
from core.storage.tables import PersonRow
from core.storage.urls import sqlite_file
from tests.support.link import Link
from tests.support.refusals import refused
from tests.support.settings import settings_for
from tests.support.waiting import until
from webapp.cli.doctor import examine


@contextmanager
def another_programs_lock(url):
    if file := sqlite_file(url):
        with closing(sqlite3.connect(file)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield
    else:
        with psycopg.connect(url) as connection:
            connection.execute("LOCK TABLE change IN SHARE MODE")
            yield


async def doctor(url):
    return (await examine(settings_for(url)))[0]


@pytest.mark.on_both_databases
async def test_readyz_and_the_doctor_fail_under_a_lock_and_only_then(serve, database_url):
    client = await serve()

    async def ready():
        return (await client.get("/readyz")).ok

    with another_programs_lock(database_url):
        response, finding = await asyncio.gather(client.get("/readyz"), doctor(database_url))
    assert (response.status, finding.state) == (503, "FAULT")
    assert "Stop the other program" in finding.text
    await until(ready)
    assert (await doctor(database_url)).state == "ok"


async def test_they_fail_on_a_disk_with_no_free_space(database, database_url, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=4096))
    assert not await database.can_store()
    assert "Free some space" in (await doctor(database_url)).text


async def test_a_move_that_did_not_fit_counts_though_the_trial_would(database):
    await database.write(lambda session: session.exec(text("PRAGMA max_page_count = 1")).all())
    with refused("not_saved"):
        await database.write(
            lambda session: session.add(PersonRow(name="x" * 9000, language="en", created_at=0))
        )
    assert not await database.can_store()


async def test_the_trial_reaches_the_disk(database):
    log = database.file.with_name("test.db-wal")
    before = log.stat().st_size
    assert await database.can_store()
    assert log.stat().st_size > before


async def test_they_fail_on_a_read_only_postgresql(postgres):
    url = postgres.new_database()
    read_only = f"{url}?options=-cdefault_transaction_read_only%3Don"
    assert (await doctor(url)).state == "ok"
    assert "read-only" in (await doctor(read_only)).text
    with closing(Database(url)) as database:
        database.migrate()
    with closing(Database(read_only)) as database:
        assert not await database.can_store()
    assert "read-only" in (await doctor(read_only)).text


async def test_a_server_whose_link_is_silent_is_not_ready(postgres):
    async with Link(postgres.new_database()) as link:
        database = Database(link.url)
        await asyncio.to_thread(database.migrate)
        link.go_silent()
        ready = await database.can_store()
        link.recover()
        await until(database.can_store)
        await asyncio.to_thread(database.close)
    assert not ready


async def test_all_who_ask_share_one_trial_a_second_and_none_waits_on_one_that_hangs(clock):
    trials, free = [], asyncio.Event()

    async def trial():
        trials.append(clock())
        await free.wait()

    readiness = Readiness(trial, clock)
    free.set()
    for _ in range(3):
        assert all(await asyncio.gather(*(readiness.ready() for _ in range(50))))
    assert len(trials) == 1

    free.clear()
    clock.skip(FRESH_SECONDS)
    first = asyncio.create_task(readiness.ready())
    await until(lambda: len(trials) == 2)
    clock.skip(ANSWER_SECONDS)
    assert not await readiness.ready()
    free.set()
    assert await first
    assert len(trials) == 2


async def test_an_outage_is_logged_once_with_advice_and_so_is_its_end(database, people, caplog):
    caplog.set_level(logging.INFO, "core")
    await database.write(lambda session: session.exec(text("PRAGMA query_only = ON")))
    for _ in range(5):
        with refused("not_saved"):
            await people.guest("Ann", "en")
    assert not await database.can_store()
    await database.write(lambda session: session.exec(text("PRAGMA query_only = OFF")))
    await people.guest("Ann", "en")
    failure, recovery = caplog.messages
    assert "Let this user write" in failure
    assert "again" in recovery
