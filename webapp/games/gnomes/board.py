"""The board of Dungeons, G'nomes & Coffee. Its regions are small, so that a move changes only a few."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from core.engine import Event, Seat, Values
from core.games.gnomes import wording
from core.games.gnomes.model import dice, tables
from core.games.gnomes.model import events as e
from core.games.gnomes.model.attempts import ROLLED, Brew, declared
from core.games.gnomes.model.orders import lacks
from core.games.gnomes.model.recipes import Topping, cup_of
from core.games.gnomes.model.state import Gnome
from core.games.gnomes.model.story import without_retracted
from core.games.gnomes.model.tale import TaleTold
from core.games.gnomes.model.view import View
from core.games.gnomes.rules import rolls
from core.games.gnomes.views import plans
from core.games.gnomes.wording import lobby, names, tale, telling
from core.games.gnomes.wording.prospects import prospects
from core.results.picture.picture import Picture
from core.results.recaps import Recap
from core.rooms.model.forms import Form
from core.rooms.views.presenter import Presenter
from core.rooms.views.screen import Screen
from webapp.games.board import Board
from webapp.games.gnomes.counter import counter
from webapp.games.gnomes.picture import TalePicture
from webapp.regions import NOTHING, Fragment, Regions, Seats, Section, section

CAFE = "games/gnomes/cafe.html:"
MOVES = "games/gnomes/moves.html:"
OVERLAYS = "games/gnomes/overlays.html:"
ASIDES = ("narrate", "quip", "retract", "thank", "name_cup", "rename", "delist")
"""These verbs have a region of their own, so that what a player types there outlasts others' turns."""


class GnomesBoard(Board):
    poster = "games/gnomes/poster.svg"
    rules = "games/gnomes/rules.html"
    template_globals = {  # noqa: RUF012 - never changed
        "Topping": Topping,
        "declared": declared,
        "dice": dice,
        "lobby": lobby,
        "names": names,
        "plans": plans,
        "prospects": prospects,
        "reachable": rolls.reachable,
        "rolled": ROLLED,
        "tables": tables,
        "tale": tale,
        "tally": Counter,
        "telling": telling,
        "wording": wording,
    }

    def public_sections(self, presenter: Presenter) -> list[Section]:
        return [_table(presenter), *_gnome_sections(presenter.screen)]

    def seat_sections(self, presenter: Presenter, public_view: View) -> list[Section]:
        screen = presenter.screen
        view: View = screen.view
        deeds = tuple(form for form in screen.moves if form.verb not in ASIDES)
        asides = tuple(form for form in screen.moves if form.verb in ASIDES)
        crowded = any(view.won is None or form.verb == "buy" for form in deeds)
        return [
            *_gnome_sections(screen),
            _dock(view, screen.status, deeds, screen.seats, presenter=presenter),
            _asides(asides, bool(deeds), crowded, view.menu, presenter=presenter),
        ]

    def preview(self, form: Form, values: Values, presenter: Presenter) -> Fragment:
        view: View = presenter.screen.view
        if not form.game or form.verb not in ROLLED:
            return super().preview(form, values, presenter)
        attempt = declared(form.choice.fill(values), view.cafe)
        rows = prospects(attempt, dice.odds(view.own.pool), view, presenter.words)
        if isinstance(attempt, Brew) and view.order:
            cup = cup_of(attempt.recipe, view.cafe)
            return ("games/gnomes/forms.html:brewing", cup, view.order, lacks(cup, view.order), rows)
        return ("games/gnomes/pieces.html:ladder", rows)

    def recap_picture(self, recap: Recap, language: str) -> Picture:
        return TalePicture.of(recap, language)

    def event_data(self, event: Event) -> dict[str, Any]:
        return {} if isinstance(event, TaleTold) else super().event_data(event)

    def after_retractions(self, events: Sequence[Event]) -> Sequence[Event]:
        return without_retracted(events)

    def overlay(self, event: Event, presenter: Presenter) -> Fragment | None:
        match event:
            case e.OrderPlaced(number, order):
                return (OVERLAYS + "visitor", number, order)
            case e.Sold(_, coins):
                recent = reversed(presenter.screen.view.recent)
                sales = (each for each in recent if isinstance(each, e.RollSettled) and each.verb == "sell")
                wit = next((wording.wit(each, presenter.words) for each in sales), "")
                return (OVERLAYS + "sale", coins, presenter.event(event), wit)
            case e.Lost(_, str(evil)):
                return (OVERLAYS + "mishap", evil, presenter.event(event))
            case e.OrderExpired():
                return (OVERLAYS + "mishap", "ticket", presenter.event(event))
            case e.EvilWoke(evil) | e.EvilBanished(_, evil):
                return (OVERLAYS + "evil", evil, isinstance(event, e.EvilWoke), presenter.event(event))
        return None


def _gnome_sections(screen: Screen) -> list[Section]:
    view: View = screen.view
    if view.won is not None:
        return []
    actor = view.turn if view.phase == "turn" else None
    if view.roll and view.phase in ("roll", "tuning"):
        actor = view.gnome_at(view.roll.seat).role
    return [_gnomes(screen.seats, screen.awaited, view.gnomes, actor, view.seat)]


@section
def _table(presenter: Presenter) -> Regions:
    screen = presenter.screen
    view: View = screen.view
    phase = view.phase if screen.status == "playing" or screen.outcome else screen.status
    regions = _cafe(screen, presenter) if view.won is None else _result(screen, presenter)
    return regions | {"heading": (CAFE + "heading", view.round, view.rounds, phase)}


@section
def _dock(
    view: View, status: str, deeds: tuple[Form, ...], _seats: Seats, *, presenter: Presenter
) -> Regions:
    """Shows a player's moves, whose labels name the seats."""
    hinted = status == "playing" and view.seat in view.awaited and view.phase in ("turn", "roll")
    return {
        "hint": ("room/parts.html:hint", f"page-gnomes-hint-{view.phase}") if hinted else NOTHING,
        "moves": (MOVES + "dock",),
        "deeds": (MOVES + "deeds", presenter, deeds) if deeds else NOTHING,
    }


@section
def _asides(
    forms: tuple[Form, ...], beside_move: bool, due: bool, _menu: object, *, presenter: Presenter
) -> Regions:
    """Shows the forms that can be played out of turn, whose labels name the drinks on the café's menu."""
    return {"asides": (MOVES + "asides", presenter, forms, beside_move, due) if forms else NOTHING}


@section
def _gnomes(
    seats: Seats,
    awaited: tuple[Seat, ...],
    gnomes: tuple[Gnome, ...],
    actor: str | None,
    you: Seat | None,
) -> Regions:
    regions: Regions = {}
    for gnome in gnomes:
        players = tuple((seat, seats[seat], seat in awaited) for seat in gnome.seats)
        regions[gnome.role] = (
            CAFE + "gnome",
            gnome,
            players,
            gnome.role == actor,
            you if you in gnome.seats else None,
        )
    return regions


def _cafe(screen: Screen, presenter: Presenter) -> Regions:
    view: View = screen.view
    cafe, order = view.cafe, view.order
    return {
        "table": (CAFE + "cafe", view.lineup),
        "ticket": (CAFE + "ticket", order, view.order_number, view.orders, view.rounds_left, view.needs),
        "cup": (CAFE + "cup", view.cup, order, view.cup_matches),
        "debt": (CAFE + "debt", view.coins, view.debt, view.rounds, view.orders),
        "evils": (CAFE + "evils", view.evils, view.banished),
        "machines": (CAFE + "machines", cafe.machines, order),
        "pantry": (CAFE + "pantry", cafe.sources, cafe.ingredients, len(cafe.materials), order),
        "chalkboard": (CAFE + "chalkboard", view.menu),
        "books": (CAFE + "books", names.stock(view, presenter.words)),
        "counter": (CAFE + "counter", *counter(view, presenter)),
    }


def _result(screen: Screen, presenter: Presenter) -> Regions:
    view: View = screen.view
    reader = presenter.reader
    told = tale.scenes(view.story, reader)
    [came] = (each for each in view.story if isinstance(each, e.CollectorsCame))
    verdict = view.won, came.coins, view.debt, screen.seats, view.menu, view.phase == "closing"
    return {"table": ("games/gnomes/result.html:result", *verdict, told, [*tale.cast(view.gnomes, reader)])}
