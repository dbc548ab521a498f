import pytest

from tests.bot.games.gnomes.meeting import Meeting


@pytest.fixture
def meeting(evening):
    return Meeting(evening)
