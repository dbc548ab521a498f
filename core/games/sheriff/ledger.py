"""The ledger of lies: every bag of a finished game, the awards, and what goes into people's statistics."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from msgspec import Struct
from msgspec.structs import asdict

from core.engine import Chronicle, Chronicler, Event, Rate, Seat
from core.games.sheriff.black_market import price
from core.games.sheriff.events import Revealed, Scored
from core.games.sheriff.goods import Cards, search, value, without
from core.games.sheriff.state import Split, Trade
from core.games.sheriff.view import Score, Verdict


class Award(Struct, frozen=True):
    """Its title is the message `sheriff-award-KIND`, and `sheriff-award-KIND-why` tells the deed."""

    kind: str
    seat: Seat
    amount: int
    round: int | None = None


class Entry(Struct, frozen=True):
    """A bag, and what can be read off it."""

    bag: Verdict

    @property
    def fate(self) -> str:
        if self.bag.opened:
            return "honest" if self.bag.honest else "caught"
        return "passed" if self.bag.honest else "fooled"

    @property
    def unkept(self) -> Cards:
        """What was promised from the bag and was not in it."""
        return without(self.bag.deal.promised, self.bag.handed) if self.bag.deal else ()

    @property
    def takings(self) -> dict[Seat, int]:
        """The points that each seat won or lost by it. What two deputies get goes to their booty."""
        bag = self.bag
        points = Counter({bag.merchant: value(bag.kept + bag.handed)})
        payments = [(debt.payer, debt.payees, debt.coins + value(debt.cards)) for debt in bag.debts]
        if bag.deal:
            payments.append((bag.deal.author, bag.judges, bribe(bag)))
        for payer, payees, paid in payments:
            points[payer] -= paid
            if len(payees) == 1:
                points[payees[0]] += paid
        return {seat: sum_ for seat, sum_ in points.items() if sum_ or seat == bag.merchant}


class Gain(Struct, frozen=True):
    """What a seat got after a round's bags: an order for the cards `given`, or a share of the booty."""

    seat: Seat
    coins: int
    cards: Cards
    given: Cards = ()

    @property
    def points(self) -> int:
        return self.coins + value(self.cards) - value(self.given)


class Ledger(Struct, frozen=True):
    """No hand is in it."""

    scores: tuple[Score, ...]
    stalls: tuple[Cards, ...]
    bags: tuple[Verdict, ...]
    wealth: tuple[tuple[int, ...], ...]
    """For each round, every seat's score had the game ended there."""
    trades: tuple[Trade, ...]
    splits: tuple[Split, ...]
    awards: tuple[Award, ...]

    def trades_in(self, round_: int) -> list[Gain]:
        trades = (trade for trade in self.trades if trade.round == round_)
        return [Gain(trade.seat, 0, (trade.order,), price(trade.order)) for trade in trades]

    def shares_in(self, round_: int) -> list[Gain]:
        return [
            Gain(deputy, split.each, cards)
            for split in self.splits
            if split.round == round_
            for deputy, cards in zip(split.deputies, split.taken, strict=True)
            if split.each or cards
        ]

    @property
    def entries(self) -> list[Entry]:
        return [Entry(bag) for bag in self.bags]

    @property
    def rounds(self) -> list[list[Entry]]:
        return [list(entries) for _, entries in groupby(self.entries, key=lambda entry: entry.bag.round)]

    @property
    def lies(self) -> list[Verdict]:
        return [bag for bag in self.bags if not bag.honest]

    @property
    def bribes(self) -> int:
        return sum(map(bribe, self.bags))


def bribe(bag: Verdict) -> int:
    """What the judges really got for a deal, in points."""
    return bag.deal.coins + value(bag.deal.stall + bag.handed) if bag.deal else 0


def _write(events: Sequence[Event]) -> Chronicle:
    [scores] = [event.scores for event in events if isinstance(event, Scored)]
    [reveal] = [event.reveal for event in events if isinstance(event, Revealed)]
    counts: list[Counter[str]] = [Counter() for _ in scores]
    stings = []
    for bag in reveal.bags:
        counts[bag.merchant]["bags"] += 1
        if not bag.honest:
            counts[bag.merchant].update(lies=1, got_away=not bag.opened)
            for judge in bag.judges:
                counts[judge].update(lies_faced=1, catches=bag.opened)
                stings.append((bag.merchant, judge) if bag.opened else (judge, bag.merchant))
    ledger = Ledger(scores=scores, awards=tuple(_awards(reveal.bags)), **asdict(reveal))
    return Chronicle(ledger, counts, stings)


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
    """The earliest of the greatest, if it amounts to anything."""
    earned = [award for award in candidates if award.amount > 0]
    return [max(earned, key=lambda award: award.amount)] if earned else []


def _most(kind: str, seats: Iterable[Seat]) -> list[Award]:
    return _best(Award(kind, seat, times) for seat, times in Counter(seats).items())


CHRONICLER = Chronicler(
    write=_write,
    story_type=Ledger,
    rates=(
        Rate("lying", "lies", "bags"),
        Rate("getting_away", "got_away", "lies"),
        Rate("catching", "catches", "lies_faced"),
    ),
)
