"""Offers, debts, settled bags and scores as one audience is told of them.

Views show these types, but events and recaps also hold them, so they are STORED: any change but a new last
field with a default needs a new stored format.
"""

from msgspec import Struct

from core.engine import Seat
from core.games.sheriff.model.goods import Cards, Good
from core.games.sheriff.model.state import FavourResult, Seats, Split, Trade


class Report(Struct, frozen=True, omit_defaults=True, cache_hash=True, gc=False):
    """The base of these stored types. A field that has its default value is left out of the JSON."""


class Declaration(Report, frozen=True):
    good: Good
    count: int


class OfferView(Report, frozen=True):
    id: int
    author: Seat
    bag: Seat
    opens: bool
    """True if it pays to have a rival's bag opened, false if to have the author's passed."""
    coins: int
    stall: Cards = ()
    promised: Cards = ()
    """Cards promised from the bag. The bag may not hold them."""
    inspect: Seat | None = None
    """The rival whose bag is opened if this one passes."""
    favour: bool = False
    """True if the author promises the sheriff a free pass in the author's own next round as sheriff."""

    @property
    def is_bribe(self) -> bool:
        """Whether it gives or promises anything. A plea does not, even one that demands an inspection."""
        return bool(self.coins or self.stall or self.promised or self.favour)


class DebtView(Report, frozen=True):
    payer: Seat
    payees: Seats
    """Who is paid. If there are two deputies, the payment goes to their booty."""
    amount: int
    coins: int
    cards: Cards
    """The cards paid so far, as `coins` is the coins paid so far."""
    owed: int | None
    forgiven: int | None
    """This and `owed` are `None` for spectators once contraband is paid, since they would give away its kind.
    """


class Verdict(Report, frozen=True):
    round: int
    merchant: Seat
    judges: Seats
    declared: Declaration
    cards: Cards
    opened: bool
    honest: bool
    kept: Cards
    """What reached the merchant's stall."""
    seized: Cards = ()
    fine: int = 0
    """Paid by the judges if the bag was honest, else to them. 0 for a bag that passed."""
    deal: OfferView | None = None
    handed: Cards = ()
    """What the judges really got of the deal's promised cards."""
    demanded_by: Seat | None = None
    debts: tuple[DebtView, ...] = ()
    timed_out: bool = False
    """It passed because the inspection's time ran out."""
    favour: FavourResult | None = None
    """What became of the favour that the sheriff owed this merchant, if there was one."""


class Score(Report, frozen=True):
    coins: int
    goods: int
    contraband: int
    orders: int
    titles: int
    total: int


class Reveal(Report, frozen=True):
    """What the players learn when the game is over. It is the same for all of them."""

    stalls: tuple[Cards, ...]
    bags: tuple[Verdict, ...]
    wealth: tuple[tuple[int, ...], ...]
    """For each round, every seat's score had the game ended there."""
    trades: tuple[Trade, ...]
    splits: tuple[Split, ...]
