"""Plays Sheriff in a DM by reading the panel and pressing its buttons, in any language.

`QUICK_TIMING` takes the waits out of the bot's budgets, and the fixture `quick_bot` those out of aiogram.
"""

import ssl
from functools import cache
from types import SimpleNamespace

import pytest
from aiogram.client.session.aiohttp import AiohttpSession

from bot.render.taps import Op, Tap, values_mark
from bot.timing import Timing
from core.rooms.model.keys import parse_key

QUICK_TIMING = Timing(
    budget_second=0.0005,
    replaced_board_seconds=0.03,
    arrival_seconds=60,
    slow_call_seconds=60,
    lull_seconds=0,
    picture_view_seconds=0,
    picture_seconds=60,
)

_trusting = cache(ssl.create_default_context)
"""Each of aiogram's sessions would read every root certificate again."""


@pytest.fixture
def quick_bot(monkeypatch):
    async def close(session):
        # aiogram waits a quarter of a second for TLS to wind down, and there is none here.
        if session._session:
            await session._session.close()

    monkeypatch.setattr(
        "aiogram.client.session.aiohttp.ssl", SimpleNamespace(create_default_context=_trusting)
    )
    monkeypatch.setattr(AiohttpSession, "close", close)


def panel_of(person):
    return next((message for message in reversed(person.dm.messages) if message.buttons), None)


def move_button(person, verb, about=None, **values):
    """The panel's button that plays or opens this verb, whatever its label, or None.

    `about` is the form's subject, such as a bag's seat. With `values`, it is the button that plays them.
    """
    for button in panel_of(person).buttons:
        tap = Tap.unpack(button.data) if button.data else None
        if tap is None or tap.op not in (Op.PLAY, Op.OPEN):
            continue
        named = tap.key.split(".")[2:-1]
        same_form = named[:1] == [verb] and (about is None or named[1:2] == [str(about)])
        if same_form and (not values or tap.mark == values_mark(values)):
            return button
    return None


def has_form(person, verb):
    """Whether any button of the panel belongs to a form with this verb."""
    return any(
        parse_key(Tap.unpack(each.data).key).verb == verb for each in panel_of(person).buttons if each.data
    )


def has_turn(person):
    panel = panel_of(person)
    return panel is not None and ("👉" in panel.text or "⏰" in panel.text)


def is_over(person):
    panel = panel_of(person)
    return panel is not None and "🏁" in panel.text


async def play_turn(person, rng=None):
    """Makes one move if the panel asks for one, and waits for the panel to change. With `rng`, any move."""
    if not has_turn(person):
        return False
    panel = panel_of(person)
    before = repr(panel)
    taps = [(button, Tap.unpack(button.data)) for button in panel.buttons if button.data]
    moves = [
        button
        for button, tap in taps
        if tap.op is Op.PLAY and parse_key(tap.key).verb not in ("withdraw", "reject")
    ]
    moves = moves or [button for button, tap in taps if tap.op is Op.SUBMIT]
    await person.press(rng.choice(moves) if rng else moves[0])
    await person.dm.until(lambda: repr(panel_of(person)) != before, "the panel to change")
    return True


async def play_to_the_end(person, within=60):
    """Run it as a task while the others play."""
    while True:
        await person.dm.until(lambda: has_turn(person) or is_over(person), "a turn", within=within)
        if is_over(person):
            return
        await play_turn(person)
