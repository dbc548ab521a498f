import asyncio
from contextlib import closing

import pytest
from sqlalchemy import text
from sqlmodel import func, select

from core.storage.database import Database
from core.storage.postgres.peers import PostgresPeers
from tests.support.link import Link
from tests.support.waiting import until


@pytest.fixture
async def pair(postgres):
    database = Database(postgres.new_database())
    pair = PostgresPeers(database), PostgresPeers(database)
    for peers in pair:
        await peers.open()
    yield pair
    for peers in pair:
        await peers.close()
    database.close()


async def test_messages_of_any_size_reach_every_server_whole_and_in_order(pair):
    messages, heard = ["same", "same", "", "🎲" * 9500, "with spaces"], ([], [])
    with pair[0].listening("call", heard[0].append), pair[1].listening("call", heard[1].append):
        for message in messages:
            await pair[0].publish("call", message)
        await until(lambda: all(len(each) == len(messages) for each in heard))
    assert heard == (messages, messages)


async def test_one_server_leads_and_another_takes_over_when_it_goes(pair):
    assert [peers.first for peers in pair] == [True, False]
    working = set()

    async def work(peers):
        working.add(peers)
        try:
            await asyncio.Event().wait()
        finally:
            working.remove(peers)

    tasks = [asyncio.create_task(peers.lead(lambda peers=peers: work(peers))) for peers in pair]
    [leader] = await until(lambda: list(working))
    await leader.close()
    await until(lambda: working == set(pair) - {leader})
    for task in tasks:
        task.cancel()


async def test_a_leader_whose_link_goes_silent_stops_before_another_starts(postgres):
    url, history = postgres.new_database(), []

    async def work(name):
        history.append(f"{name} starts")
        try:
            await asyncio.Event().wait()
        finally:
            history.append(f"{name} stops")

    async with Link(url) as link:
        cut_off, other = (PostgresPeers(Database(each), pulse_seconds=0.3) for each in (link.url, url))
        tasks = [
            asyncio.create_task(cut_off.lead(lambda: work("first"))),
            asyncio.create_task(other.lead(lambda: work("second"))),
        ]
        await cut_off.open()
        await until(lambda: history)
        await other.open()
        link.go_silent()
        await until(lambda: "second starts" in history)
        seen = list(history), cut_off.leading
        link.recover()
        await other.close()
        await until(lambda: history.count("first starts") == 2)
        await cut_off.close()
    for task in tasks:
        task.cancel()
    assert seen == (["first starts", "first stops", "second starts"], False)


async def test_a_server_frozen_in_the_middle_of_a_write_holds_the_others_up_only_briefly(postgres):
    database = Database(postgres.new_database(), stalled_transaction_ms=200)
    with closing(database), database.engine.connect() as frozen:
        lock = select(func.pg_advisory_xact_lock(7))
        frozen.execute(lock)
        try:
            await asyncio.wait_for(database.write(lambda session: session.exec(lock)), 20)
        finally:
            frozen.invalidate()


async def test_the_first_write_after_the_database_has_hung_up_succeeds(postgres):
    with closing(Database(url := postgres.new_database())) as database, closing(Database(url)) as other:
        own_process = text("SELECT pg_backend_pid()")
        before = await database.write_without_session(lambda connection: connection.scalar(own_process))
        await other.write(lambda session: session.exec(text(f"SELECT pg_terminate_backend({before}, 5000)")))
        assert (
            await database.write_without_session(lambda connection: connection.scalar(own_process)) != before
        )
