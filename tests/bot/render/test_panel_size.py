"""A panel fits a phone, and its first words are worth a notification."""

from dataclasses import replace
from random import Random

import pytest
from markupsafe import Markup
from msgspec import structs

from bot.games import RENDERERS
from bot.render.drafts import Draft, first_copies
from bot.render.fitting import Line, Priority, fit
from bot.render.panels import panel
from bot.render.taps import Op, mark_of, read_tap
from core.engine import Pick
from core.results.achievements import achievements_of
from tests.bot.render.random_games import CODE, context_of, plain, versions
from tests.support.random_play import random_values
from tests.support.sweeps import long

SHERIFF = RENDERERS["sheriff"]
EVERY_MODULE = {"laps": 1, "royal": True, "black_market": True, "hand": 7, "seconds": 60}
LONG_REMARK = "Open it, I dare you! " * 14


def random_draft(form, rng):
    draft = Draft(key=form.key, editing=rng.randrange(len(form.fields)))
    values = random_values(form.choice, rng)
    for field in form.fields:
        value = values.get(field.name)
        if not isinstance(field, Pick):
            draft = draft.with_entry(field, value or field.least)
            continue
        for option in dict.fromkeys(value or ()):
            draft = draft.with_ticks(field, Op.TICK, mark_of(option), first_copies(value.count(option)))
    return draft


@pytest.mark.parametrize(
    ("seats", "language"), [(6, "ru"), *long((3, "en"), (4, "ru"), (5, "en"), (5, "ru"), (6, "en"))]
)
def test_every_panel_of_a_whole_game_has_at_most_16_lines_and_700_characters(seats, language):
    rng, editors, phases = Random(f"{seats}{language}"), 0, set()
    for room, told in versions("sheriff", EVERY_MODULE, seats, rng, LONG_REMARK):
        for person in rng.sample(list(room.members), 2):
            group = rng.choice([{}, {"group_title": "Friday night games", "group_language": language}])
            context = context_of(room, told, person, language, reminding=rng.random() < 0.2, **group)
            forms = [form for form in context.moves if form.fields]
            drafts = [Draft(), *(random_draft(form, rng) for form in rng.sample(forms, min(1, len(forms))))]
            for draft in drafts:
                text = plain(panel(SHERIFF, replace(context, draft=draft)))
                assert len(text.splitlines()) <= 16, text
                assert len(text) <= 700, text
                assert CODE not in text[:40], text
                assert text.endswith(CODE)
            editors += len(drafts) - 1
            phases.add(context.screen.view.phase)
    assert editors > 20
    assert phases >= {"market", "packing", "declaring", "inspection", "over"}


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_last_panel_fits_and_tells_its_readers_secret_achievement_before_any_other(language):
    *_, (room, told) = versions("sheriff", {"laps": 1}, 6, Random(1), LONG_REMARK)
    public = tuple(each.name for each in achievements_of("sheriff") if not each.hidden)
    room = structs.replace(room, earned={1: public, 2: ("comeback",)})
    context = context_of(room, told, 2, language)
    text = plain(panel(SHERIFF, context))
    assert len(text.splitlines()) <= 16, text
    assert len(text) <= 700, text
    assert f"{context.words('achievement-comeback')} · Christopher 🔒" in text
    assert context.words("achievements-private") in text


@pytest.mark.parametrize("seats", [4, 6])
def test_every_move_on_offer_has_a_button_on_the_first_page(seats):
    rng, verbs = Random(seats), set()
    for room, told in versions("sheriff", EVERY_MODULE, seats, rng):
        context = context_of(room, told, rng.choice(list(room.members)), "en")
        taps = [read_tap(button.callback_data) for row in panel(SHERIFF, context).rows for button in row]
        assert {form.key for form in context.moves} <= {tap.key for tap in taps if tap}
        verbs |= {form.verb for form in context.moves}
    assert verbs >= {"accept", "reject", "ask", "meet", "withdraw", "offer_inspect"}


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_panel_of_gnomes_starts_with_the_move_or_the_wait_and_ends_with_its_table(language):
    rng, due = Random(language), 0
    for (room, told), _ in zip(versions("gnomes", {}, 3, rng), range(60), strict=False):
        context = context_of(room, told, rng.choice(list(room.members)), language)
        text = plain(panel(RENDERERS["gnomes"], context))
        if RENDERERS["gnomes"].to_move(context):
            due += 1
            assert text.startswith(context.words("bot-your-move"))
        else:
            assert text.startswith(("⏳", "🏁"))
        assert (CODE in text[:40], text.endswith(CODE)) == (False, True)
    assert due > 5


def test_the_least_needed_lines_give_way_and_the_rest_keep_their_order():
    filler = [Line(f"filler {number}", Priority.LOW) for number in range(20)]
    too_long = Line("x" * 700, Priority.HIGH)
    shown = fit([Line(Markup("<b>first</b>"), Priority.REQUIRED)], [too_long, *filler], [Line("last")])
    assert [line.text for line in shown] == ["<b>first</b>", *(line.text for line in filler[:14]), "last"]


def test_spare_room_separates_the_sections():
    assert [line.text for line in fit([Line("one")], [], [Line(""), Line("two")])] == ["one", "", "two"]
