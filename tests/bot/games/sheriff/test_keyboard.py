"""Whatever happens in a game, the board's keyboard holds every public move, and its alerts fit."""

import re
from random import Random

import pytest

from bot.render.boards import board
from bot.render.context import RenderContext
from bot.render.panels import panel
from bot.render.posts import Post
from bot.render.taps import Op, read_tap
from bot.render.text import alert
from core.rooms.model.change import Change
from core.rooms.model.keys import parse_key
from core.rooms.rules import moves
from core.rooms.views.screens import Screens
from core.text import words_in
from tests.bot.games.sheriff.test_narration import context_for, plain
from tests.bot.render.random_games import context_of, versions
from tests.bot.test_secrets import LINKS, SHERIFF, random_game
from tests.core.games.sheriff.table import gate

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


def bags_by_place(rows):
    """Maps each row, counted from the bottom, and each twelfth of its width to the bag that a tap judges."""
    places = {}
    for height, row in enumerate(reversed(rows)):
        for twelfth in range(12):
            tap = read_tap(row[twelfth * len(row) // 12].callback_data)
            verb = tap and tap.op is Op.MOVE and parse_key(tap.key).verb
            if verb in ("pass", "inspect", "ask", "accept", "reject", "settled"):
                places[height, twelfth] = tap.field
    return places


@pytest.mark.parametrize("seats", [5, 6])
def test_no_place_on_the_keyboard_ever_means_two_bags_in_one_round(seats):
    meant, heights = {}, set()
    for room, told in random_game(seats, Random(seats)):
        rows = board(SHERIFF, context_of(room, told, None, "en")).rows
        heights |= {len(rows)} if room.state.phase == "inspection" else set()
        for place, bag in bags_by_place(rows).items():
            assert meant.setdefault((room.round, place), bag) == bag
    assert len(heights) > 2


@pytest.mark.parametrize("language", ["en", "ru"])
def test_under_the_first_verdict_of_five_the_gate_takes_five_lines_and_six_rows(language):
    game = gate(seats=5).do(2, "offer_pass", coins=3).do(0, "ask", 2, coins=8).do(2, "offer_pass", coins=5)
    context = context_for(game.do(0, "inspect", 1), language)
    summary = plain(Post(SHERIFF.board_summary(context, 1024))).split("\n")

    assert len(summary) == 5
    assert re.search("… → Ann .* 8🪙 → .* 5🪙$", summary[1])
    assert len(board(SHERIFF, context).rows) == 6


@pytest.mark.parametrize("together", [False, True])
def test_a_board_that_shares_its_chat_stays_the_same_until_the_gate(together):
    digests = {}
    for room, told in versions("sheriff", {"laps": 1, "together": together}, 3, Random(1)):
        post = board(SHERIFF, context_of(room, told, None, "en", tables=3))
        if room.state.phase in ("market", "packing", "declaring"):
            assert digests.setdefault(room.round, post.digest) == post.digest
    assert len(set(digests.values())) == 3


def test_a_bid_does_not_shift_the_verdicts_on_the_sheriffs_panel():
    heights = {}
    for room, told in versions("sheriff", {"laps": 1}, 4, Random(2)):
        if room.state.phase == "inspection":
            rows = panel(
                SHERIFF, context_of(room, told, room.seats[room.state.officers[0]].person, "en")
            ).rows
            for height, row in enumerate(reversed(rows)):
                if row[0].text.startswith("✅"):
                    assert heights.setdefault((room.round, row[0].text), height) == height
    assert len(heights) == 12


def test_the_panel_of_a_sheriff_who_follows_the_group_stays_the_same_while_the_others_prepare():
    digests = {}
    for room, told in versions("sheriff", {"laps": 1}, 4, Random(3), talk="Hm"):
        state = room.state
        if state.phase in ("packing", "declaring") or (state.phase == "market" and state.round > 1):
            context = context_of(room, told, room.seats[state.officers[0]].person, "en", group_language="en")
            if not context.moves:
                digest = panel(SHERIFF, context).digest
                assert digests.setdefault(state.round, digest) == digest
    assert len(digests) == 4
