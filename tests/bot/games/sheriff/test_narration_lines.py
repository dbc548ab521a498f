import re
from collections import Counter

import pytest
from fluent.syntax import ast, parse

from bot.games.sheriff.narration.lines import LEADS, QUIPS, choose_lines
from core.games.sheriff.model.view import Sighting
from core.text import LANGUAGES
from core.text.catalogue import FOLDER
from tests.core.games.sheriff.table import random_game

ALIKE = {
    "caught": {"opened": True, "fine": 4},
    "honest": {"opened": True},
    "deal": {"dealt": True, "fine": 4},
    "passed": {},
    "slipped": {"fine": 4},
    "late": {"timed_out": True},
}
CAUGHT, HONEST, DEAL, PASSED, SLIPPED, _ = ALIKE.values()


def bag(merchant=1, judge=0, **facts):
    usual = {"count": 3, "fine": 0, "bribe": 0, "promised": 0, "asked": 0, "opened": False, "hired": False}
    return Sighting(merchant, (judge,), **usual | facts)


def texts(language):
    source = (FOLDER / language / "sheriff/story.ftl").read_text(encoding="utf-8")
    entries = [entry for entry in parse(source).body if isinstance(entry, ast.Message)]
    return {entry.id.name: source[entry.value.span.start : entry.value.span.end] for entry in entries}


SITUATIONS = {
    "caught-favour": [bag(**CAUGHT, favour="broken")],
    "caught-hired": [bag(**CAUGHT, hired=True, bribe=3)],
    "caught-streak": [bag(**SLIPPED), bag(**DEAL), bag(2), bag(**CAUGHT)],
    "caught-fall": [bag(), bag(**HONEST), bag(**CAUGHT)],
    "caught-again": [bag(**CAUGHT), bag(**CAUGHT)],
    "caught-haul": [bag(opened=True, fine=12)],
    "caught-bribe": [bag(**CAUGHT, promised=1)],
    "caught-revenge": [bag(0, 1, **HONEST), bag(**CAUGHT)],
    "caught-first": [bag(2, **HONEST), bag(**CAUGHT)],
    "honest-favour": [bag(**HONEST, favour="broken")],
    "honest-hired": [bag(**HONEST, hired=True)],
    "honest-twice": [bag(**HONEST), bag(**HONEST)],
    "honest-bribe": [bag(**HONEST, bribe=5)],
    "honest-streak": [bag(3, **HONEST), bag(2, **HONEST), bag(4), bag(**HONEST)],
    "honest-full": [bag(**HONEST, count=5)],
    "honest-reformed": [bag(**SLIPPED), bag(**HONEST)],
    "deal-favour": [bag(**DEAL, favour="broken")],
    "deal-promise": [bag(**DEAL, promise_broken=True)],
    "deal-honest": [bag(dealt=True)],
    "deal-regular": [bag(**DEAL), bag(**DEAL)],
    "passed-favour": [bag(favour="kept")],
    "passed-streak": [bag(), bag(), bag()],
    "slipped-favour": [bag(**SLIPPED, favour="kept")],
    "slipped-streak": [bag(**SLIPPED)] * 3,
    "slipped-haul": [bag(fine=12)],
}


def situation(history):
    return re.fullmatch(r"sheriff-story-(.+)-\d+", choose_lines(history, 1)[-1].quip)[1]


@pytest.mark.parametrize("expected", SITUATIONS)
def test_the_quip_suits_what_happened_and_who_did_it_before(expected):
    assert situation(SITUATIONS[expected]) == expected


@pytest.mark.parametrize(
    ("history", "kind"),
    [
        ([bag(judge=2, **HONEST), bag(**HONEST)], "honest"),
        ([bag(2, **DEAL), bag(**DEAL)], "deal"),
        ([bag(**SLIPPED)] * 4, "slipped"),
        ([bag(**SLIPPED), bag(), bag(**SLIPPED), bag(**SLIPPED)], "slipped"),
        ([bag(2, **CAUGHT), bag(**SLIPPED), bag(), bag(), bag(**CAUGHT)], "caught"),
    ],
)
def test_a_quip_does_not_claim_a_past_that_was_otherwise(history, kind):
    assert situation(history) == kind


@pytest.mark.parametrize("kind", ALIKE)
def test_sixty_bags_that_end_alike_get_sixty_lines_and_every_quip_before_any_returns(kind):
    history = [bag(at % 5, (at + 1) % 5, round=at, **ALIKE[kind]) for at in range(60)]
    lines = choose_lines(history, 1)

    assert {line.kind for line in lines} == {kind}
    assert len(set(lines)) == 60
    assert QUIPS[kind] >= 12
    assert len({line.quip for line in lines[: QUIPS[kind]]}) == QUIPS[kind]


@pytest.mark.parametrize("seats", [3, 5, 6])
def test_a_whole_game_repeats_no_line_and_later_bags_change_no_earlier_one(seats):
    *_, game = random_game(seats, seed=seats, laps=3)
    history = game.view().history
    lines = choose_lines(history, 1)

    occasions = {(bag.round, None if bag.timed_out else bag.merchant) for bag in history}
    assert len(set(lines)) == len(occasions) > 10
    assert all(choose_lines(history[:end], 1) == lines[:end] for end in range(0, len(history), 7))


def test_a_rematch_that_goes_the_same_way_is_told_in_other_words():
    history = [bag(seat) for seat in range(1, 5)]
    assert choose_lines(history, 1) != choose_lines(history, 2)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_catalogue_has_exactly_the_lines_that_can_be_chosen_and_no_two_are_the_same(language):
    lines = {key: text for key, text in texts(language).items() if key[-1].isdigit()}
    counts = QUIPS | {f"{kind}-lead": LEADS for kind in QUIPS} | dict.fromkeys(SITUATIONS, 2)

    assert lines.keys() == {
        f"sheriff-story-{key}-{number + 1}" for key, count in counts.items() for number in range(count)
    }
    assert [text for text, times in Counter(lines.values()).items() if times > 1] == []


def test_no_russian_name_is_the_subject_of_a_verb_in_the_past_tense_which_has_a_gender():
    past = r"\$(merchant|sheriff|judges|rival) } (не |уже |снова )?\w+(л|ла|лся|лась)\b"
    assert [key for key, text in texts("ru").items() if re.search(past, text)] == []
