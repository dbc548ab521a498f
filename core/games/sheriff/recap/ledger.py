"""A finished game as its recap shows it. `Ledger` and `Award` are stored."""

from collections import Counter
from itertools import groupby

from msgspec import Struct

from core.engine import Seat
from core.games.sheriff.model.goods import Cards, value, without
from core.games.sheriff.model.reports import Score, Verdict
from core.games.sheriff.model.state import Split, Trade
from core.games.sheriff.rules.black_market import price


class Award(Struct, frozen=True):
    """Its title is the message `sheriff-award-KIND`, and `sheriff-award-KIND-why` tells the deed."""

    kind: str
    seat: Seat
    amount: int
    round: int | None = None


class Entry(Struct, frozen=True):
    """A settled bag, with the figures that the recap works out from it."""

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
    """The stored recap of a game. It holds every bag and stall, and no hand."""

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
    """Returns the value, in points, of what the judges really got from the bag's deal."""
    return bag.deal.coins + value(bag.deal.stall + bag.handed) if bag.deal else 0
