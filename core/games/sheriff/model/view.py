"""What a viewer is shown. Every type here is frozen and hashable, so it can key a cache."""

from msgspec import Struct

from core.engine import Seat
from core.games.sheriff.model.goods import Cards, Good, Tally
from core.games.sheriff.model.state import Phase, Proof, Record, Rules, Ruling, Seats, Settled, Split, Trade


class Shown(Struct, frozen=True, omit_defaults=True, cache_hash=True, gc=False):
    """A field with a default is left out of its JSON while it has that value."""


class Declaration(Shown, frozen=True):
    good: Good
    count: int


class MerchantView(Shown, frozen=True):
    """The same for every viewer. No hand's size is shown, since it would tell a sealed bag's."""

    coins: int
    stall: Tally
    """Legal goods only."""
    contraband: int
    declared: Declaration | None
    orders: Cards = ()
    discarded: Cards | None = None
    """In this round's market. `None` before their turn."""
    sealed: bool = False
    settled: Settled | None = None
    asked: int | None = None
    """The price last named for this bag."""
    asks: int = 0
    stood: bool = False
    """Has said "no offer"."""
    answered: bool = False
    """Has an offer for this bag or has said "no offer", and no price was named since."""
    alone: Seat | None = None
    """The deputy who settles this bag without the other."""
    traded: bool = False


class Own(Shown, frozen=True):
    hand: Cards
    bag: Cards
    contraband: Cards
    proofs: tuple[Proof, ...] = ()
    """False promises made to this player or by them, oldest first."""


class OfferView(Shown, frozen=True):
    id: int
    author: Seat
    bag: Seat
    opens: bool
    """True if it pays to have a rival's bag opened, false if to have the author's passed."""
    coins: int
    stall: Cards = ()
    promised: Cards = ()
    """From the bag, where they may not be."""
    inspect: Seat | None = None
    """The rival whose bag is opened if this one passes."""


class DebtView(Shown, frozen=True):
    payer: Seat
    payees: Seats
    """Two stand for the deputies' booty."""
    amount: int
    coins: int
    cards: Cards
    """Paid so far, like `coins`."""
    owed: int | None
    forgiven: int | None
    """Like `owed`, `None` for spectators once contraband is paid: it would tell the kind."""


class Verdict(Shown, frozen=True):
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


class Sighting(Shown, frozen=True, array_like=True):
    """A settled bag as the whole table could remember it. A face-down card counts as pepper."""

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
    """The last price named, or 0."""
    opened: bool
    hired: bool
    """Opened on a rival's payment or demand."""


class Title(Shown, frozen=True):
    good: Good
    first: int
    second: int
    counts: tuple[int, ...]
    """By seat. Royal goods are face down, and are counted only for players when the game is over."""
    bonuses: tuple[int, ...]
    """By seat: what those counts would win or, when the game is over, what was won."""


class Score(Shown, frozen=True):
    coins: int
    goods: int
    contraband: int
    orders: int
    titles: int
    total: int


class Reveal(Shown, frozen=True):
    """What the players learn when the game is over. It is the same for all of them."""

    stalls: tuple[Cards, ...]
    bags: tuple[Verdict, ...]
    wealth: tuple[tuple[int, ...], ...]
    """For each round, every seat's score had the game ended there."""
    trades: tuple[Trade, ...]
    splits: tuple[Split, ...]


class BootyView(Shown, frozen=True):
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
    debt: DebtView | None = None
    verdicts: tuple[Verdict, ...]
    previous: tuple[Verdict, ...]
    """The last round's verdicts, since its last one started this round at once."""
    history: tuple[Sighting, ...]
    """Every settled bag, oldest first."""
    votes: tuple[Ruling, ...] = ()
    booty: BootyView | None = None
    orders: Cards = ()
    """The top card of each black market order."""
    scores: tuple[Score, ...] | None = None
    winners: Seats = ()
    reveal: Reveal | None = None
    own: Own | None

    def judges(self, bag: Seat) -> Seats:
        alone = self.merchants[bag].alone
        return self.officers if alone is None else (alone,)

    def offer(self, offer_id: int) -> OfferView:
        return next(offer for offer in self.offers if offer.id == offer_id)

    def plea(self, bag: Seat) -> OfferView | None:
        """The live offer of this bag's own merchant."""
        return next((offer for offer in self.offers if offer.author == offer.bag == bag), None)

    def vote(self, deputy: Seat, bag: Seat) -> Ruling | None:
        return next((vote for vote in self.votes if vote.officer == deputy and vote.bag == bag), None)

    @property
    def unsettled(self) -> Seats:
        return tuple(seat for seat in self.traders if not self.merchants[seat].settled)
