"""The g'nomes' café, cut into regions small enough that a move redraws two or three."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from core.engine import Event, Seat, Values
from core.games.gnomes import wording
from core.games.gnomes.model import dice, tables
from core.games.gnomes.model import events as e
from core.games.gnomes.model.attempts import ROLLED, Brew, declared
from core.games.gnomes.model.orders import lacks
from core.games.gnomes.model.recipes import Topping, cup_of
from core.games.gnomes.model.state import Gnome
from core.games.gnomes.model.story import Deed, episodes
from core.games.gnomes.views.view import View
from core.games.gnomes.wording import names
from core.games.gnomes.wording.prospects import effect, prospects
from core.rooms.model.forms import Form
from core.rooms.views.narrator import Narrator
from core.rooms.views.screen import Screen, Seated, You
from core.text import Words
from webapp.pages.board import Board, timeless
from webapp.pages.drawing import NOTHING, Regions, Section, section
from webapp.pages.templates import Fragment

CAFE = "games/gnomes/cafe.html:"
MOVES = "games/gnomes/moves.html:"
MOMENTS = "games/gnomes/moments.html:"
ASIDES = ("narrate", "name_cup", "rename", "delist")
"""These have a region of their own, so that typing in one outlasts other people's turns."""


class Tale(Struct):
    """The latest deed, as the counter tells it."""

    deed: str = ""
    quote: str = ""
    wit: str = ""
    gains: list[tuple[str, int]] = []
    """Things and how many of each. A loss is negative."""


class GnomesBoard(Board):
    poster = "games/gnomes/poster.svg"
    rules = "games/gnomes/rules.html"
    toolkit = {  # noqa: RUF012 - never changed
        "Topping": Topping,
        "declared": declared,
        "dice": dice,
        "names": names,
        "prospects": prospects,
        "rolled": ROLLED,
        "tables": tables,
        "tally": Counter,
    }

    def sections(self, screen: Screen, narrator: Narrator) -> list[Section]:
        view: View = screen.view
        own = timeless(screen, menu=())
        public = replace(
            own, view=replace(view, seat=None, role=None), you=You(), moves=(), members=(), stream=None
        )
        sections = [_table(public, narrator.words), _dock(own if view.seat is not None else None)]
        if view.seat is not None:
            asides = tuple(form for form in screen.moves if form.verb in ASIDES)
            sections.append(_asides(asides, view.menu, screen=screen))
        if view.won is None:
            actor = view.turn if view.phase == "turn" else None
            if view.roll and view.phase in ("roll", "tuning"):
                actor = view.gnome_at(view.roll.seat).role
            sections.append(_gnomes(screen.seats, screen.awaited, view.gnomes, actor, view.seat))
        return sections

    def preview(self, form: Form, values: Values, narrator: Narrator) -> Fragment:
        view: View = narrator.screen.view
        if not form.game or form.verb not in ROLLED:
            return super().preview(form, values, narrator)
        attempt = declared(form.choice.fill(values), view.cafe)
        rows = prospects(attempt, dice.odds(view.own.pool), view, narrator.words)
        if isinstance(attempt, Brew) and view.order:
            cup = cup_of(attempt.recipe, view.cafe)
            return ("games/gnomes/forms.html:brewing", cup, view.order, lacks(cup, view.order), rows)
        return ("games/gnomes/pieces.html:ladder", rows)

    def moment(self, event: Event, narrator: Narrator) -> Fragment | None:
        match event:
            case e.OrderPlaced(number, order):
                return (MOMENTS + "visitor", number, order)
            case e.Sold(_, coins):
                return (MOMENTS + "sale", coins, narrator.event(event))
            case e.EvilWoke(evil) | e.EvilBanished(_, evil):
                return (MOMENTS + "evil", evil, isinstance(event, e.EvilWoke), narrator.event(event))
        return None


@section
def _table(screen: Screen, words: Words) -> Regions:
    view: View = screen.view
    narrator = Narrator(screen, words)
    phase = view.phase if screen.status == "playing" or screen.outcome else screen.status
    regions = _cafe(screen, narrator) if view.won is None else _result(screen, narrator)
    return regions | {"heading": (CAFE + "heading", view.round, view.rounds, phase)}


@section
def _dock(screen: Screen | None) -> Regions:
    """A player's moves."""
    regions = {"hint": NOTHING, "moves": NOTHING}
    if screen is None:
        return regions
    view: View = screen.view
    deeds = tuple(form for form in screen.moves if form.verb not in ASIDES)
    regions["moves"] = (MOVES + "dock",)
    regions["deeds"] = (MOVES + "deeds", replace(screen, moves=deeds)) if deeds else NOTHING
    if screen.status == "playing" and view.seat in view.awaited and view.phase in ("turn", "roll"):
        regions["hint"] = ("room/parts.html:hint", f"page-gnomes-hint-{view.phase}")
    return regions


@section
def _asides(forms: tuple[Form, ...], _menu: object, *, screen: Screen) -> Regions:
    """Their wording depends on nothing else of the screen than the café's menu."""
    return {"asides": (MOVES + "asides", timeless(screen, moves=forms, menu=())) if forms else NOTHING}


@section
def _gnomes(
    seats: tuple[Seated, ...],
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


def _cafe(screen: Screen, narrator: Narrator) -> Regions:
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
        "books": (CAFE + "books", names.stock(view, narrator.words)),
        "counter": _counter(view, narrator),
    }


def _result(screen: Screen, narrator: Narrator) -> Regions:
    view: View = screen.view
    reader = narrator.reader
    chapters = [
        [(told.type, wording.highlight(told, reader)) for told in part] for part in episodes(view.story)
    ]
    verdict = view.won, view.coins, view.debt, screen.seats, view.menu
    return {"table": ("games/gnomes/result.html:result", *verdict, chapters, wording.story(view, reader))}


def _counter(view: View, narrator: Narrator) -> Fragment:
    start = max((at for at, told in enumerate(view.recent) if isinstance(told, Deed)), default=0)
    first, *_ = latest = view.recent[start:]
    roll = None if isinstance(first, Deed) and not isinstance(first, e.Rolled) else view.roll
    tale, is_open = _tale(latest, narrator), view.phase == "roll"
    if roll and is_open:
        stands = effect(roll.attempt, roll.result, view, narrator.words)
        tale.wit = narrator.words("page-gnomes-stands", effect=stands)
    return (CAFE + "counter", roll, is_open, tale)


def _tale(latest: Sequence[Event], narrator: Narrator) -> Tale:
    tale = Tale()
    for told in latest:
        match told:
            case e.Rolled():
                tale.deed = wording.deed(told, narrator.reader)
            case _ if isinstance(told, Deed):
                tale.deed = narrator.event(told)
            case e.RollSettled():
                tale.wit = wording.wit(told, narrator.words)
            case e.Narrated() | e.DiceGiven() | e.DiceTaken() | e.BuildFailed():
                tale.quote = narrator.event(told)
            case e.Shifted():
                line = wording.claim(told, narrator.words)
                tale.quote = narrator.words(
                    "gnomes-event-narrated", name=narrator.names[told.seat], line=line
                )
            case e.Found(things, materials):
                tale.gains += [*((thing, 1) for thing in things), ("materials", len(materials))]
            case e.Built(machine):
                tale.gains.append((machine.kind, 1))
            case e.Sold(_, coins):
                tale.gains.append(("coin", coins))
            case e.Lost(thing):
                tale.gains.append((thing, -1))
    return tale
