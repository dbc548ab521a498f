"""The shared controls and the base renderer, tried on the g'nomes without their own renderer."""

from random import Random

import pytest

from bot.games import RENDERERS
from bot.render.renderer import Renderer
from bot.render.taps import Op, Tap
from tests.bot.dm_player import has_turn, panel_of
from tests.bot.evening import code_on


class OnTheBoard(Renderer):
    def typed_move(self, context, text, replied_to):
        form = context.screen.form("narrate")
        return form and (form, {"line": text})

    def board_buttons(self, controls):
        moment = controls.context.screen.view.moment
        return [controls.act("Pass", "pass", moment), controls.act("Vent", "vent", moment)]


@pytest.fixture
async def gnomes(evening, monkeypatch):
    monkeypatch.setitem(RENDERERS, "gnomes", OnTheBoard("a game without templates", command="gnomes"))
    ann, bob, cy = await evening.gather(3)
    await evening.send(ann, "/gnomes", evening.group)
    evening.code = code_on(evening.group.last)
    for player in (ann, bob, cy):
        await evening.press(player, "Join", evening.group)
    await evening.press(ann, "Start", evening.group)
    return sorted(evening.players, key=has_turn, reverse=True)


async def test_random_presses_move_a_game_along_through_every_kind_of_control(evening, gnomes):
    rng, used, began = Random(1), set(), (await evening.room()).version
    for _ in range(70):
        editing = [player for player in gnomes if panel_of(player).button("Back")]
        player = next(iter(editing or filter(has_turn, gnomes)), None)
        if player is None:
            break
        taps = {
            button.data: button
            for button in panel_of(player).buttons
            if button.data and "Menu" not in button.label
        }
        data = rng.choice(list(taps))
        answer = await evening.press(player, taps[data])
        assert not answer.text or "at least" in answer.text or "No more than" in answer.text
        used.add(Tap.unpack(data).op)

    assert {Op.PLAY, Op.OPEN, Op.TICK} <= used
    assert (await evening.room()).version > began + 5


async def test_a_button_on_the_board_acts_for_whoever_taps_it_and_a_reply_narrates(evening, gnomes):
    active, idle, _ = gnomes
    assert "another player" in (await evening.press(idle, "Pass", evening.group)).text

    button = evening.group.button("Pass")
    await evening.press(active, button)
    assert not has_turn(active)
    active.reply(evening.group.last, "I nap in the teapot")
    await evening.quiet()
    assert "I nap in the teapot" in evening.group.last.text
    assert not (await evening.room()).chat


async def test_a_board_button_that_needs_more_opens_its_form_in_private(evening, gnomes):
    active, *_ = gnomes
    await evening.press(active, "Vent", evening.group)
    await evening.press(active, "4 dice")
    await evening.press(active, "Your curse")
    await evening.send(active, "A plague on this boiler")
    await evening.press(active, panel_of(active).buttons[-2])

    assert "A plague on this boiler" in evening.group.last.text
    assert not (await evening.room()).chat
