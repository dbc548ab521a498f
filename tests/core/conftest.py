import pytest

from core.rooms.runtime.service import Rooms
from tests.support.table import Table


@pytest.fixture
def table(rooms, people, clock):
    return Table(rooms, people, clock)


@pytest.fixture
async def restart(table, database, clock):
    async def restart(after=0, **settings):
        await table.rooms.close()
        clock.lose(after)
        table.rooms = Rooms(database, clock, wall_clock=clock.wall, **settings)
        await table.rooms.open()

    yield restart
    await table.rooms.close()
