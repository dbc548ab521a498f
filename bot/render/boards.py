"""Renders the board, which is a table's message in its group, from the spectators' screen."""

from collections.abc import Hashable

from bot.render.context import RenderContext
from bot.render.controls import Controls
from bot.render.links import Links
from bot.render.lobby import preset_buttons
from bot.render.panels import room_title
from bot.render.posts import Button, Post, Rows, flow
from bot.render.renderer import Renderer
from bot.render.results import BOARD_ACHIEVEMENT_LINES, publish_rows, with_achievements
from bot.render.taps import Op
from bot.render.text import LONGEST_CAPTION
from core.games import GAMES
from core.rooms.model.forms import Form
from core.rooms.views.scoreboard import scoreboard
from core.text import Words


def board(renderer: Renderer, context: RenderContext) -> Post:
    screen, controls = context.screen, Controls(context, renderer.labels)
    if screen.status == "lobby":
        return Post(
            renderer.render(context, "lobby.html"), _lobby_rows(controls) + renderer.lobby_rows(controls)
        )
    if picture := scoreboard(screen, context.words.language):
        caption = renderer.render(context, "caption.html", LONGEST_CAPTION)
        caption = with_achievements(caption, context.words, screen.achievements, LONGEST_CAPTION)
        return Post(caption, _final_rows(controls), picture)
    if screen.status == "over":
        text = renderer.render(context, "board.html" if screen.outcome else "stopped.html")
        text = with_achievements(text, context.words, screen.achievements, most_lines=BOARD_ACHIEVEMENT_LINES)
        return Post(text, _final_rows(controls))
    return Post(renderer.render(context, "board.html"), _playing_rows(renderer, controls))


def board_repost_key(renderer: Renderer, context: RenderContext) -> str:
    """Returns a key that changes whenever the board should be posted again instead of edited."""
    screen = context.screen
    running = screen.status in ("playing", "paused")
    return f"{screen.match}.{renderer.stage_key(context) if running else screen.status}"


def board_outline(renderer: Renderer, context: RenderContext) -> Hashable:
    """While all move at once, returns a value that changes with anything but who has moved."""
    screen = context.screen
    if screen.status != "playing" or not renderer.all_move_at_once(context):
        return None
    notes = context.presenter.requests(), *context.presenter.takeovers(), tuple(context.unreachable)
    return screen.deadline, screen.seats, screen.chat[-1:], notes, context.words.language, context.tables


def join_button(words: Words, links: Links, code: str) -> Button:
    return Button(text=words("bot-join"), url=links.start("join", code), style="success")


def _lobby_rows(controls: Controls) -> Rows:
    context = controls.context
    screen, words, seats = context.screen, context.words, len(context.screen.seats)
    if screen.options["locked"]:
        first = [_dm_button(context)]
    elif seats < screen.most_players:
        first = [join_button(words, context.links, screen.code)]
    else:
        watch = Button(text=f"👀 {words('bot-watch')}", url=context.links.start("watch", screen.code))
        first = [watch, _dm_button(context)]
    computer = _room_button(controls, "add_computer") if seats < GAMES[screen.game].seating.most else None
    settings = controls.button(f"⚙️ {words('bot-options')}", Op.SETTINGS)
    return [
        first,
        [_room_button(controls, "start")],
        preset_buttons(context, lambda label, values: controls.act(label, "preset", values=values)),
        *flow([computer, settings, _app_button(context)], most=2),
    ]


def _playing_rows(renderer: Renderer, controls: Controls) -> Rows:
    context = controls.context
    screen = context.screen
    back = _room_button(controls, "take_back") if any(seat.stand_in for seat in screen.seats) else None
    shared = list(filter(None, (_dm_button(context), _app_button(context), _queue_button(controls), back)))
    if screen.status == "playing":
        return renderer.board_keyboard(controls, shared)
    return flow([_room_button(controls, "resume"), *shared], most=2)


def _final_rows(controls: Controls) -> Rows:
    context = controls.context
    if context.screen.outcome is None:
        return []
    rematch = _room_button(controls, "rematch", "success")
    others = flow([_room_button(controls, "reopen"), _queue_button(controls), _app_button(context)], most=2)
    return [[rematch], *publish_rows(controls), *others]


def _room_button(controls: Controls, verb: str, style: str | None = None) -> Button:
    """Makes a button for one of the room's verbs. A board has no forms, so a blank one gives the label."""
    return controls.act(room_title(controls.context, Form("", verb, False, {}, (), ())), verb, style=style)


def _queue_button(controls: Controls) -> Button | None:
    context = controls.context
    if context.screen.options["locked"] or not context.screen.queue_open:
        return None
    return controls.button(room_title(context, Form("", "queue", False, {}, (), ())), Op.QUEUE)


def _dm_button(context: RenderContext) -> Button:
    return Button(
        text=f"✉️ {context.words('bot-to-dm')}", url=context.links.start("join", context.screen.code)
    )


def _app_button(context: RenderContext) -> Button | None:
    url = context.links.app(context.screen.code)
    return Button(text=f"🏰 {context.words('bot-open-table')}", url=url) if url else None
