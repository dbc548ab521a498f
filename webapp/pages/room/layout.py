"""Lists the sections of a room's page: the game's board, and the regions that every room has around it."""

from typing import Any

from core.rooms.model.forms import Form
from core.rooms.rules.verbs import VERBS, place_of
from core.rooms.views.presenter import Presenter
from core.rooms.views.screen import Screen
from webapp.games import BOARDS
from webapp.regions import NOTHING, Regions, Seats, Section, section


def public_page_sections(presenter: Presenter) -> list[Section]:
    """Returns what all members' pages share. The presenter has the spectators' screen."""
    screen = presenter.screen
    return [_page_frame(screen.game), _spectator_count(screen.spectators), *_public_table(presenter)]


def stream_sections(presenter: Presenter) -> list[Section]:
    """Returns the whole OBS view. The presenter has the spectators' screen."""
    screen = presenter.screen
    lobby = [] if screen.view else [_stream_lobby(screen.game, screen.seats)]
    return [_stream_frame(), *_public_table(presenter), *lobby]


def room_sections(presenter: Presenter, site: str, has_bot: bool) -> list[Section]:
    """Returns what is built from one member's own screen, and is left alone by a move in the game."""
    screen, you = presenter.screen, presenter.screen.you
    sections = [_room_controls(_shown_by_room_controls(screen), site, has_bot, presenter=presenter)]
    # The public lines would name this viewer too.
    if you.promised is not None or you.member in screen.queue or you.member in screen.invited:
        sections.append(_takeovers(presenter.takeovers()))
    return sections


def game_sections(presenter: Presenter, public_view: Any) -> list[Section]:
    """Returns what is built from one member's own screen, and follows the game."""
    screen, you = presenter.screen, presenter.screen.you
    sections = [_planned_move(presenter.planned(), screen.form("unselect"))] if you.planned else []
    if you.seat is not None or you.host:
        sections.append(_prompt(presenter.prompt(), you.seat in screen.awaited))
    if you.seat is not None and screen.view:
        sections += BOARDS[screen.game].seat_sections(presenter, public_view)
    return sections


def _public_table(presenter: Presenter) -> list[Section]:
    screen = presenter.screen
    sections = [_prompt(presenter.prompt(), False), _takeovers(presenter.takeovers())]
    if not screen.view:
        return [*sections, _lobby_heading(screen.game, screen.status)]
    return sections + BOARDS[screen.game].public_sections(presenter)


def _shown_by_room_controls(screen: Screen) -> tuple[object, ...]:
    """Returns the parts of a screen that `_room_controls` reads."""
    you = screen.you
    return (
        (screen.status, screen.match, screen.options, screen.last_round, bool(screen.view)),
        (screen.host, screen.seats, screen.members, screen.stream, screen.menu, screen.lobby),
        (you.seat, you.host, you.member, you.promised, you.lost, you.declined),
        (screen.most_players, screen.tables, screen.invited),
    )


@section
def _room_controls(_shown: tuple[object, ...], site: str, has_bot: bool, *, presenter: Presenter) -> Regions:
    screen = presenter.screen
    places = [(form, place_of(form.verb, screen.status)) for form in screen.menu]
    beside_the_table = [form for form, place in places if place in ("primary", "secondary")]
    requests = [form for form, place in places if place == "requests"]
    highlighted = next((form for form, place in places if place == "primary"), None)
    in_the_menu = [form for form, place in places if place == "menu"]
    regions: Regions = {
        "calls": ("room/parts.html:calls", presenter, beside_the_table, highlighted, requests),
        "menu": ("room/menu.html:menu", presenter, in_the_menu, site),
        "all-rules": ("room/rules_link.html:all_rules", screen),
    }
    if not screen.view:
        regions["table"] = ("room/lobby.html:lobby", presenter)
    return regions | _invitation(screen, site, has_bot) | _chat_form(screen)


def _invitation(screen: Screen, site: str, has_bot: bool) -> Regions:
    arguments = screen.code, f"{site}/r/{screen.code}", bool(screen.options["hide_code"]), has_bot
    regions: Regions = {"sharing": ("room/lobby.html:sharing", *arguments)}
    if not screen.view:
        regions["invitation"] = ("room/lobby.html:invitation", *arguments)
    return regions


def _chat_form(screen: Screen) -> Regions:
    forms = {VERBS[form.verb].place: form for form in screen.menu}
    return {"say": ("room/parts.html:say", screen.game, forms.get("chat"), forms.get("taunts"))}


@section
def _page_frame(game: str) -> Regions:
    """A seat's sections replace the empty regions."""
    frame: Regions = {"frame": ("room/frame.html:page", game), "notes": ("room/frame.html:notes", game)}
    return frame | {"hint": NOTHING, "moves": NOTHING, "planned": NOTHING}


@section
def _stream_frame() -> Regions:
    return {"frame": ("room/frame.html:stream",)}


@section
def _lobby_heading(game: str, status: str) -> Regions:
    return {"heading": ("room/parts.html:heading", game, status)}


@section
def _stream_lobby(game: str, seats: Seats) -> Regions:
    return {"table": ("room/lobby.html:gathering", game, seats)}


@section
def _prompt(text: str, is_your_turn: bool) -> Regions:
    return {"prompt": ("room/parts.html:prompt", text, is_your_turn)}


@section
def _takeovers(lines: list[str]) -> Regions:
    return {"seat_changes": ("room/parts.html:seat_changes", lines)}


@section
def _planned_move(move: str | None, unselect: Form | None) -> Regions:
    return {"planned": ("room/parts.html:planned", move, unselect)}


@section
def _spectator_count(count: int) -> Regions:
    return {"audience": ("room/menu.html:audience", count)}
