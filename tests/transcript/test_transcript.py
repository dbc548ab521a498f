"""One round of five at a human pace, with Telegram's flood limits on, and how its transcript reads."""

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
        assert text.count(f" {kind} ") == html.count(f'<article class="{kind.lower()}">') == count > 0
    standing = [entry.message for entry in as_it_stood(found, 1, len(found)) if entry.message.from_bot]
    assert list(map(repr, standing)) == list(map(repr, lively.group.messages))
