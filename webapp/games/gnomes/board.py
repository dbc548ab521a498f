"""The board of Dungeons, G'nomes & Coffee. Its regions are small, so that a move changes only a few."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from core.engine import Event, Seat, Values
from core.games.gnomes import wording
from core.games.gnomes.model import dice, tables
from core.games.gnomes.model import events as e
from core.games.gnomes.model.attempts import ROLLED, Brew, declared
from core.games.gnomes.model.orders import lacks
from core.games.gnomes.model.recipes import Topping, cup_of
from core.games.gnomes.model.state import Gnome
from core.games.gnomes.model.story import Deed, episodes
from core.games.gnomes.model.view import View
from core.games.gnomes.wording import names
from core.games.gnomes.wording.prospects import effect, prospects
from core.rooms.model.forms import Form
from core.rooms.views.presenter import Presenter
from core.rooms.views.screen import Screen
from webapp.games.board import Board
from webapp.regions import NOTHING, Fragment, Regions, Seats, Section, section

CAFE = "games/gnomes/cafe.html:"
MOVES = "games/gnomes/moves.html:"
OVERLAYS = "games/gnomes/overlays.html:"
ASIDES = ("narrate", "name_cup", "rename", "delist")
"""These verbs have a region of their own, so that what a player types there outlasts others' turns."""


class CounterText(Struct):
    """The text that the counter shows about the latest deed."""

    deed: str = ""
    quote: str = ""
    wit: str = ""
    gains: list[tuple[str, int]] = []
    """Things and how many of each. A loss is negative."""


class GnomesBoard(Board):
    poster = "games/gnomes/poster.svg"
    rules = "games/gnomes/rules.html"
    template_globals = {  # noqa: RUF012 - never changed
        "Topping": Topping,
        "declared": declared,
        "dice": dice,
        "names": names,
        "prospects": prospects,
        "rolled": ROLLED,
        "tables": tables,
        "tally": Counter,
    }

    def public_sections(self, presenter: Presenter) -> list[Section]:
        return [_table(presenter), *_gnome_sections(presenter.screen)]

    def seat_sections(self, presenter: Presenter) -> list[Section]:
        screen = presenter.screen
        view: View = screen.view
        deeds = tuple(form for form in screen.moves if form.verb not in ASIDES)
        asides = tuple(form for form in screen.moves if form.verb in ASIDES)
        return [
            *_gnome_sections(screen),
            _dock(view, screen.status, deeds, screen.seats, presenter=presenter),
            _asides(asides, view.menu, presenter=presenter),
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

    def overlay(self, event: Event, presenter: Presenter) -> Fragment | None:
        match event:
            case e.OrderPlaced(number, order):
                return (OVERLAYS + "visitor", number, order)
            case e.Sold(_, coins):
                return (OVERLAYS + "sale", coins, presenter.event(event))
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
def _asides(forms: tuple[Form, ...], _menu: object, *, presenter: Presenter) -> Regions:
    """Shows the forms that can be played out of turn, whose labels name the drinks on the café's menu."""
    return {"asides": (MOVES + "asides", presenter, forms) if forms else NOTHING}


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
        "counter": _counter(view, presenter),
    }


def _result(screen: Screen, presenter: Presenter) -> Regions:
    view: View = screen.view
    reader = presenter.reader
    chapters = [
        [(told.type, wording.highlight(told, reader)) for told in part] for part in episodes(view.story)
    ]
    verdict = view.won, view.coins, view.debt, screen.seats, view.menu
    return {"table": ("games/gnomes/result.html:result", *verdict, chapters, wording.story(view, reader))}


def _counter(view: View, presenter: Presenter) -> Fragment:
    start = max((at for at, told in enumerate(view.recent) if isinstance(told, Deed)), default=0)
    first, *_ = latest = view.recent[start:]
    roll = None if isinstance(first, Deed) and not isinstance(first, e.Rolled) else view.roll
    text, is_open = _counter_text(latest, presenter), view.phase == "roll"
    if roll and is_open:
        stands = effect(roll.attempt, roll.result, view, presenter.words)
        text.wit = presenter.words("page-gnomes-stands", effect=stands)
    return (CAFE + "counter", roll, is_open, text)


def _counter_text(latest: Sequence[Event], presenter: Presenter) -> CounterText:
    text = CounterText()
    for told in latest:
        match told:
            case e.Rolled():
                text.deed = wording.deed(told, presenter.reader)
            case _ if isinstance(told, Deed):
                text.deed = presenter.event(told)
            case e.RollSettled():
                text.wit = wording.wit(told, presenter.words)
            case e.Narrated() | e.DiceGiven() | e.DiceTaken() | e.BuildFailed():
                text.quote = presenter.event(told)
            case e.Shifted():
                line = wording.claim(told, presenter.words)
                text.quote = presenter.words(
                    "gnomes-event-narrated", name=presenter.names[told.seat], line=line
                )
            case e.Found(things, materials):
                text.gains += [*((thing, 1) for thing in things), ("materials", len(materials))]
            case e.Built(machine):
                text.gains.append((machine.kind, 1))
            case e.Sold(_, coins):
                text.gains.append(("coin", coins))
            case e.Lost(thing):
                text.gains.append((thing, -1))
    return text
