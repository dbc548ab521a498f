"""The sections of Sheriff's table. Its regions are small, so that a move changes only one or two."""

from operator import attrgetter

from core.engine import Seat
from core.games.sheriff.model.goods import Cards, Tally
from core.games.sheriff.model.reports import Verdict
from core.games.sheriff.model.state import Phase
from core.games.sheriff.model.view import BootyView, MerchantView, Title, View
from core.games.sheriff.wording.phrases import fate
from core.rooms.views.screen import Screen
from webapp.games.sheriff.bidding import bidding_sections
from webapp.regions import Fragment, Regions, Seats, Section, section

TABLE = "games/sheriff/table.html:"

Merchants = tuple[MerchantView, ...]

_secrets = attrgetter("offers", "bidding", "debt", "booty")


def table_sections(screen: Screen) -> list[Section]:
    view: View = screen.view
    seats = screen.seats
    phase = view.phase if screen.status == "playing" or view.scores else screen.status
    sections = [
        _counters(view.round, view.rounds, phase, view.deck, view.pile, view.booty, view.orders),
        _titles(seats, view.titles),
    ]
    if view.scores:
        return [*sections, _result(seats, view)]
    merchants, verdicts = view.merchants, _verdicts_shown(view)
    return [
        *sections,
        _market(seats, view.officers, view.seat),
        _purses([merchant.coins for merchant in merchants]),
        _signals(len(seats), screen.awaited),
        _shelves([(each.stall, each.contraband, each.orders) for each in merchants], view.titles),
        _bags(view.phase, merchants, view.officers, view.traders, verdicts),
        *bidding_sections(seats, view, verdicts),
    ]


def seat_table_sections(screen: Screen, public: View) -> list[Section]:
    """Returns the table as a player sees it, who may know more of offers, debts, the booty and verdicts."""
    view: View = screen.view
    if view.scores or _secrets(view) != _secrets(public) or _verdicts_shown(view) != _verdicts_shown(public):
        return table_sections(screen)
    return [_market(screen.seats, view.officers, view.seat)]


def _verdicts_shown(view: View) -> tuple[Verdict, ...]:
    """The last verdict of a round starts the next one, so verdicts stay up until the merchant moves again."""
    return view.previous if view.phase == "market" else view.verdicts


@section
def _result(seats: Seats, view: View) -> Regions:
    ending = view.winners, view.tiebreak, view.ended_early
    facts = view.scores, view.titles, view.rules.royal, view.reveal and view.reveal.stalls
    return {"table": ("games/sheriff/result.html:result", seats, *ending, *facts)}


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
        "leaders": (
            TABLE + "leaders",
            [[seats[seat].character for seat in title.leaders] for title in titles],
        ),
    }


@section
def _purses(purses: list[int]) -> Regions:
    return {f"purse-{seat}": (TABLE + "purse", coins) for seat, coins in enumerate(purses)}


@section
def _signals(seats: int, awaited: tuple[Seat, ...]) -> Regions:
    return {f"signal-{seat}": (TABLE + "awaited", seat in awaited) for seat in range(seats)}


@section
def _shelves(stalls: list[tuple[Tally, int, Cards]], titles: tuple[Title, ...]) -> Regions:
    return {
        f"shelf-{seat}": (TABLE + "shelf", goods, {each.good: each.place(seat) for each in titles}, *others)
        for seat, (goods, *others) in enumerate(stalls)
    }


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


def _bag(phase: Phase, merchant: MerchantView, trading: bool, verdict: Verdict | None) -> Fragment:
    shopping = phase == "market" and merchant.discarded is None
    if merchant.chosen:
        return (TABLE + "waiting", "chosen")
    if verdict and (shopping or phase != "market"):
        return (TABLE + "settled", fate(verdict) if verdict.opened else "passed", verdict.cards)
    if merchant.declared:
        return (TABLE + "declared", merchant.declared)
    if not trading:
        return (TABLE + "waiting", "out")
    if phase == "market" and not shopping:
        return (TABLE + "discarded", merchant.discarded)
    return (TABLE + "waiting", "market" if shopping else "sealed" if merchant.sealed else "packing")
