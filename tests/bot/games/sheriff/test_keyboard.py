"""Whatever happens in a game, the board's keyboard holds every public move, and its alerts fit."""

from random import Random

import pytest

from bot.render.boards import board
from bot.render.context import RenderContext
from bot.render.taps import Op, read_tap
from bot.render.text import alert
from core.rooms.model.change import Change
from core.rooms.rules import moves
from core.rooms.views.screens import Screens
from core.text import words_in
from tests.bot.test_secrets import LINKS, SHERIFF, random_game

ON_THE_BOARD = {"open_market", "declare", "pass", "inspect", "stand", "meet", "pay", "take", "skip"}


@pytest.mark.parametrize(("seats", "language"), [(4, "ru"), (6, "en")])
def test_every_tap_is_a_legal_move_a_guess_or_an_alert_that_fits(seats, language):
    rng, words, played = Random(seats), words_in(language), set()
    for room, _ in random_game(seats, rng):
        if room.status == "over":
            break
        screens = Screens(room, 1e9)
        rows = board(SHERIFF, RenderContext(screens.of(None, words), words, LINKS)).rows
        taps = [read_tap(button.callback_data) for row in rows for button in row if button.callback_data]
        person = rng.choice([None, *(room.seats[seat].person for seat in room.clock.awaited), *room.members])
        context, verbs = RenderContext(screens.of(person, words), words, LINKS), set()
        for tap in (tap for tap in taps if tap.op is Op.MOVE):
            reaction = SHERIFF.read_board_tap(context, tap)
            if reaction.move:
                moves.play(Change(room, 1e9), person, *reaction.move)
                verbs.add(next(form.choice.verb for form in context.moves if form.key == reaction.move[0]))
            elif reaction.guess:
                assert person is None
            else:
                assert reaction.text
                assert tap.key.endswith("offers") or alert(reaction.text) == reaction.text
        assert verbs >= {form.choice.verb for form in context.moves} & ON_THE_BOARD
        played |= verbs
    assert played >= {"declare", "offer_pass", "accept", "reject", "ask", "pass", "inspect"}
