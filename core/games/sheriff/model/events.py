"""The game's events, which are stored. A card whose kind the viewer may not know is `goods.FACE_DOWN`."""

from core.engine import Event, Seat
from core.games.sheriff.model.goods import Cards, Good
from core.games.sheriff.model.reports import OfferView, Reveal, Score, Verdict
from core.games.sheriff.model.state import LapseReason, Proof, Seats, Tiebreak, VoidReason


class RoundStarted(Event, frozen=True):
    round: int
    rounds: int
    officers: Seats


class SatOut(Event, frozen=True):
    seat: Seat


class Drew(Event, frozen=True):
    """Told only to that seat."""

    seat: Seat
    cards: Cards


class DeckShuffled(Event, frozen=True):
    size: int


class MarketOpened(Event, frozen=True):
    seat: Seat
    first: Seat


class ExchangeChosen(Event, frozen=True):
    """With `together`, a merchant has chosen what to exchange. The cards stay secret until all have."""

    seat: Seat


class Exchanged(Event, frozen=True):
    seat: Seat
    cards: Cards


class BagSealed(Event, frozen=True):
    seat: Seat


class Declared(Event, frozen=True):
    seat: Seat
    good: Good
    count: int


class Offered(Event, frozen=True):
    offer: OfferView


class OfferWithdrawn(Event, frozen=True):
    seat: Seat
    offer: int


class OfferRejected(Event, frozen=True):
    seat: Seat
    offer: OfferView


class OfferLapsed(Event, frozen=True):
    """An offer became void. This is not told for the offers about a bag that has just been settled."""

    seat: Seat
    offer: int
    reason: LapseReason | None = None


class PriceAsked(Event, frozen=True):
    seat: Seat
    bag: Seat
    coins: int
    stall: Cards = ()


class OfferedNothing(Event, frozen=True):
    """The merchant says "no offer"."""

    seat: Seat


class BagPassed(Event, frozen=True):
    verdict: Verdict


class BagOpened(Event, frozen=True):
    verdict: Verdict


class PromiseBroken(Event, frozen=True):
    """Told only to the merchant and to whoever took the deal."""

    proof: Proof


class FavourPromised(Event, frozen=True):
    """A deal with a favour was accepted: `seat` owes `to` a free pass in `round`."""

    seat: Seat
    to: Seat
    round: int


class FavourDue(Event, frozen=True):
    """The round in which the sheriff owes this favour has begun."""

    seat: Seat
    to: Seat


class FavourKept(Event, frozen=True):
    seat: Seat
    to: Seat


class FavourBroken(Event, frozen=True):
    seat: Seat
    to: Seat


class FavourVoided(Event, frozen=True):
    """The favour is not owed any more, and counts as neither kept nor broken."""

    seat: Seat
    to: Seat
    reason: VoidReason


class DebtPaid(Event, frozen=True):
    """One payment toward a fine. Spectators get no `owed` or `forgiven` once contraband has been paid."""

    seat: Seat
    payees: Seats
    coins: int
    cards: Cards
    owed: int | None
    forgiven: int | None


class Defaulted(Event, frozen=True):
    """Time ran out, and this verb was played for the seat. Told only to that seat."""

    seat: Seat
    verb: str
    cards: Cards = ()


class Voted(Event, frozen=True):
    seat: Seat
    bag: Seat
    opens: bool
    offer: int | None


class VoteDropped(Event, frozen=True):
    """The offer that this deputy voted to accept is gone, so they have to vote on the bag again."""

    seat: Seat
    bag: Seat


class WentAlone(Event, frozen=True):
    seat: Seat
    bag: Seat


class BootySplit(Event, frozen=True):
    each: int
    lost: int


class BootyTaken(Event, frozen=True):
    seat: Seat
    card: Good


class BootyDiscarded(Event, frozen=True):
    card: Good


class OrderFilled(Event, frozen=True):
    seat: Seat
    order: Good


class TradeSkipped(Event, frozen=True):
    """The merchant buys nothing on the black market this round."""

    seat: Seat


class Scored(Event, frozen=True):
    scores: tuple[Score, ...]
    winners: Seats
    tiebreak: Tiebreak | None = None
    """What put the winners ahead of a player with the same total."""
    early: bool = False
    """True if the game ended before its last round, because no merchant had a card."""


class Revealed(Event, frozen=True):
    """Told only to the players."""

    reveal: Reveal


EVENTS: tuple[type[Event], ...] = (
    RoundStarted,
    SatOut,
    Drew,
    DeckShuffled,
    MarketOpened,
    ExchangeChosen,
    Exchanged,
    BagSealed,
    Declared,
    Offered,
    OfferWithdrawn,
    OfferRejected,
    OfferLapsed,
    PriceAsked,
    OfferedNothing,
    BagPassed,
    BagOpened,
    PromiseBroken,
    FavourPromised,
    FavourDue,
    FavourKept,
    FavourBroken,
    FavourVoided,
    DebtPaid,
    Defaulted,
    Voted,
    VoteDropped,
    WentAlone,
    BootySplit,
    BootyTaken,
    BootyDiscarded,
    OrderFilled,
    TradeSkipped,
    Scored,
    Revealed,
)
