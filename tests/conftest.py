import gc
import os
import shutil
import sqlite3
from contextlib import closing
from hashlib import sha256
from itertools import count

import pytest
from aiohttp.test_utils import TestClient, TestServer
from hypothesis import HealthCheck, settings
from sqlalchemy import Pool, event

from core.accounts.people import People
from core.rooms.runtime.service import Rooms
from core.storage.database import Database
from tests.support.clock import Clock
from tests.support.postgres import Postgres
from tests.support.settings import settings_for
from webapp.main import make_app

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_configure():
    gc.set_threshold(20_000)


def pytest_collection_finish():
    """Keeps the tests quick: each full collection of garbage would walk all of aiogram's models."""
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("NO_SKIPS"):
        report.outcome = "failed"
    return report


def pytest_generate_tests(metafunc):
    if (
        metafunc.definition.get_closest_marker("on_both_databases")
        and "database_url" in metafunc.fixturenames
    ):
        metafunc.parametrize("database_url", ["sqlite", "postgresql"], indirect=True)


@pytest.fixture(scope="session")
def postgres():
    postgres = Postgres()
    postgres.start()
    yield postgres
    postgres.remove()


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("template") / "test.db"
    with closing(Database(f"sqlite:///{file}")) as database:
        database.migrate()
    return file


@pytest.fixture
def database_url(request, tmp_path, migrated_file):
    """A database with every table and no rows. Its commits do not wait for the disk."""
    if getattr(request, "param", "sqlite") == "postgresql":
        yield request.getfixturevalue("postgres").migrated_database()
        return
    event.listen(Pool, "checkout", _do_not_sync)
    yield f"sqlite:///{shutil.copy(migrated_file, tmp_path)}"
    event.remove(Pool, "checkout", _do_not_sync)


def _do_not_sync(connection, *_details):
    if isinstance(connection, sqlite3.Connection):
        connection.execute("PRAGMA synchronous=OFF")


@pytest.fixture
def database(database_url):
    database = Database(database_url)
    database.migrate()
    yield database
    database.close()


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def seeds():
    """Gives each room of a test a seed of its own, and the same one in every run."""
    numbers = count()
    return lambda: sha256(b"%d" % next(numbers)).hexdigest()[:32]


@pytest.fixture
def people(database):
    return People(database)


@pytest.fixture
async def rooms(database, clock, seeds):
    rooms = Rooms(database, clock, wall_clock=clock.wall, new_seed=seeds)
    await rooms.open()
    yield rooms
    await rooms.close()


@pytest.fixture
async def serve(database_url, clock, seeds):
    """Starts the whole app on loopback, with these settings, and gives a client of it."""
    clients = []

    async def serve(new_seed=seeds, bot_timing=None, **changed):
        settings = settings_for(database_url, **changed)
        app = make_app(settings, clock, clock.wall, new_seed=new_seed, bot_timing=bot_timing)
        clients.append(TestClient(TestServer(app)))
        await clients[-1].start_server()
        return clients[-1]

    yield serve
    for client in clients:
        await client.close()
