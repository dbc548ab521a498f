"""Lists the sections of a room's page: the game's board, and the regions that every room has around it."""

from core.rooms.model.forms import Form
from core.rooms.views.narrator import Narrator
from core.rooms.views.screen import Screen
from webapp.games import BOARDS
from webapp.regions import NOTHING, Regions, Seats, Section, section

_TALK = ("say", "taunt")
_CALLS_TO_ACTION = frozenset(
    (
        "start",
        "rematch",
        "reopen",
        "resume",
        "take_back",
        "approve",
        "decline",
        "sit",
        "nudge_host",
        "answer_nudge",
    )
)
"""The verbs that get a button under the table. The others are in the menu."""


def public_page_sections(narrator: Narrator) -> list[Section]:
    """Returns what all members' pages share. The narrator has the spectators' screen."""
    screen = narrator.screen
    return [_page_frame(screen.game), _spectator_count(screen.spectators), *_public_table(narrator)]


def stream_sections(narrator: Narrator) -> list[Section]:
    """Returns the whole OBS view. The narrator has the spectators' screen."""
    screen = narrator.screen
    lobby = [] if screen.view else [_stream_lobby(screen.game, screen.seats)]
    return [_stream_frame(), *_public_table(narrator), *lobby]


def member_sections(narrator: Narrator, site: str, has_bot: bool) -> list[Section]:
    """Returns what is built from one member's own screen."""
    screen, you = narrator.screen, narrator.screen.you
    sections = [
        _invitation(screen.code, bool(screen.options["hide_code"]), not screen.view, site, has_bot),
        _chat_form(screen.game, screen.menu),
        _room_controls(_shown_by_room_controls(screen), narrator=narrator, site=site),
        _planned_move(narrator.planned(), screen.form("unselect") if you.planned else None),
    ]
    if you.seat is not None or you.host:
        sections.append(_prompt(narrator.prompt(), you.seat in screen.awaited))
    if you.promised is not None:
        sections.append(_handovers(narrator.handovers()))
    if you.seat is not None and screen.view:
        sections += BOARDS[screen.game].seat_sections(narrator)
    return sections


def _public_table(narrator: Narrator) -> list[Section]:
    screen = narrator.screen
    sections = [_prompt(narrator.prompt(), False), _handovers(narrator.handovers())]
    if not screen.view:
        return [*sections, _lobby_heading(screen.game, screen.status)]
    return sections + BOARDS[screen.game].public_sections(narrator)


def _shown_by_room_controls(screen: Screen) -> tuple[object, ...]:
    """Returns the parts of a screen that `_room_controls` reads. A move in the game changes none of them."""
    you = screen.you
    return (
        (screen.status, screen.match, screen.options, screen.last_round, bool(screen.view)),
        (screen.host, screen.seats, screen.members, screen.stream, screen.menu),
        (you.seat, you.host, you.member, you.promised, you.lost),
    )


@section
def _room_controls(_shown: tuple[object, ...], *, narrator: Narrator, site: str) -> Regions:
    screen = narrator.screen
    # During a game, nudging the host is in the menu.
    verbs = _CALLS_TO_ACTION - {"nudge_host"} if screen.status == "playing" else _CALLS_TO_ACTION
    regions: Regions = {
        "calls": ("room/parts.html:calls", narrator, [form for form in screen.menu if form.verb in verbs]),
        "menu": ("room/menu.html:menu", narrator, site),
    }
    if not screen.view:
        regions["table"] = ("room/lobby.html:lobby", narrator)
    return regions


@section
def _page_frame(game: str) -> Regions:
    """A seat's sections replace `hint` and `moves`."""
    return {"frame": ("room/frame.html:page", game), "hint": NOTHING, "moves": NOTHING}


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
def _invitation(code: str, hidden: bool, in_lobby: bool, site: str, has_bot: bool) -> Regions:
    arguments = code, f"{site}/r/{code}", hidden, has_bot
    regions: Regions = {"sharing": ("room/lobby.html:sharing", *arguments)}
    if in_lobby:
        regions["invitation"] = ("room/lobby.html:invitation", *arguments)
    return regions


@section
def _chat_form(game: str, menu: tuple[Form, ...]) -> Regions:
    return {"say": ("room/parts.html:say", game, *(form for form in menu if form.verb in _TALK))}


@section
def _prompt(text: str, is_your_turn: bool) -> Regions:
    return {"prompt": ("room/parts.html:prompt", text, is_your_turn)}


@section
def _handovers(lines: list[str]) -> Regions:
    return {"handovers": ("room/parts.html:handovers", lines)}


@section
def _planned_move(move: str | None, unselect: Form | None) -> Regions:
    return {"planned": ("room/parts.html:planned", move, unselect)}


@section
def _spectator_count(count: int) -> Regions:
    return {"audience": ("room/menu.html:audience", count)}
