import pytest

from tests.support.table import Table
from webapp.http.services import SERVICES


@pytest.fixture
async def client(serve):
    return await serve()


@pytest.fixture
def table(client, clock):
    services = client.app[SERVICES]
    return Table(services.rooms, services.people, clock)
