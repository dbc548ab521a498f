"""Three tables of six play whole games in one chat, at a human pace and with Telegram's flood limits on."""

import pytest

from tests.transcript.game import Setup, play
from tests.transcript.shared_chat import SharedChatFigures, percentile

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def figures():
    return SharedChatFigures(play(Setup(players=18, pictures=False)))


def test_they_stay_within_telegrams_limits_and_nobody_runs_out_of_time(figures):
    game = figures.game
    assert [len(room.seats) for room in game.tables] == [6, 6, 6]
    assert (game.telegram.floods, game.telegram.violations, figures.timeouts) == (0, [], 0)


def test_a_round_can_be_played_without_the_boards():
    figures = SharedChatFigures(play(Setup(players=18, rounds=1, pictures=False, panels_only=True)))
    assert {move.where for move in figures.game.played} == {"panel"}
    assert ([tap for phone in figures.game.phones for tap in phone.missing], figures.timeouts) == ([], 0)


def test_no_board_lags_more_than_twenty_seconds_and_verdicts_come_sooner(figures):
    assert max(figures.board_lags) <= 20
    assert percentile(figures.verdict_delays, 0.95) <= 15


def test_every_message_names_its_table_but_the_last_which_ranks_the_evening(figures):
    [ranking] = figures.unnamed
    assert ranking is figures.calls[-1]
    assert all(phone.person.name in ranking.text for phone in figures.game.phones)
