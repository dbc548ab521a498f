"""What rooms, the bot and the page rely on in every game."""

from collections import Counter
from itertools import islice, pairwise
from pathlib import Path
from random import Random

import msgspec
import pytest

from core.engine import Chance, Pick, Reader
from core.games import GAMES
from core.rooms.model.events import ROOM_EVENTS
from core.text import LANGUAGES, words_in
from tests.conformance.playing import by_computers, by_timeouts, choices_now, setups, steps, style
from tests.support.button_order import Order
from tests.support.random_play import extremes, random_values
from tests.support.sweeps import long

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
LONGEST_SUBJECT = 24
"""Bytes of verb and subject that leave room for a draft in Telegram's callback data."""


@pytest.fixture(params=GAMES.values(), ids=GAMES)
def game(request):
    return request.param


def some_setups(game, count):
    """The smallest table, the largest with every option on, and a fixed sample of the rest."""
    every = setups(game)
    return [every[0], every[-1], *Random(0).sample(every, count - 2)]


def some_steps(game, games, every=1):
    for seed, setup in enumerate(some_setups(game, games)):
        for step in islice(steps(game, setup, seed, style(seed)), 0, None, every):
            yield setup, step


def viewers(setup):
    return (*range(setup.seats), None)


@pytest.mark.parametrize("games", [16, *long(128)])
def test_random_games_end_with_an_outcome_whatever_the_options(game, games):
    for seed, setup in enumerate(some_setups(game, min(games, len(setups(game))))):
        *_, before, last = steps(game, setup, seed)
        assert game.outcome(before.state) is None
        outcome = game.outcome(last.state)
        assert set(outcome.winners) <= set(range(setup.seats))
        assert (outcome.places is None) == (outcome.scores is None)
        if outcome.places:
            assert outcome.winners == tuple(seat for seat, place in enumerate(outcome.places) if place == 1)
            story = game.recap_writer.write([told.event for told in last.events if 0 in told.audience]).story
            assert game.recap_writer.places(story) == outcome.places
        assert choices_now(game, last.state, setup.seats) == []


@pytest.mark.parametrize("player", [by_timeouts, by_computers])
def test_a_game_ends_with_no_person_moving(game, player):
    for seed, setup in enumerate(some_setups(game, 12)):
        *_, last = steps(game, setup, seed, player)
        assert game.outcome(last.state) is not None


@pytest.mark.parametrize("games", [4, *long(8)])
def test_whatever_fits_a_choice_is_accepted(game, games):
    rng = Random(1)
    for setup, step in some_steps(game, games, every=3):
        for seat, choice in choices_now(game, step.state, setup.seats):
            for values in (*extremes(choice), *choice.suggestions, random_values(choice, rng)):
                after = game.play(step.state, seat, choice.fill(values), Chance("any")).state
                assert (game.timer(after) is None) == (game.outcome(after) is not None)


def test_the_same_seed_gives_the_same_game_and_another_seed_another(game):
    setup = setups(game)[0]
    first, again, other = ([step.state for step in steps(game, setup, seed)] for seed in (1, 1, 2))
    assert first == again != other


def test_a_step_leaves_the_state_before_it_untouched(game):
    played = [(step.state, msgspec.json.encode(step.state)) for _, step in some_steps(game, games=3)]
    assert all(msgspec.json.encode(state) == encoded for state, encoded in played)


def test_snapshots_and_events_round_trip(game):
    for _, step in some_steps(game, games=6):
        assert msgspec.msgpack.decode(msgspec.msgpack.encode(step.state), type=game.state_type) == step.state
        for told in step.events:
            assert type(told.event) in game.event_types
            assert msgspec.json.decode(msgspec.json.encode(told.event), type=type(told.event)) == told.event


def test_what_is_carried_to_the_next_game_survives_storage(game):
    setup = setups(game)[0]
    *_, last = steps(game, setup, 0, by_computers)
    carried = game.carry(last.state)
    stored = msgspec.json.decode(msgspec.json.encode(carried))
    fresh, reloaded = (msgspec.structs.replace(setup, carried=each) for each in (carried, stored))
    assert game.start(fresh, Chance("next")) == game.start(reloaded, Chance("next"))


def test_choices_can_be_told_apart_by_a_short_key(game):
    for setup, step in some_steps(game, games=6):
        assert list(game.choices(game.view(step.state, None))) == []
        for seat in range(setup.seats):
            choices = game.choices(game.view(step.state, seat))
            subjects = [choice.name for choice in choices]
            assert len(set(subjects)) == len(subjects)
            assert all(len(subject.encode()) <= LONGEST_SUBJECT for subject in subjects)
            assert all(choice.verb in game.verbs for choice in choices)


def test_moments_never_go_down(game):
    for seed, setup in enumerate(some_setups(game, 4)):
        offered = (choices_now(game, step.state, setup.seats) for step in steps(game, setup, seed))
        moments = [choice.moment for choices in offered for _, choice in choices if choice.moment is not None]
        assert all(earlier <= later for earlier, later in pairwise(moments))


@pytest.mark.parametrize("games", [4, *long(8)])
def test_choices_suggestions_and_options_keep_their_order_while_a_moment_lasts(game, games):
    for seed, setup in enumerate(some_setups(game, games)):
        orders = [Order() for _ in range(setup.seats)]
        for step in steps(game, setup, seed, style(seed)):
            for seat, order in enumerate(orders):
                choices = game.choices(game.view(step.state, seat))
                order.see(next((each.moment for each in choices), None), choices)
        assert [swap for order in orders for swap in order.swaps] == []


def test_rounds_count_up_from_one_and_none_follows_the_last(game):
    for seed, setup in enumerate(some_setups(game, 6)):
        rounds = [game.round(step.state) for step in steps(game, setup, seed, style(seed))]
        assert rounds[0].number == 1 < rounds[-1].number
        for before, after in pairwise(rounds):
            assert after == before if before.last else after.number >= before.number


def round_starts(game):
    for seed, setup in enumerate(some_setups(game, 8)):
        for before, step in pairwise(steps(game, setup, seed, style(seed))):
            if game.round(step.state).number > game.round(before.state).number:
                yield setup, step.state


def test_handing_a_seat_over_changes_neither_the_play_nor_what_others_see(game):
    for setup, state in round_starts(game):
        handed = game.take_over(state, 0)
        assert (game.round(handed), game.timer(handed)) == (game.round(state), game.timer(state))
        assert game.choices(game.view(handed, 0)) == game.choices(game.view(state, 0))
        assert all(game.view(handed, other) == game.view(state, other) for other in viewers(setup)[1:])


def test_a_seat_that_is_handed_over_sees_nothing_private_of_earlier_rounds(game):
    """Whatever in a view belongs to a round says so in a field called `round`."""

    def of_rounds_before(now, value):
        if isinstance(value, dict) and value.get("round", now) < now:
            return [value]
        parts = (
            value.values() if isinstance(value, dict) else value if isinstance(value, tuple | list) else ()
        )
        return [found for part in parts for found in of_rounds_before(now, part)]

    for setup, state in round_starts(game):
        now = game.round(state).number
        public = of_rounds_before(now, msgspec.to_builtins(game.view(state, None)))
        for seat in range(setup.seats):
            view = game.view(game.take_over(state, seat), seat)
            assert of_rounds_before(now, msgspec.to_builtins(view)) == public


def test_releasing_a_seat_leaves_the_game_waiting_for_the_same_thing(game):
    for _, step in some_steps(game, games=4, every=5):
        if timer := game.timer(step.state):
            released = game.release(step.state, 0, Chance("any"))
            assert game.timer(released.state) == timer
            assert all(type(told.event) in game.event_types for told in released.events)


def test_whoever_the_timer_waits_for_has_something_to_do(game):
    for setup, step in some_steps(game, games=6):
        if timer := game.timer(step.state):
            assert set(timer.awaited) <= {seat for seat, _ in choices_now(game, step.state, setup.seats)}


def test_event_types_are_not_the_rooms(game):
    tags = [kind.__struct_config__.tag for kind in (*ROOM_EVENTS, *game.event_types)]
    assert len(set(tags)) == len(tags)
    assert not any("version" in kind.__struct_fields__ for kind in game.event_types)


def test_the_manual_lists_every_verb_and_every_event_with_its_fields(game):
    page = (Path(__file__).parents[2] / "docs" / f"{game.name}.md").read_text(encoding="utf-8")
    events = [
        f"{kind.__struct_config__.tag}({', '.join(kind.__struct_fields__)})" for kind in game.event_types
    ]
    assert [name for name in (*game.verbs, *events) if f"`{name}`" not in page] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_game_its_cast_and_its_options_have_text(game, language):
    words = words_in(language)
    keys = [
        f"game-{game.name}",
        f"game-{game.name}-blurb",
        *game.taunts,
        *(f"cast-{who}" for who in game.cast),
    ]
    assert all(map(words, keys))
    assert len(game.cast) >= game.seating.most
    for option in game.options:
        labels = {option.label(value, words) for value in option.values}
        assert words(f"option-{option.name}")
        assert type(option.default) is not bool or words(f"option-{option.name}-note")
        assert len(labels) == len(option.values)


def test_every_verb_and_event_has_text_in_every_language(game):
    """Words each kind the first few times it comes up, and plays until all have."""
    rng, times = Random(2), Counter()
    # An option can take a verb away, so the last one is tried both ways.
    fullest = [
        setup for pair in {pair[1].seats: pair for pair in pairwise(setups(game))}.values() for setup in pair
    ]

    def is_due(kind):
        times[kind] += 1
        return times[kind] <= 25

    for seed in range(400):
        setup = fullest[-1 - seed // 4 % len(fullest)]
        cast = {
            seat: [Reader(words_in(language), NAMES[: setup.seats], seat) for language in LANGUAGES]
            for seat in viewers(setup)
        }
        for step in steps(game, setup, seed, style(seed)):
            for seat, readers in cast.items():
                for told in step.events:
                    if seat in told.audience and is_due(type(told.event)):
                        lines = [game.wording.event(told.event, reader) for reader in readers]
                        assert all(lines)
                        if told.audience.inverted:
                            assert lines == [game.wording.event(told.event, reader) for reader in cast[None]]
                if seed > 3 and times.keys() >= set(game.verbs):
                    continue
                view = game.view(step.state, seat)
                assert seed > 3 or all(game.wording.prompt(view, reader) for reader in readers)
                for choice in (choice for choice in game.choices(view) if is_due(choice.verb)):
                    for reader in readers:
                        assert_worded(game.wording, choice, view, reader, rng)
        if seed > 3 and len(times) == len(game.verbs) + len(game.event_types):
            break
    assert times.keys() == {*game.verbs, *game.event_types}


def assert_worded(wording, choice, view, reader, rng):
    assert wording.choice(choice, view, reader)
    for field in choice.fields:
        assert wording.field(choice, field.name, reader)
        for option in field.options if isinstance(field, Pick) else ():
            assert wording.pick(choice, field.name, option, view, reader)
    for values in (*extremes(choice), *choice.suggestions, random_values(choice, rng)):
        assert wording.move(choice.fill(values), view, reader)
        assert isinstance(wording.stakes(choice.fill(values), view, reader), str)
