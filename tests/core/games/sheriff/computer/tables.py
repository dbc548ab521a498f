from dataclasses import replace
from statistics import mean
from types import SimpleNamespace

from msgspec import structs

from core.arena import plan
from core.arena.trials import Trial
from core.engine import Chance, Mind
from core.games.sheriff import SHERIFF
from core.games.sheriff.model.archive import every_case
from core.games.sheriff.model.view import Sighting

READERS = ("easy", "normal", "reader")
READER = replace(SHERIFF, advise=SHERIFF.baselines["reader"][0])


def liveliness(states):
    """What makes a table fun to sit at, from the last states of some games."""
    bags = [bag for state in states for bag in SHERIFF.view(state, None).history]
    priced = [bag for bag in bags if bag.asked]
    deals = sum(len({case.round for case in every_case(state) if case.deal}) for state in states)
    return SimpleNamespace(
        lies=mean(bag.fine > 0 for bag in bags),
        lies_by_size={
            size: mean(bag.fine > 0 for bag in bags if bag.count == size)
            for size in {bag.count for bag in bags}
        },
        opened=mean(bag.opened for bag in bags),
        deals=deals / sum(state.round for state in states),
        price=mean(bag.asked for bag in priced),
        met=mean(bag.bribe >= bag.asked for bag in priced),
    )


def advice(game, seat, level="reader", character="marian", *, seed=0, history=(), people=(), **mind):
    """`history` comes before the bags that the game has really seen.

    The level "reader" is `hard` at a table that it has decided to read.
    """
    view = game.view(seat)
    view = structs.replace(view, history=(*history, *view.history))
    mind = Mind("hard" if level == "reader" else level, character, frozenset(people), **mind)
    return (READER if level == "reader" else SHERIFF).checked_advice(view, mind, Chance(str(seed)))


def advices(game, seat, *who, **mind):
    """What the same player does with different luck."""
    return [advice(game, seat, *who, seed=seed, **mind) for seed in range(60)]


def share(moves, *verbs):
    return mean(move.verb in verbs for move in moves)


def seen(merchant, judge, *, count=3, fine=0, bribe=0, promised=0, asked=0, opened=False):
    return Sighting(merchant, (judge,), count, fine, bribe, promised, asked, opened, hired=False)


def matchup(player, against, seats, *options):
    (only,) = plan("sheriff", [player], [against], [str(seats)], options)
    return only


def endings(level, seats, games):
    table = matchup(level, level, seats)
    return [list(Trial(table, 0, deal * seats).states())[-1] for deal in range(games)]
