import pytest

from tests.support.table import Table


@pytest.fixture
def table(rooms, people, clock):
    return Table(rooms, people, clock)
