"""The types of a view. They are built from the state on demand, are never stored, and are hashable."""

from msgspec import Struct

from core.engine import About, Seat
from core.games.sheriff.model.goods import Cards, Good, Tally, found_in
from core.games.sheriff.model.reports import (
    DebtView,
    Declaration,
    OfferView,
    Reveal,
    Score,
    Verdict,
)
from core.games.sheriff.model.state import (
    BidKind,
    Favour,
    FavourResult,
    LapseReason,
    Phase,
    Proof,
    Record,
    Rules,
    Ruling,
    Seats,
    Settled,
    Tiebreak,
    badge_round,
)


class ViewPart(Struct, frozen=True, omit_defaults=True, cache_hash=True, gc=False):
    """A field with a default is left out of its JSON while it has that value."""


class MerchantView(ViewPart, frozen=True):
    """What everyone sees of a seat. The hand's size is left out, since it would give away a sealed bag's."""

    coins: int
    stall: Tally
    """Legal goods only."""
    contraband: int
    declared: Declaration | None
    orders: Cards = ()
    discarded: Cards | None = None
    """What the merchant discarded in this round's market, or `None` before their turn."""
    sealed: bool = False
    settled: Settled | None = None
    asked: int | None = None
    """The coins of the price last named for this bag. They may be 0."""
    asked_stall: Cards = ()
    """The goods of that price."""
    asks: int = 0
    rejected: bool = False
    """True from the rejection of the merchant's offer for a pass until their answer or a new price."""
    rejections: int = 0
    stood: bool = False
    """True if the merchant has said "no offer"."""
    answered: bool = False
    """True if the merchant has made an offer or said "no offer" since the last price or rejection."""
    alone: Seat | None = None
    """The deputy who settles this bag without the other."""
    traded: bool = False
    chosen: bool = False
    """With `together`, true while the merchant's choice of an exchange waits for the others'."""

    @property
    def price(self) -> About | None:
        """The price last named, as the subject of the choice to meet it."""
        if self.asked is None:
            return None
        return {"coins": self.asked, "stall": self.asked_stall} if self.asked_stall else {"coins": self.asked}

    @property
    def can_pay_price(self) -> bool:
        goods = self.asked_stall
        return (
            self.asked is not None and self.asked <= self.coins and found_in(self.stall.cards, goods) == goods
        )


class BidView(ViewPart, frozen=True):
    """One step in the bidding for a bag."""

    kind: BidKind
    seat: Seat
    """Who acted or, for a lapse, the offer's author."""
    bag: Seat
    offer: OfferView | None = None
    """The offer that was made, rejected or withdrawn, or that lapsed."""
    coins: int = 0
    stall: Cards = ()
    """With `coins`, the price that was named."""
    reason: LapseReason | None = None


class Own(ViewPart, frozen=True):
    hand: Cards
    bag: Cards
    contraband: Cards
    proofs: tuple[Proof, ...] = ()
    """False promises made to this player or by them, oldest first."""
    exchange: Cards | None = None
    """With `together`, the cards chosen for the exchange. They stay in `hand` until it is played."""
    claim: Good | None = None
    """With `together`, the declaration that the others have not heard yet."""


class Sighting(ViewPart, frozen=True, array_like=True):
    """The public facts of a settled bag, which computer players learn from.

    A face-down card counts as pepper.
    """

    merchant: Seat
    judges: Seats
    count: int
    fine: int
    """What a search cost the merchant, or would have. 0 if the bag was honest."""
    bribe: int
    """The coins and stall goods of the merchant's last offer, taken or not."""
    promised: int
    """How many cards that offer promised from the bag."""
    asked: int
    """The coins and goods of the last price named, or 0."""
    opened: bool
    hired: bool
    """True if it was opened because a rival paid for that or demanded it."""
    round: int = 0
    dealt: bool = False
    """True if it passed on an offer that gave, promised or demanded something."""
    promise_broken: bool = False
    timed_out: bool = False
    favour: FavourResult | None = None


class Title(ViewPart, frozen=True):
    good: Good
    first: int
    second: int
    counts: tuple[int, ...]
    """By seat. Royal goods are face down, and are counted only for players when the game is over."""
    bonuses: tuple[int, ...]
    """By seat: what those counts would win or, when the game is over, what was won."""

    @property
    def leaders(self) -> Seats:
        """The seats with the highest count, or none while nobody has this good."""
        return tuple(seat for seat, count in enumerate(self.counts) if count == max(self.counts) > 0)

    def place(self, seat: Seat) -> int:
        """Returns 1 for a leader, 2 for another seat that earns a bonus, and 0 for a seat that earns none."""
        return 0 if not self.bonuses[seat] else 1 if seat in self.leaders else 2


class BootyView(ViewPart, frozen=True):
    coins: int
    cards: Cards


class View(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    seat: Seat | None
    round: int
    rounds: int
    phase: Phase
    rules: Rules
    sheriff: Seat
    """With six players, the deputy drawn first."""
    officers: Seats
    traders: Seats
    """The merchants who take part in this round, in the order of declaring."""
    turn: Seat | None
    """Who acts now, in the phases that go by turns."""
    awaited: Seats
    merchants: tuple[MerchantView, ...]
    records: tuple[Record, ...]
    deck: int
    pile: Tally
    """Discards that wait to be shuffled, without those of a market still going on."""
    titles: tuple[Title, ...]
    offers: tuple[OfferView, ...]
    bidding: tuple[BidView, ...] = ()
    """This round's bidding, oldest first. Only the latest steps for each bag are kept."""
    favours: tuple[Favour, ...] = ()
    """The favours that are still owed."""
    debt: DebtView | None = None
    verdicts: tuple[Verdict, ...]
    previous: tuple[Verdict, ...]
    """The last round's verdicts. They stay in view because the last of them starts the next round at once."""
    history: tuple[Sighting, ...]
    """Every settled bag, oldest first."""
    votes: tuple[Ruling, ...] = ()
    booty: BootyView | None = None
    orders: Cards = ()
    """The top card of each black market order."""
    scores: tuple[Score, ...] | None = None
    winners: Seats = ()
    tiebreak: Tiebreak | None = None
    reveal: Reveal | None = None
    own: Own | None

    def judges(self, bag: Seat) -> Seats:
        alone = self.merchants[bag].alone
        return self.officers if alone is None else (alone,)

    def offer(self, offer_id: int) -> OfferView:
        return next(offer for offer in self.offers if offer.id == offer_id)

    def plea(self, bag: Seat) -> OfferView | None:
        """Returns the open offer that this bag's own merchant has made for a pass."""
        return next((offer for offer in self.offers if offer.author == offer.bag == bag), None)

    def bids(self, bag: Seat) -> tuple[BidView, ...]:
        return tuple(bid for bid in self.bidding if bid.bag == bag)

    def favour_round(self, seat: Seat) -> int | None:
        """Returns the round in which a favour that this merchant offers falls due, or None if they cannot."""
        due = badge_round(seat, self.sheriff, self.round, len(self.merchants))
        return due if len(self.officers) == 1 and self.round < due <= self.rounds else None

    def favour_due(self, bag: Seat) -> Favour | None:
        """Returns the favour that this round's sheriff owes the merchant of this bag."""
        return next((each for each in self.favours if (each.round, each.to) == (self.round, bag)), None)

    def vote(self, deputy: Seat, bag: Seat) -> Ruling | None:
        return next((vote for vote in self.votes if vote.officer == deputy and vote.bag == bag), None)

    def deadlocked(self, bag: Seat) -> bool:
        """Returns whether both deputies have voted to pass this bag, on different terms."""
        return sum(vote.bag == bag for vote in self.votes) > 1

    @property
    def ended_early(self) -> bool:
        return self.phase == "over" and self.round < self.rounds

    @property
    def unsettled(self) -> Seats:
        return tuple(seat for seat in self.traders if not self.merchants[seat].settled)
