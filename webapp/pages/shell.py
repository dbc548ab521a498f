"""The regions that every room has, whatever its game."""

from msgspec.structs import replace

from core.rooms.model.forms import Form
from core.rooms.views.narrator import Narrator
from core.rooms.views.screen import Screen, Seated, You
from webapp.pages import people
from webapp.pages.board import timeless
from webapp.pages.drawing import NOTHING, Regions, Section, section

_TALK = ("say", "taunt")
_ELSEWHERE = (*_TALK, *people.VERBS, "publish")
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


def for_a_page(screen: Screen, narrator: Narrator, site: str, bot: bool) -> list[Section]:
    you = screen.you
    return [
        _room(_at_rest(screen), bool(screen.view), bool(you.member and you.member.asking), site, bot),
        _prompt(narrator.prompt(), you.seat in screen.awaited),
        _notes(narrator.planned(), screen.form("unselect") if you.planned else None, screen.spectators),
        _handovers(narrator.handovers()),
    ]


def for_the_stream(screen: Screen, narrator: Narrator) -> list[Section]:
    return [
        _stream(screen.game, screen.status, screen.seats, bool(screen.view)),
        _prompt(narrator.prompt(), False),
        _handovers(narrator.handovers()),
    ]


def _at_rest(screen: Screen) -> Screen:
    """Without the game, and without who exactly is looking, so that a crowd shares one drawing."""
    you = You(screen.you.seat, screen.you.host, promised=screen.you.promised, lost=screen.you.lost)
    return timeless(
        screen, you=you, spectators=0, awaited=(), view=None, moves=(), outcome=None, detectors=()
    )


@section
def _room(screen: Screen, has_game: bool, asking: bool, site: str, bot: bool) -> Regions:
    # Without those who ask for nothing, a crowd's comings and goings redraw none of this.
    screen = replace(screen, members=tuple(member for member in screen.members if member.asking))
    room = replace(screen, menu=tuple(form for form in screen.menu if form.verb not in _ELSEWHERE))
    urgent = _CALLS_TO_ACTION - {"nudge_host"} if screen.status == "playing" else _CALLS_TO_ACTION
    calls = replace(screen, menu=tuple(form for form in screen.menu if form.verb in urgent))
    invitation = screen.code, f"{site}/r/{screen.code}", screen.options["hide_code"], bot
    regions: Regions = {
        "frame": ("room/frame.html:page", screen.game),
        "calls": ("room/parts.html:calls", calls, asking),
        "say": ("room/parts.html:say", screen.game, *(form for form in screen.menu if form.verb in _TALK)),
        "menu": ("room/menu.html:menu", room, site),
        "sharing": ("room/lobby.html:sharing", *invitation),
    }
    if not has_game:
        regions["heading"] = ("room/parts.html:heading", screen.game, screen.status)
        regions["table"] = ("room/lobby.html:lobby", room)
        regions["invitation"] = ("room/lobby.html:invitation", *invitation)
        regions["hint"] = regions["moves"] = NOTHING
    return regions


@section
def _stream(game: str, status: str, seats: tuple[Seated, ...], has_game: bool) -> Regions:
    regions: Regions = {"frame": ("room/frame.html:stream",)}
    if not has_game:
        regions["heading"] = ("room/parts.html:heading", game, status)
        regions["table"] = ("room/lobby.html:gathering", game, seats)
    return regions


@section
def _prompt(text: str, yours: bool) -> Regions:
    return {"prompt": ("room/parts.html:prompt", text, yours)}


@section
def _handovers(lines: list[str]) -> Regions:
    return {"handovers": ("room/parts.html:handovers", lines)}


@section
def _notes(move: str | None, unselect: Form | None, spectators: int) -> Regions:
    return {
        "planned": ("room/parts.html:planned", move, unselect),
        "audience": ("room/menu.html:audience", spectators),
    }
