import os
from hashlib import sha256
from itertools import count

import pytest
from aiohttp.test_utils import TestClient, TestServer
from hypothesis import HealthCheck, settings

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


@pytest.fixture
def database_url(request, tmp_path):
    if getattr(request, "param", "sqlite") == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite:///{tmp_path}/test.db"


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
