"""Sheriff's table, cut into regions small enough that a move redraws one or two."""

from collections import Counter
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from core.engine import Event, Seat, Values
from core.games.sheriff import goods, rounds, stakes
from core.games.sheriff.events import (
    BagOpened,
    BagPassed,
    Offered,
    PromiseBroken,
    Revealed,
    RoundStarted,
    Scored,
)
from core.games.sheriff.goods import Cards, Tally
from core.games.sheriff.scoring import TITLES
from core.games.sheriff.state import Phase, Ruling
from core.games.sheriff.view import BootyView, DebtView, MerchantView, OfferView, Title, Verdict, View
from core.games.sheriff.wording import phrases
from core.rooms.forms import Form
from core.rooms.narrator import Narrator
from core.rooms.screen import Screen, Seated
from webapp.pages.board import Board
from webapp.pages.drawing import NOTHING, Regions, Section, section
from webapp.pages.games.sheriff_moves import NO_MOVES, own_sections
from webapp.pages.templates import Fragment

TABLE = "games/sheriff/table.html:"
MOMENTS = "games/sheriff/moments.html:"

Seats = tuple[Seated, ...]
Merchants = tuple[MerchantView, ...]


class SheriffBoard(Board):
    poster = "art/gate.svg"
    rules = "games/sheriff/rules.html"
    toolkit = {  # noqa: RUF012 - never changed
        "goods": goods,
        "phrases": phrases,
        "purse": rounds.COINS,
        "stakes": stakes,
        "titles": TITLES,
        "tally": Counter,
    }

    def sections(self, screen: Screen, narrator: Narrator) -> list[Section]:
        view: View = screen.view
        seats = screen.seats
        phase = view.phase if screen.status == "playing" or view.scores else screen.status
        shared = [
            _counters(view.round, view.rounds, phase, view.deck, view.pile, view.booty, view.orders),
            _titles(seats, view.titles),
        ]
        if view.scores:
            return [*shared, _result(seats, replace(view, seat=None, own=None)), NO_MOVES]
        # The last verdict of a round starts the next one, so verdicts stay up until the merchant moves again.
        verdicts = view.previous if view.phase == "market" else view.verdicts
        return [
            *shared,
            _market(seats, view.officers, view.seat),
            _stalls(view.merchants, view.titles, screen.awaited),
            _bags(view.phase, view.merchants, view.officers, view.traders, verdicts),
            _haggling(seats, view.merchants, view.offers, view.votes, view.debt),
            *((NO_MOVES,) if view.own is None else own_sections(screen, narrator)),
        ]

    def preview(self, form: Form, values: Values, narrator: Narrator) -> Fragment:
        cards = values.get("cards")
        if form.choice.verb == "pack" and isinstance(cards, tuple):
            bag = stakes.bag_stakes(tuple(map(str, cards)))
            return ("games/sheriff/moves.html:outlook", bag.passed, bag.opened)
        if form.choice.verb == "exchange":
            return ("room/controls.html:stakes", narrator.move(form, values))
        return (
            "games/sheriff/deals.html:summary",
            narrator.move(form, values),
            narrator.stakes(form, values),
        )

    def details(self, event: Event) -> dict[str, Any]:
        match event:
            case BagOpened(verdict) | BagPassed(verdict):
                if (deal := verdict.deal) is None:
                    return {}
                cards = deal.stall + verdict.handed
                return {"seat": deal.author, "payees": verdict.judges, "coins": deal.coins, "cards": cards}
            case Offered() | PromiseBroken() | Revealed() | Scored():
                return {}
        return super().details(event)

    def moment(self, event: Event, narrator: Narrator) -> Fragment | None:
        seats = narrator.screen.seats
        match event:
            case BagOpened(verdict) | BagPassed(verdict):
                return (MOMENTS + "verdict", seats[verdict.merchant], verdict)
            case RoundStarted(number, _, officers):
                return (MOMENTS + "new_round", number, [seats[seat] for seat in officers])
        return None

    def spotlight(self, screen: Screen) -> Seat | None:
        """The merchant who declares, or whose bag was last bid for. That merchant sees their judge."""
        view: View = screen.view
        bag = view.turn if view.phase == "declaring" else None
        if view.phase == "inspection" and view.unsettled:
            bag = max(view.offers, key=lambda offer: offer.id).bag if view.offers else view.unsettled[0]
        return view.judges(bag)[0] if bag is not None and bag == view.seat else bag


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
        regions[f"shelf-{seat}"] = (
            TABLE + "shelf",
            merchant.stall,
            crowns,
            merchant.contraband,
            merchant.orders,
        )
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
            if bids or rulings or merchant.asked is not None or merchant.stood or merchant.alone is not None:
                fragment = (
                    TABLE + "deals",
                    seats,
                    bids,
                    merchant.asked,
                    merchant.stood,
                    rulings,
                    merchant.alone,
                )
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
