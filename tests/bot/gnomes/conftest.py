import pytest

from tests.bot.gnomes.meeting import Meeting


@pytest.fixture
def meeting(evening):
    return Meeting(evening)
