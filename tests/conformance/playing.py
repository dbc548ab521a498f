"""Plays whole games of any kind without a room, in several styles."""

from itertools import count, product
from random import Random

from core.engine import LEVELS, Chance, Mind, Number, Setup
from tests.support.random_play import extremes, random_values

MOST_STEPS = 20_000


def setups(game):
    """Every number of seats with every combination of options."""
    names = [option.name for option in game.options]
    return [
        Setup(seats, dict(zip(names, values, strict=True)))
        for seats in range(game.seating.least, game.seating.most + 1)
        for values in product(*(option.values for option in game.options))
    ]


def choices_now(game, state, seats):
    public = game.public_view(state)
    return [
        (seat, choice)
        for seat in range(seats)
        for choice in game.choices(game.own_view(public, state, seat))
        if not choice.ahead
    ]


def at_random(game, state, seats, rng, chance):
    if rng.random() < 0.03 or not (offered := choices_now(game, state, seats)):
        return game.time_out(state, chance)
    seat, choice = rng.choice(offered)
    return game.play(state, seat, choice.fill(random_values(choice, rng)), chance)


def greedily(game, state, seats, rng, chance):
    """Takes as much as a form allows, and little else, which finds out what happens when things run out."""
    seat = rng.choice(game.timer(state).awaited or [None])
    choices = [choice for choice in game.choices(game.view(state, seat)) if not choice.ahead]
    if not choices or rng.random() < 0.05:
        return at_random(game, state, seats, rng, chance)
    return game.play(state, seat, choices[0].fill(extremes(choices[0])[1]), chance)


def lavishly(game, state, seats, rng, chance):
    """Names the largest sum and as little else as it may, which finds out what an empty purse leads to."""
    seat, choice = rng.choice(choices_now(game, state, seats))
    least, most = extremes(choice)
    sums = {field.name: most[field.name] for field in choice.fields if isinstance(field, Number)}
    return game.play(state, seat, choice.fill(least | sums), chance)


def by_timeouts(game, state, _seats, _rng, chance):
    return game.time_out(state, chance)


def by_computers(game, state, seats, rng, chance):
    for seat in rng.sample(range(seats), seats):
        mind = Mind(LEVELS[seat % len(LEVELS)], game.cast[seat])
        if move := game.checked_advice(game.view(state, seat), mind, chance):
            return game.play(state, seat, move, chance)
    raise AssertionError("every computer waits for another")


def erratically(game, state, seats, rng, chance):
    """Mostly as computers would, which gets to what random moves seldom reach, such as a cup to sell."""
    return (at_random if rng.random() < 0.3 else by_computers)(game, state, seats, rng, chance)


def style(number):
    """Cycles through the styles of play, which together reach a game's rare cases."""
    return (at_random, greedily, erratically, lavishly)[number % 4]


def steps(game, setup, seed, player=at_random):
    """Each step of one whole game."""
    rng = Random(seed)
    step = game.start(setup, Chance(f"{seed}"))
    for number in count():
        yield step
        if game.timer(step.state) is None:
            return
        assert number < MOST_STEPS, "the game does not end"
        step = player(game, step.state, setup.seats, rng, Chance(f"{seed}:{number}"))
