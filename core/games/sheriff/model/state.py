"""The full state of a game, secrets included. Every type here is stored, after every move."""

from typing import Literal

from msgspec import Struct

from core.engine import Seat
from core.games.sheriff.model.goods import Cards, Good, found_in

Phase = Literal["market", "packing", "declaring", "inspection", "debt", "black_market", "booty", "over"]
Settled = Literal["passed", "opened"]
BidKind = Literal["offer", "price", "rejection", "withdrawal", "lapse", "no_offer"]
FavourResult = Literal["kept", "broken", "void"]
VoidReason = Literal["timeout", "stand_in", "sat_out", "seat_changed"]
LapseReason = Literal["cannot_pay", "contraband_left", "rival_settled", "seat_changed"]
Tiebreak = Literal["goods", "contraband"]
Seats = tuple[Seat, ...]


def badge_round(seat: Seat, sheriff: Seat, now: int, seats: int) -> int:
    """Returns the round, from this one on, in which a seat is the sheriff. It does not hold for deputies."""
    return now + (seat - sheriff) % seats


class Stored(Struct, frozen=True, array_like=True, omit_defaults=True, cache_hash=True, gc=False):
    """A part of the state that is stored as a bare array, so the order of its fields must not change."""


class Rules(Struct, frozen=True, cache_hash=True):
    """The options in force."""

    hand: int
    royal: bool
    black_market: bool
    burn: bool
    kinds: Cards
    """Every kind in this game's deck."""
    together: bool = False


class Record(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """A merchant's reputation, from what the whole table has seen."""

    bags: int = 0
    lies: int = 0
    """The bags that were not as declared. One that passed counts too, since the stall then shows the lie."""
    broken_promises: int = 0
    favours_kept: int = 0
    favours_broken: int = 0


class Favour(Struct, frozen=True):
    """The promise of `seat` to let the merchant `to` through with no bribe, as the sheriff of `round`."""

    seat: Seat
    to: Seat
    round: int


class Proof(Struct, frozen=True):
    """A bag that did not hold what was promised from it."""

    round: int
    merchant: Seat
    promised: Cards
    bag: Cards


class Bag(Stored, frozen=True):
    cards: Cards = ()
    """Empty before the bag is sealed and after it is settled."""
    size: int = 0
    declared: Good | None = None
    settled: Settled | None = None
    asked: int | None = None
    asks: int = 0
    stood: bool = False
    answered: bool = False
    alone: Seat | None = None
    asked_stall: Cards = ()
    rejected: bool = False
    rejections: int = 0
    claim: Good | None = None
    """With `together`, the declaration while it is still secret."""


class Merchant(Stored, frozen=True):
    coins: int
    hand: Cards = ()
    stall: Cards = ()
    """Legal goods, contraband and black market cards together."""
    record: Record = Record()
    bag: Bag = Bag()
    discarded: Cards | None = None
    traded: bool = False
    """True once the merchant has used or declined this round's visit to the black market."""
    proofs: tuple[Proof, ...] = ()
    since: int = 1
    """The round in which the seat's present player took it."""
    exchange: Cards | None = None
    """With `together`, the cards chosen for the exchange until it is played."""


class Offer(Stored, frozen=True):
    id: int
    author: Seat
    bag: Seat
    coins: int = 0
    stall: Cards = ()
    promised: Cards = ()
    inspect: Seat | None = None
    favour: bool = False

    @property
    def opens(self) -> bool:
        """An offer about one's own bag is for a pass, and about a rival's for an inspection."""
        return self.bag != self.author


class Bid(Stored, frozen=True):
    """One step in the bidding for a bag."""

    kind: BidKind
    seat: Seat
    bag: Seat
    offer: Offer | None = None
    coins: int = 0
    stall: Cards = ()
    reason: LapseReason | None = None


class Ruling(Struct, frozen=True):
    """What an officer wants done with a bag, and on which offer's terms. A deputy's is a vote."""

    officer: Seat
    bag: Seat
    opens: bool
    offer: int | None = None


class Debt(Stored, frozen=True):
    payer: Seat
    payees: Seats
    amount: int
    owed: int
    coins: int = 0
    cards: Cards = ()
    forgiven: int = 0


class Haggle(Stored, frozen=True):
    """The last offer and the last price for a bag when it was settled, as everyone saw them."""

    bribe: int = 0
    promised: int = 0
    asked: int = 0


class Case(Stored, frozen=True):
    """A settled bag."""

    round: int
    merchant: Seat
    declared: Good
    cards: Cards
    judges: Seats
    opened: bool
    haggle: Haggle
    deal: Offer | None = None
    debts: tuple[Debt, ...] = ()
    demanded_by: Seat | None = None
    timed_out: bool = False
    favour: FavourResult | None = None

    @property
    def honest(self) -> bool:
        return self.cards.count(self.declared) == len(self.cards)

    @property
    def handed(self) -> Cards:
        """The promised cards that were really in the bag."""
        return found_in(self.cards, self.deal.promised) if self.deal else ()

    @property
    def promise_broken(self) -> bool:
        return self.deal is not None and self.handed != self.deal.promised


class Booty(Stored, frozen=True):
    coins: int = 0
    cards: Cards = ()


class Split(Struct, frozen=True):
    """How one round's booty was shared."""

    round: int
    deputies: Seats
    each: int
    """The coins that each deputy got."""
    taken: tuple[Cards, ...]
    """The cards that each picked, in the order of `deputies`."""


class Trade(Struct, frozen=True):
    """An order filled on the black market."""

    round: int
    seat: Seat
    order: Good


class State(Struct, frozen=True, omit_defaults=True, gc=False):
    rules: Rules
    rounds: int
    merchants: tuple[Merchant, ...]
    deck: Cards
    """Drawn from the front."""
    phase: Phase = "market"
    round: int = 0
    officers: Seats = ()
    """Who holds the badge: the sheriff, or two deputies in the order drawn."""
    traders: Seats = ()
    """The merchants who take part in this round, in the order of declaring."""
    queue: Seats = ()
    """The seats whose turns are still to come.

    It is empty in the market until the first merchant is named, which nobody does with `together`.
    """
    discards: Cards = ()
    """The cards discarded in this round's market. They join the pile when the market closes."""
    pile: Cards = ()
    offers: tuple[Offer, ...] = ()
    offers_made: int = 0
    ledger: tuple[Case, ...] = ()
    """The settled bags of this round and the last."""
    archive: tuple[bytes, ...] = ()
    wealth: tuple[tuple[int, ...], ...] = ()
    """Every seat's score at the end of each round."""
    unserved: Seats = ()
    """The seats that have not yet been deputies in this lap."""
    votes: tuple[Ruling, ...] = ()
    booty: Booty = Booty()
    splits: tuple[Split, ...] = ()
    buried: Cards = ()
    """Face down in the pile: contraband left over from the booty."""
    orders: Cards = ()
    """Black market cards still for sale."""
    trades: tuple[Trade, ...] = ()
    burnt: Cards = ()
    """Out of the game: the cards removed unseen, and any order left over from the booty."""
    bidding: tuple[Bid, ...] = ()
    """This round's bidding for all bags, oldest first."""
    favours: tuple[Favour, ...] = ()
    """The favours that are still owed."""

    def after(self, seat: Seat) -> Seats:
        """Returns all seats in playing order, starting with the next one and ending with this one."""
        return (*range(seat + 1, len(self.merchants)), *range(seat + 1))

    def judges(self, bag: Seat) -> Seats:
        """Returns the officers who settle this bag. They take its bribe, and get or pay its fine."""
        alone = self.merchants[bag].bag.alone
        return self.officers if alone is None else (alone,)

    def offer(self, offer_id: int) -> Offer:
        return next(offer for offer in self.offers if offer.id == offer_id)

    @property
    def choosing(self) -> Seats:
        """With `together`, the merchants who have yet to choose their exchange."""
        return tuple(seat for seat in self.traders if self.merchants[seat].exchange is None)

    @property
    def unsealed(self) -> Seats:
        return tuple(seat for seat in self.traders if not self.merchants[seat].bag.size)

    @property
    def packing(self) -> Seats:
        """The merchants who have yet to seal their bag or, with `together`, to choose its declaration."""
        if not self.rules.together:
            return self.unsealed
        return tuple(seat for seat in self.traders if not self.merchants[seat].bag.claim)

    @property
    def unsettled(self) -> Seats:
        return tuple([seat for seat in self.traders if not self.merchants[seat].bag.settled])

    @property
    def debt(self) -> Debt | None:
        """The unpaid debt, if any. No bag is settled while one is open, so only the last bag can have it."""
        return next((debt for debt in self.ledger[-1].debts if debt.owed), None) if self.ledger else None
