"""The regions that every room has, whatever its game."""

from core.rooms.narrator import Narrator
from core.rooms.screen import Screen, You
from webapp.pages.board import Regions, timeless

_TALK = ("say", "taunt")
_ELSEWHERE = (*_TALK, "guess", "publish")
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


def shared_regions(screen: Screen, narrator: Narrator) -> Regions:
    """On the room page and in OBS alike. A board replaces those that it draws itself."""
    return {
        "heading": ("room/parts.html:heading", screen.game, screen.status),
        "prompt": ("room/parts.html:prompt", narrator.prompt(), screen.you.seat in screen.awaited),
    }


def page_regions(screen: Screen, narrator: Narrator, site: str, bot: bool) -> Regions:
    forms = [form for form in screen.choices if not (form.game or form.ahead or form.verb in _ELSEWHERE)]
    # Without who exactly is looking, a crowd of spectators shares one rendering.
    you = You(screen.you.seat, screen.you.host)
    room = timeless(
        screen, view={}, awaited=(), outcome=None, detectors=(), spectators=0, choices=forms, you=you
    )
    asking = screen.you.member is not None and screen.you.member.asking
    calls = [form for form in forms if form.verb in _CALLS_TO_ACTION]
    invitation = screen.code, f"{site}/r/{screen.code}", screen.options["hide_code"], bot
    planned = narrator.planned(), screen.form("unselect") if screen.you.planned else None
    regions: Regions = {
        "frame": ("room/frame.html:page", screen.game),
        "hint": ("room/parts.html:nothing",),
        "moves": ("room/parts.html:nothing",),
        "planned": ("room/parts.html:planned", *planned),
        "calls": ("room/parts.html:calls", timeless(room, choices=calls), asking),
        "audience": ("room/menu.html:audience", screen.spectators),
        "say": ("room/parts.html:say", screen.game, *(form for form in screen.choices if form.verb in _TALK)),
        "menu": ("room/menu.html:menu", room, site),
        "sharing": ("room/lobby.html:sharing", *invitation),
    }
    if not screen.view:
        regions["table"] = ("room/lobby.html:lobby", room)
        regions["invitation"] = ("room/lobby.html:invitation", *invitation)
    return regions


def stream_regions(screen: Screen) -> Regions:
    regions: Regions = {"frame": ("room/frame.html:stream",)}
    if not screen.view:
        regions["table"] = ("room/lobby.html:gathering", screen.game, screen.seats)
    return regions
