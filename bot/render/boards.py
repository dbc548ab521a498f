"""The group's board, drawn from the public screen."""

from bot.render.context import RenderContext
from bot.render.controls import Controls
from bot.render.panels import room_title
from bot.render.posts import LONGEST_CAPTION, Button, Post, Rows, flow
from bot.render.spectators import guess_rows, publish_rows
from bot.render.static_messages import join_button
from bot.render.taps import Op
from core.games import GAMES
from core.results.picture import scoreboard
from core.rooms.model.forms import Form


def board(scene: RenderContext) -> Post:
    screen, controls = scene.screen, Controls(scene)
    if screen.status == "lobby":
        return Post(scene.render("lobby.html"), _lobby_rows(controls))
    if picture := scoreboard(screen, scene.words.language):
        return Post(scene.render("caption.html", LONGEST_CAPTION), _final_rows(controls), picture)
    if screen.status == "over":
        return Post(scene.render("board.html" if screen.outcome else "stopped.html"), _final_rows(controls))
    return Post(scene.render("board.html"), _playing_rows(controls))


def board_cue(scene: RenderContext) -> str:
    """Each new value gets a new message."""
    screen = scene.screen
    running = screen.status in ("playing", "paused")
    return f"{screen.match}.{scene.look.chapter(scene) if running else screen.status}"


def _lobby_rows(controls: Controls) -> Rows:
    scene = controls.scene
    screen, words, seating = scene.screen, scene.words, GAMES[scene.screen.game].seating
    join, start = join_button(words, scene.links, screen.code), _room_act(controls, "start")
    computer = _room_act(controls, "add_computer") if len(screen.seats) < seating.most else None
    settings = controls.button(f"⚙️ {words('bot-options')}", Op.SETTINGS)
    return [[join], [start], *flow([computer, settings, _app(scene)], most=2)]


def _playing_rows(controls: Controls) -> Rows:
    scene = controls.scene
    screen = scene.screen
    playing = screen.status == "playing"
    own = scene.look.board_buttons(controls) if playing else [_room_act(controls, "resume")]
    dm = Button(text=f"✉️ {scene.words('bot-to-dm')}", url=scene.links.start("join", screen.code))
    back = _room_act(controls, "take_back") if any(seat.stand_in for seat in screen.seats) else None
    return guess_rows(controls) + flow([*own, dm, _app(scene), back], most=2)


def _final_rows(controls: Controls) -> Rows:
    scene = controls.scene
    if scene.screen.outcome is None:
        return []
    rematch = _room_act(controls, "rematch", "success")
    others = flow([_room_act(controls, "reopen"), _app(scene)], most=2)
    return [[rematch], *publish_rows(controls), *others]


def _room_act(controls: Controls, verb: str, style: str | None = None) -> Button:
    """A board has no forms, since it is nobody's, so it is labelled from a blank one."""
    return controls.act(room_title(controls.scene, Form("", verb, False, {}, (), ())), verb, style=style)


def _app(scene: RenderContext) -> Button | None:
    url = scene.links.app(scene.screen.code)
    return Button(text=f"🏰 {scene.words('bot-open-table')}", url=url) if url else None
