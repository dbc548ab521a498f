"""Writes a finished meeting's record from its last event."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from core.engine import Event, GameRecord, RecapWriter, Seat, SeatCounts
from core.games.gnomes.model import events as e
from core.games.gnomes.model.dice import BEST, TOO_MANY
from core.games.gnomes.model.orders import Coffee
from core.games.gnomes.model.tables import PRICES
from core.games.gnomes.model.tale import Tale, TaleTold
from core.games.gnomes.recap.achievements import ACHIEVEMENTS


def write(last_step: Sequence[Event]) -> GameRecord:
    [tale] = (event.tale for event in last_step if isinstance(event, TaleTold))
    counts: defaultdict[tuple[int, Seat], Counter[str]] = defaultdict(Counter)
    for number, events in enumerate(tale.rounds, 1):
        for event in events:
            for seat, name, count in _counted(event):
                counts[number, seat][name] += count
    return GameRecord(tale, [SeatCounts(*key, dict(counted)) for key, counted in counts.items()])


def _counted(event: e.Happening) -> Iterator[tuple[Seat, str, int]]:
    if isinstance(event, e.Spoken) and event.line and event.seat is not None:
        yield event.seat, "told", 1
    match event:
        case e.Sold(seat, coins) if coins:
            yield from ((seat, "sold", 1), (seat, "coins", coins))
            if coins == PRICES[BEST]:
                yield seat, "full_price", 1
        case e.DiceGiven(seat) | e.DiceTaken(seat):
            yield seat, "helped", 1
        case e.Shifted(seat):
            yield seat, "shifted", 1
        case e.EvilBanished(seat):
            yield seat, "banished", 1
        case e.RollSettled(seat) if event.result == TOO_MANY:
            yield seat, "overdone", 1
        case e.CoffeeNamed(seat):
            yield seat, "named", 1


def _typed_by(tale: Tale, seat: Seat) -> Iterator[str]:
    for event in tale.events:
        match event:
            case e.Narrated() | e.Shifted() | e.Bonded() if event.seat == seat and event.line:
                yield event.line
            case e.Nicknamed(author, name) | e.CoffeeNamed(author, Coffee(name)) if (
                author == seat and name.typed
            ):
                yield name.typed


def _places(tale: Tale) -> tuple[int, ...]:
    return tuple(1 for part in tale.cast for _ in part.seats)


RECAP_WRITER = RecapWriter(
    write=write,
    story_type=Tale,
    rates=(),
    places=_places,
    deciding=frozenset({"forage", "build", "retune", "brew", "fight", "vent", "manage", "pass", "sell"}),
    achievements=ACHIEVEMENTS,
    typed_by=_typed_by,
    in_first_format=False,
)
