"""While a phase lasts, buttons may come and go, but no two change places."""

from random import Random

import pytest
from msgspec.structs import replace

from bot.games import RENDERERS
from bot.render.boards import board
from bot.render.context import RenderContext
from bot.render.links import Links
from bot.render.panels import panel
from bot.render.taps import Tap
from core.rooms.model.change import Change
from core.rooms.model.options import read_options
from core.rooms.model.room import Room
from core.rooms.rules import match, membership, moves
from core.rooms.views.screens import Screens
from core.text import words_in
from tests.bot.dm_player import panel_of
from tests.bot.evening import NAMES
from tests.support.random_play import random_values
from tests.support.sweeps import long

LINKS = Links("nottingham_bot", None, has_main_app=False)
MOST_MOVES = 250


def versions(game, options, seats, rng):
    room = Room(code="K7QMXP", game_name=game, seed=str(rng.random()), options={})
    change = Change(replace(room, options=read_options(room.game, options)), 1e9)
    for person, name in enumerate(NAMES[:seats], 1):
        membership.join(change, person, name, play=True)
    match.start(change)
    for _ in range(MOST_MOVES):
        if change.room.status == "over":
            return
        yield change.room
        change = Change(change.room, 1e9)
        offered = [(p, f) for p in change.room.members for f in moves.forms_of(change.room, p) if f.game]
        person, form = rng.choice(offered)
        moves.play(change, person, form.key, random_values(form.choice, rng))


def drawn(room, person):
    """The phase, and each button's label by what the button does."""
    words = words_in("en")
    context = RenderContext(Screens(room, 1e9).of(person, words), words, LINKS)
    post = (board if person is None else panel)(RENDERERS[room.game_name], context)
    view, labels = context.screen.view, {}
    for button in (button for row in post.rows for button in row if button.callback_data):
        tap = Tap.unpack(button.callback_data)
        slot = tap.key if person is None else tap.key.rpartition(".")[0]
        labels[tap.op, slot, tap.field, tap.mark, tap.number] = button.text
    return (view.round, view.phase), labels


def assert_same_order(before, after):
    assert [before[each] for each in before if each in after] == [
        before[each] for each in after if each in before
    ]


@pytest.mark.parametrize(
    ("game", "options", "seats"),
    [
        ("sheriff", {}, 3),
        ("gnomes", {}, 3),
        *long(("sheriff", {"royal": True, "black_market": True}, 6), ("gnomes", {}, 5)),
    ],
)
@pytest.mark.parametrize("seed", [0, *long(2)])
def test_buttons_keep_their_order_through_a_random_game(game, options, seats, seed):
    last, compared = {}, 0
    for room in versions(game, options, seats, Random(seed)):
        for person in (None, *room.members):
            phase, buttons = drawn(room, person)
            if person in last and last[person][0] == phase:
                assert_same_order(last[person][1], buttons)
                compared += last[person][1] != buttons
            last[person] = phase, buttons
    assert compared > 20


async def test_the_cards_of_a_debt_keep_their_order_as_it_is_paid(evening):
    await evening.game(3)
    await evening.reach("packing")
    sheriff, (merchant, _) = await evening.cast()
    await evening.rig(
        merchant, hand=["silk", "silk"], stall=["apples"] * 2 + ["bread"] * 2 + ["chickens"], coins=1
    )
    await evening.reach("inspection")
    await evening.press(sheriff, f"🔍 Inspect {merchant.name}")
    for card in "🍎🍎":
        assert [label[0] for label in panel_of(merchant).labels] == [*"🍎🍞🐔📋☰"]
        await evening.press(merchant, card)
