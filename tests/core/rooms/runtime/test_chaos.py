"""People come and go and press anything at all, while time passes."""

from collections import defaultdict
from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from core.engine.errors import Conflict, Forbidden
from core.games import GAMES
from core.rooms.model.change import Change, heard_by
from core.rooms.model.options import read_options
from core.rooms.model.room import Room
from core.rooms.rules import computers, match, membership, moves
from core.rooms.runtime import serialization
from core.rooms.views.presenter import Presenter
from core.rooms.views.screens import Screens
from core.storage.journal import Snapshot
from core.text import words_in
from tests.support.button_order import Order
from tests.support.random_play import random_values
from tests.support.sweeps import long

WORDS = words_in("ru")


def do_something_at_random(change, rng, screens):
    room, luck = change.room, rng.random()
    if luck < 0.04 or not room.members:
        if (person := rng.randrange(1, 30)) not in room.members:
            with suppress(Conflict, Forbidden):
                membership.join(change, person, "Ann", play=luck < 0.03)
    elif luck < 0.08 and room.status == "playing":
        match.time_out(change)
    elif luck < 0.5 and room.status == "playing":
        computers.take_turn(change)
    else:
        person = rng.choice(list(room.members))
        forms = screens.of(person, WORDS).choices
        in_the_game = [form for form in forms if form.game or form.ahead or form.verb in ("guess", "resume")]
        calm = room.running and rng.random() < 0.93
        if not calm or in_the_game:
            form = rng.choice(in_the_game if calm else forms)
            moves.play(change, person, form.key, random_values(form, rng))
            assert form.key not in [each.key for each in moves.forms_of(change.room, person)]


def changes(game, seed):
    rng = Random(seed)
    room = Room(code="K7QMXP", game_name=game, seed=str(seed), options=read_options(GAMES[game], {}))
    screens = Screens(room, 0)
    for now in range(700):
        change = Change(room, now)
        do_something_at_random(change, rng, screens)
        room, screens = change.room, Screens(change.room, 0, before=screens)
        yield change, screens


@pytest.mark.parametrize("seed", [0, *long(1, 2, 3)])
@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_offered_works_once_and_leaves_a_sound_room(game, seed):
    for change, screens in changes(game, seed):
        room = change.room
        assert (room.host in room.members) == bool(room.members)
        assert len(room.seats) <= room.game.seating.most
        assert len({holder.character for holder in room.seats}) == len(room.seats)
        assert len({member.name for member in room.members.values()}) == len(room.members)
        assert not room.running or all(
            holder.computer or holder.person in room.members for holder in room.seats
        )

        seated = [
            each
            for holder in room.seats
            for each in (holder.person, holder.successor, holder.displaced)
            if each
        ]
        assert len(set(seated)) == len(seated)
        assert all(holder.computer for holder in room.seats if holder.successor)

        entry = serialization.entry_for(change)
        stored = serialization.read_room(
            Snapshot(
                code=room.code, game=game, version=room.version, format=entry.format, snapshot=entry.snapshot
            )
        )
        # JSON has no tuples, and these two are stored as plain JSON.
        assert replace(stored, preselections={}, carried=None) == replace(
            room, preselections={}, carried=None
        )
        assert [told for _, told in serialization.read_events(room, [(0, entry.events)])] == change.told

        for person in (*room.members, None):
            screen = screens.of(person, WORDS)
            assert screen == Screens(room, 0).of(person, WORDS)
            assert screen.choices == tuple(moves.forms_of(room, person))
            presenter = Presenter(screen, WORDS)
            assert all(presenter.event(event) for _, event in heard_by(change.events, person))
            assert all(map(presenter.title, screen.menu))
            assert all(presenter.takeovers())


@pytest.mark.parametrize("seed", [0, *long(1, 2, 3)])
@pytest.mark.parametrize("game", GAMES)
def test_the_menu_keeps_its_order_while_the_rooms_status_lasts(game, seed):
    orders = defaultdict(Order)
    for change, screens in changes(game, seed):
        room = change.room
        for person in room.members:
            menu = [form.choice for form in screens.of(person, WORDS).menu]
            orders[person].see((room.match, room.status), menu)
    assert [swap for order in orders.values() for swap in order.swaps] == []
