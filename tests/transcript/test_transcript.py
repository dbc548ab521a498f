"""One round of five at a human pace, with Telegram's flood limits on, and how its transcript reads."""

import re
from collections import Counter

import pytest

from tests.transcript.entries import as_text, entries
from tests.transcript.figures import Figures
from tests.transcript.game import Setup, play
from tests.transcript.pages import as_html, as_it_stood


@pytest.fixture(scope="module")
def lively():
    return play(Setup(rounds=1))


def test_a_round_stays_within_telegrams_limits(lively):
    figures = Figures(lively)
    assert (figures.floods, figures.violations, figures.missing_buttons) == (0, [], [])


def test_the_transcript_shows_every_message_edit_and_tap(lively):
    found, counts = entries(lively, lively.group), lively.group.counts
    text, html = as_text(found), as_html("Friends", found)
    for kind, count in {"NEW": counts.messages, "edited": counts.edits, "tap": counts.taps}.items():
        listed = re.findall(rf"^\d+\. \d+:\d+ {kind} ", text, re.MULTILINE)
        assert len(listed) == html.count(f'<article class="{kind.lower()}">') == count > 0
    standing = [entry.message for entry in as_it_stood(found, 1, len(found)) if entry.message.from_bot]
    assert list(map(repr, standing)) == list(map(repr, lively.group.messages))


def test_each_opened_bag_is_a_picture_that_mentions_the_merchant(lively):
    told = Figures(lively).told
    assert [(each.picture, each.mention) for each in told] == [(True, True)] * len(lively.opened) != []


def test_a_round_posts_at_most_seven_messages_and_repeats_none(lively):
    figures = Figures(lively)
    [messages] = figures.rounds
    assert 2 < len(messages) <= 7
    assert figures.repeated == 0


def test_a_quiet_round_posts_two_messages():
    figures = Figures(play(Setup(rounds=1, quiet=True, language="ru")))
    assert ([len(each) for each in figures.rounds], figures.floods) == ([2], 0)


def test_a_panel_is_short(lively):
    assert max(len(text.splitlines()) for text in Figures(lively).panels) <= 16


def test_a_player_who_uses_the_board_needs_the_dm_only_for_their_hand(lively):
    """Terms with contraband are about hidden cards too, so each such offer is one more trip."""
    secret_offers = Counter((move.round, move.name) for move in lively.played if move.secret)
    assert max((Figures(lively).trips - secret_offers).values()) == 1
    assert {move.where for move in lively.played} == {"board", "typed", "panel"}
