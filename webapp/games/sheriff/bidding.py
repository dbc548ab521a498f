"""The sections of Sheriff's table that show the haggling: live offers, each bag's bidding, and favours."""

from msgspec import Struct

from core.engine import Seat
from core.games.sheriff.model.reports import DebtView, OfferView, Verdict
from core.games.sheriff.model.state import BidKind, Favour, Record, Ruling
from core.games.sheriff.model.view import BidView, MerchantView, View
from webapp.regions import NOTHING, Fragment, Regions, Seats, Section, section

BIDDING = "games/sheriff/bidding.html:"
STEPS_ON_A_STALL = 3
"""How many of the latest steps a stall shows. The sheet has them all."""

Bids = tuple[BidView, ...]


class ShortBid(Struct, frozen=True):
    """An earlier offer, price or "no offer", shortened to fit on a stall."""

    kind: BidKind
    """For an offer that has ended, how it ended."""
    seat: Seat
    opens: bool
    coins: int
    more: bool
    """True if it held something besides coins."""


def bidding_sections(seats: Seats, view: View, verdicts: tuple[Verdict, ...]) -> list[Section]:
    at_the_gate = [each if each.declared and not each.settled else None for each in view.merchants]
    return [
        _deals(seats, at_the_gate, view.offers, view.bidding, view.votes, view.debt),
        _transcripts(seats, view.bidding),
        _favours(seats, view.round, view.favours, verdicts, view.records),
    ]


@section
def _deals(
    seats: Seats,
    at_the_gate: list[MerchantView | None],
    offers: tuple[OfferView, ...],
    bidding: Bids,
    votes: tuple[Ruling, ...],
    debt: DebtView | None,
) -> Regions:
    regions: Regions = {}
    for seat, merchant in enumerate(at_the_gate):
        fragment = (BIDDING + "owing", debt.owed) if debt and debt.payer == seat else NOTHING
        live = tuple([offer for offer in offers if offer.bag == seat])
        price, stood = None, False
        if merchant:
            rulings = tuple([(vote.officer, vote.opens) for vote in votes if vote.bag == seat])
            price = (
                (merchant.asked, merchant.asked_stall) if merchant.price and not merchant.answered else None
            )
            stood, alone = merchant.stood, merchant.alone
            if live or rulings or price or stood or alone is not None:
                fragment = (BIDDING + "deals", seats, live, price, stood, rulings, alone)
        bids = [bid for bid in bidding if bid.bag == seat]
        steps = _earlier_steps(bids, live, price is not None, stood)
        regions[f"deals-{seat}"] = fragment
        regions[f"steps-{seat}"] = (BIDDING + "steps", seats, steps) if steps else NOTHING
    return regions


def _earlier_steps(
    bids: list[BidView], live: tuple[OfferView, ...], priced: bool, stood: bool
) -> tuple[ShortBid, ...]:
    """Returns the latest steps, leaving out the live offers, price and "no offer" that are shown in full."""
    shown_in_full = {"price"} if priced else set[str]()
    if stood:
        shown_in_full.add("no_offer")
    seen = {offer.id for offer in live}
    steps = []
    for bid in reversed(bids):
        if offer := bid.offer:
            if offer.id not in seen:
                seen.add(offer.id)
                more = bool(offer.stall or offer.promised or offer.favour) or offer.inspect is not None
                steps.append(ShortBid(bid.kind, offer.author, offer.opens, offer.coins, more))
        elif bid.kind in shown_in_full:
            shown_in_full.remove(bid.kind)
        else:
            steps.append(ShortBid(bid.kind, bid.seat, False, bid.coins, bool(bid.stall)))
    return tuple(reversed(steps[:STEPS_ON_A_STALL]))


@section
def _transcripts(seats: Seats, bidding: Bids) -> Regions:
    regions: Regions = {}
    for seat in range(len(seats)):
        bids = [bid for bid in bidding if bid.bag == seat]
        regions[f"transcript-{seat}"] = (
            (BIDDING + "transcript", seats, bids) if bids else (BIDDING + "no_bidding",)
        )
    return regions


@section
def _favours(
    seats: Seats,
    now: int,
    favours: tuple[Favour, ...],
    verdicts: tuple[Verdict, ...],
    records: tuple[Record, ...],
) -> Regions:
    regions: Regions = {}
    for seat, record in enumerate(records):
        involved = tuple([favour for favour in favours if seat in (favour.seat, favour.to)])
        regions[f"favour-{seat}"] = _favour_tag(seat, now, involved, verdicts)
        regions[f"record-{seat}"] = (BIDDING + "record", seats, record, involved)
    return regions


def _favour_tag(seat: Seat, now: int, favours: tuple[Favour, ...], verdicts: tuple[Verdict, ...]) -> Fragment:
    """A stall has room for one tag: a favour due to it, else one just judged, else one that it owes."""
    if any((favour.to, favour.round) == (seat, now) for favour in favours):
        return (BIDDING + "favour_tag", "due", now)
    for verdict in verdicts:
        if verdict.merchant == seat and verdict.favour in ("kept", "broken"):
            return (BIDDING + "favour_tag", verdict.favour, verdict.round)
    owed = [favour.round for favour in favours if favour.seat == seat and favour.round > now]
    return (BIDDING + "favour_tag", "owed", min(owed)) if owed else NOTHING
