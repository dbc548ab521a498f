"""The two or three sensible things that a g'nome could do with a turn."""

from collections.abc import Iterator
from zlib import crc32

from core.engine import Move
from core.games.gnomes.model.cafe import without
from core.games.gnomes.model.orders import Order
from core.games.gnomes.model.state import Gnome, Meeting
from core.games.gnomes.model.tables import BUILD_COST, VENT_REACH
from core.games.gnomes.views import suggestions
from core.games.gnomes.views.recipes import gap
from core.games.gnomes.views.suggestions import BEST_POOL, HANDY

MOST_SHOWN = 3
CROWDED_POOL = 8
"""From this many dice on, a roll is more likely than not to overdo it."""
FIGHTING_POOL = 3
BREWING_POOL = 4
PLENTY = 2 * BUILD_COST


def shown(meeting: Meeting, gnome: Gnome) -> list[Move]:
    """Returns the turn's plans in an order that says nothing of their worth, and that lasts all turn."""

    def place(move: Move) -> int:
        return crc32(f"{meeting.first_question} {meeting.round} {move.verb} {move.values}".encode()) % 1009

    return sorted(ranked(meeting, gnome), key=place)


def ranked(meeting: Meeting, gnome: Gnome) -> list[Move]:
    """Returns the turn's plans, the best first."""
    assert meeting.order
    urgent, useful = (list(each(meeting, gnome, meeting.order)) for each in (_urgent_jobs, _spare_jobs))
    if urgent and meeting.rounds_left == 1:
        # Anything else would lose the order.
        return urgent[:MOST_SHOWN]
    fights = [Move("fight", values=values) for values in suggestions.fights(meeting)]
    # One success is all that a brew needs, so a brewer who is about to brew is safer with fewer dice.
    brews = bool(urgent) and gnome.role == "brewer"
    rests = list(_rests(gnome.pool, BREWING_POOL if brews else BEST_POOL, may_pass=not urgent))
    if gnome.pool >= CROWDED_POOL:
        return rests
    work = [*urgent[:1], *fights[: gnome.pool >= FIGHTING_POOL], *urgent[1:], *useful][: MOST_SHOWN - 1]
    if work and meeting.cup_matches and meeting.scenario != "rush":
        # With only three sales to make, a good pool for this one is worth more than any stock.
        return [rests[0], *work]
    if len(work) > 1 and abs(gnome.pool - BEST_POOL) <= 1:
        # With such a pool, a turn spent on it would be wasted.
        return work
    return [*work, *rests[: 1 if work else 2]]


def _urgent_jobs(meeting: Meeting, gnome: Gnome, order: Order) -> Iterator[Move]:
    """Yields the role's own actions that bring the order nearer."""
    cafe = meeting.cafe
    if meeting.cup_matches:
        return
    match gnome.role:
        case "forager" if gap(cafe, order):
            yield from (Move("forage", values=values) for values in suggestions.forages(cafe, order))
        case "tinkerer":
            yield from (Move("retune", values=values) for values in suggestions.retunings(cafe, order))
            if len(cafe.materials) >= BUILD_COST:
                yield from map(_build, suggestions.needed_machines(cafe, order))
        case "brewer" if not gap(cafe, order):
            yield from (Move("brew", values=values) for values in suggestions.brews(cafe, order))


def _spare_jobs(meeting: Meeting, gnome: Gnome, order: Order) -> Iterator[Move]:
    """Yields the role's own actions that prepare for later orders."""
    cafe = meeting.cafe
    if gnome.role == "forager" and (meeting.cup_matches or not gap(cafe, order)):
        yield from (Move("forage", values=values) for values in suggestions.forages(cafe, order))
    if gnome.role == "tinkerer" and len(cafe.materials) >= PLENTY:
        needed = () if meeting.cup_matches else suggestions.needed_machines(cafe, order)
        yield from map(_build, without(HANDY, [*cafe.shelf("machines"), *needed]))


def _build(kind: str) -> Move:
    return Move("build", values={"machine": (kind,)})


def _rests(pool: int, aim: int, *, may_pass: bool) -> Iterator[Move]:
    """Yields two ways to get the pool ready for a later roll: the likeliest, and the next best."""
    within_reach = range(max(1, pool - VENT_REACH), pool + VENT_REACH + 1)
    sizes = (size for size in within_reach if may_pass or size != pool)
    for size in sorted(sizes, key=lambda size: abs(size - aim))[:2]:
        yield Move("pass") if size == pool else Move("vent", values={"pool": (size,)})
