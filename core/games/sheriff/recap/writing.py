"""Builds the record of a finished game: its ledger, its awards, and the counts for people's statistics."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import asdict

from core.engine import Event, GameRecord, Grudge, Rate, RecapWriter, Seat, SeatCounts
from core.games.sheriff.model.events import Revealed, Scored
from core.games.sheriff.model.goods import search, value
from core.games.sheriff.model.reports import Verdict
from core.games.sheriff.recap.achievements import ACHIEVEMENTS
from core.games.sheriff.recap.ledger import Award, Entry, Ledger, bribe
from core.games.sheriff.rules import scoring


def _write(events: Sequence[Event]) -> GameRecord:
    [scores] = [event.scores for event in events if isinstance(event, Scored)]
    [reveal] = [event.reveal for event in events if isinstance(event, Revealed)]
    seat_counts, grudges = [], []
    for bag in reveal.bags:
        seat_counts.append(SeatCounts(bag.round, bag.merchant, {"bags": 1}))
        if bag.favour in ("kept", "broken"):
            counts = {"favours": 1, "favours_kept": int(bag.favour == "kept")}
            seat_counts.append(SeatCounts(bag.round, bag.judges[0], counts))
        if not bag.honest:
            seat_counts.append(
                SeatCounts(bag.round, bag.merchant, {"lies": 1, "got_away": int(not bag.opened)})
            )
            for judge in bag.judges:
                seat_counts.append(
                    SeatCounts(bag.round, judge, {"lies_faced": 1, "catches": int(bag.opened)})
                )
                loser, winner = (bag.merchant, judge) if bag.opened else (judge, bag.merchant)
                grudges.append(Grudge(bag.round, loser, winner))
    ledger = Ledger(scores=scores, awards=tuple(_awards(reveal.bags)), **asdict(reveal))
    return GameRecord(ledger, seat_counts, grudges)


def _awards(bags: Sequence[Verdict]) -> Iterator[Award]:
    slipped = [(bag, search(bag.cards, bag.declared.good)) for bag in bags if not (bag.honest or bag.opened)]
    yield from _best(
        Award("boldest_bluff", bag.merchant, value(found.seized), bag.round) for bag, found in slipped
    )
    yield from _best(
        Award("worst_bribe", bag.judges[0], found.fine - bribe(bag), bag.round)
        for bag, found in slipped
        if bag.deal
    )
    yield from _most("most_wronged", (bag.merchant for bag in bags if bag.honest and bag.opened))
    yield from _most(
        "sharpest_eye", (judge for bag in bags if bag.opened and not bag.honest for judge in bag.judges)
    )
    cheated = (bag for bag in bags if Entry(bag).unkept)
    yield from _most("empty_promises", (bag.merchant for bag in cheated))


def _best(candidates: Iterable[Award]) -> list[Award]:
    """Returns the first award with the greatest amount, or none if no amount is positive."""
    earned = [award for award in candidates if award.amount > 0]
    return [max(earned, key=lambda award: award.amount)] if earned else []


def _most(kind: str, seats: Iterable[Seat]) -> list[Award]:
    return _best(Award(kind, seat, times) for seat, times in Counter(seats).items())


RECAP_WRITER = RecapWriter(
    write=_write,
    story_type=Ledger,
    rates=(
        Rate("lying", "lies", "bags"),
        Rate("getting_away", "got_away", "lies"),
        Rate("catching", "catches", "lies_faced"),
        Rate("keeping_favours", "favours_kept", "favours"),
    ),
    places=lambda ledger: scoring.places(ledger.scores, ledger.stalls),
    deciding=frozenset({"pack", "declare", "pass", "inspect", "accept"}),
    achievements=ACHIEVEMENTS,
)
