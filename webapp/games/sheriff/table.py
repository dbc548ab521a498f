"""Sheriff's table, cut into regions small enough that a move redraws one or two."""

from functools import lru_cache

from msgspec.structs import replace

from core.engine import Seat
from core.games.sheriff.model.goods import Cards, Tally
from core.games.sheriff.model.state import Phase, Ruling
from core.games.sheriff.model.view import BootyView, DebtView, MerchantView, OfferView, Title, Verdict, View
from core.rooms.views.screen import Screen, Seated
from webapp.pages.drawing import NOTHING, Regions, Section, section
from webapp.pages.templates import Fragment

TABLE = "games/sheriff/table.html:"

Seats = tuple[Seated, ...]
Merchants = tuple[MerchantView, ...]


def table_sections(screen: Screen) -> list[Section]:
    view: View = screen.view
    seats = screen.seats
    phase = view.phase if screen.status == "playing" or view.scores else screen.status
    shared = [
        _counters(view.round, view.rounds, phase, view.deck, view.pile, view.booty, view.orders),
        _titles(seats, view.titles),
    ]
    if view.scores:
        return [*shared, _result(seats, replace(view, seat=None, own=None))]
    # The last verdict of a round starts the next one, so verdicts stay up until the merchant moves again.
    verdicts = view.previous if view.phase == "market" else view.verdicts
    return [
        *shared,
        _market(seats, view.officers, view.seat),
        _stalls(view.merchants, view.titles, screen.awaited),
        _bags(view.phase, view.merchants, view.officers, view.traders, verdicts),
        _haggling(seats, view.merchants, view.offers, view.votes, view.debt),
    ]


@section
def _result(seats: Seats, view: View) -> Regions:
    stalls = view.reveal.stalls if view.reveal else None
    result = seats, view.scores, view.titles, view.winners, stalls
    return {"table": ("games/sheriff/result.html:result", *result)}


@section
def _market(seats: Seats, officers: tuple[Seat, ...], you: Seat | None) -> Regions:
    return {"table": (TABLE + "market", seats, officers, you)}


@section
def _counters(
    now: int, rounds: int, phase: str, deck: int, pile: Tally, booty: BootyView | None, orders: Cards
) -> Regions:
    return {
        "heading": (TABLE + "heading", now, rounds, phase),
        "deck": (TABLE + "deck", deck, len(pile.cards)),
        "pile": (TABLE + "pile", pile),
        "modules": (TABLE + "modules", booty, orders),
    }


@section
def _titles(seats: Seats, titles: tuple[Title, ...]) -> Regions:
    return {
        "titles": (TABLE + "titles", [title.good for title in titles]),
        "leaders": (TABLE + "leaders", [_leaders(title, seats) for title in titles]),
    }


@section
def _stalls(merchants: Merchants, titles: tuple[Title, ...], awaited: tuple[Seat, ...]) -> Regions:
    regions: Regions = {}
    for seat, (merchant, crowns) in enumerate(zip(merchants, _crowns(titles), strict=True)):
        regions[f"purse-{seat}"] = (TABLE + "purse", merchant.coins)
        regions[f"signal-{seat}"] = (TABLE + "awaited", seat in awaited)
        wares = merchant.stall, crowns, merchant.contraband, merchant.orders
        regions[f"shelf-{seat}"] = (TABLE + "shelf", *wares)
    return regions


@section
def _bags(
    phase: Phase,
    merchants: Merchants,
    officers: tuple[Seat, ...],
    traders: tuple[Seat, ...],
    verdicts: tuple[Verdict, ...],
) -> Regions:
    settled = {verdict.merchant: verdict for verdict in verdicts}
    return {
        f"bag-{seat}": _bag(phase, merchant, seat in traders, settled.get(seat))
        for seat, merchant in enumerate(merchants)
        if seat not in officers
    }


@section
def _haggling(
    seats: Seats,
    merchants: Merchants,
    offers: tuple[OfferView, ...],
    votes: tuple[Ruling, ...],
    debt: DebtView | None,
) -> Regions:
    regions: Regions = {}
    for seat, merchant in enumerate(merchants):
        fragment = (TABLE + "owing", debt.owed) if debt and debt.payer == seat else NOTHING
        if merchant.declared and not merchant.settled:
            bids = [offer for offer in offers if offer.bag == seat]
            rulings = [(vote.officer, vote.opens) for vote in votes if vote.bag == seat]
            price, stood, alone = merchant.asked, merchant.stood, merchant.alone
            if bids or rulings or price or stood or alone is not None:
                fragment = (TABLE + "deals", seats, bids, price, stood, rulings, alone)
        regions[f"deals-{seat}"] = fragment
    return regions


@lru_cache(1024)
def _crowns(titles: tuple[Title, ...]) -> list[dict[str, int]]:
    """By seat, its place in each race."""
    seats = range(len(titles[0].counts))
    return [{title.good: _place(title.counts, title.bonuses, seat) for title in titles} for seat in seats]


def _place(counts: tuple[int, ...], bonuses: tuple[int, ...], seat: Seat) -> int:
    """1 or 2 in the race for a title, and 0 for neither."""
    return 0 if not bonuses[seat] else 1 if counts[seat] == max(counts) else 2


def _leaders(title: Title, seats: Seats) -> list[str]:
    most = max(title.counts)
    return [seat.character for seat, count in zip(seats, title.counts, strict=True) if count == most > 0]


def _bag(phase: Phase, merchant: MerchantView, trading: bool, verdict: Verdict | None) -> Fragment:
    shopping = phase == "market" and merchant.discarded is None
    if verdict and (shopping or phase != "market"):
        return (TABLE + "settled", verdict.opened, verdict.honest, verdict.cards)
    if merchant.declared:
        return (TABLE + "declared", merchant.declared)
    if not trading:
        return (TABLE + "waiting", "out")
    if phase == "market" and not shopping:
        return (TABLE + "discarded", merchant.discarded)
    return (TABLE + "waiting", "market" if shopping else "sealed" if merchant.sealed else "packing")
