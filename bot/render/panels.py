"""A player's panel: the table's page, the menu, the options, and any form's editor over them."""

from aiogram.types import WebAppInfo

from bot.render.context import RenderContext
from bot.render.controls import Controls
from bot.render.drafts import is_single
from bot.render.posts import Button, Post, Rows, flow
from bot.render.spectators import recap_rows
from bot.render.taps import Op, ready_values
from core.engine import Pick
from core.rooms.model.forms import Form

ICONS = {
    "start": "▶️",
    "resume": "▶️",
    "pause": "⏸",
    "rematch": "🔁",
    "reopen": "⚙️",
    "take_back": "👋",
    "answer_nudge": "👋",
    "nudge_host": "🔔",
    "sit": "🪑",
    "approve": "🪑",
    "cancel_seat": "↩️",
    "unselect": "↩️",
    "add_computer": "🤖",
    "remove_computer": "🤖",
    "stand_up": "👀",
    "taunt": "💬",
    "mute": "🔇",
    "unmute": "🔊",
    "remove": "🚷",
    "make_host": "🔑",
    "stop": "⏹",
    "leave": "🚪",
}
LEADING = ("start", "resume", "rematch", "take_back", "answer_nudge", "sit")
ON_THE_TABLE = (*LEADING, "reopen", "nudge_host", "unselect", "approve", "decline", "guess")
NUDGED = "nudged"
"""The cue of a host who has been nudged."""
ASKED_FIRST = ("stop", "leave")
# Typing says things, publishing goes with the recap, and the OBS link is for the page that shows it.
NO_BUTTON = ("say", "configure", "publish", "new_stream", "end_stream")


def panel(scene: RenderContext) -> Post:
    screen, controls = scene.screen, Controls(scene)
    back = controls.page(scene.draft.page, f"‹ {scene.words('bot-back')}")
    if screen.you.member is None:
        rejoin = Button(text=scene.words("bot-rejoin"), url=scene.links.start("join", screen.code))
        return Post(scene.render("left.html"), [[rejoin]])
    if form := scene.editing:
        if question := _confirmation(controls, form, back):
            return question
        field, values = scene.typed_into, scene.draft.values(form)
        typed = field and (
            "seconds" if form.about.get("option") == "seconds" else type(field).__name__.lower()
        )
        text = scene.render("editor.html", form=form, values=values, single=is_single(form), typed=typed)
        return Post(text, [*controls.whole(form), [back]])
    text = scene.render(_template(scene))
    if scene.draft.page in PAGES:
        return Post(text, [*PAGES[scene.draft.page](controls), [controls.page("", back.text)]])
    return Post(text, _table_rows(controls))


def panel_cue(scene: RenderContext) -> str | None:
    """What the player must do or hear of now, if anything."""
    screen = scene.screen
    if scene.stood_in:
        return f"{screen.match}.take_back"
    if screen.deadline and screen.nudged and screen.you.host:
        return NUDGED
    if turn := scene.to_move:
        return f"{screen.match}.{turn}"
    # A nudge that runs out must not bring the ending a second time.
    if scene.ends_unannounced and not (screen.host and screen.host.away):
        return f"{screen.match}.over"
    request = screen.form("approve")
    return f"approve.{request.about['member']}" if request else None


def _confirmation(controls: Controls, form: Form, back: Button) -> Post | None:
    scene, mark = controls.scene, controls.scene.draft.confirming
    values = ready_values(form.choice, mark) if mark else None
    if values is None or (question := scene.narrator.confirmation(form, values)) is None:
        return None
    label = scene.words("room-confirm-give-away-yes")
    yes = controls.button(label, Op.PLAY, "danger", key=form.key, mark=mark, number=1)
    return Post(scene.render("question.html", question=question), [[yes], [back]])


def _template(scene: RenderContext) -> str:
    screen = scene.screen
    if screen.status == "lobby":
        return "lobby.html"
    return "stopped.html" if screen.status == "over" and screen.outcome is None else "panel.html"


def _table_rows(controls: Controls) -> Rows:
    scene = controls.scene
    screen, words = scene.screen, scene.words
    rows = scene.look.panel_rows(controls) if scene.moves and not scene.stood_in else []
    rows += recap_rows(controls)
    for form in _room_forms(scene):
        if _on_the_table(scene, form):
            title = room_title(scene, form)
            ways = [
                controls.play(form, way, f"{title} · {scene.narrator.move(form, way)}")
                for way in form.suggestions
            ]
            rows += flow(ways or [_room_button(controls, form)])
    last_row = []
    if screen.status == "lobby":
        invitation = words("bot-invitation", game=words(f"game-{screen.game}"), code=screen.code)
        invite = Button(text=f"💌 {words('bot-invite')}", url=scene.links.share(screen.code, invitation))
        add = screen.form("add_computer")
        rows += flow([invite, controls.play(add, label=room_title(scene, add)) if add else None], most=2)
        if screen.you.host:
            last_row.append(controls.page("options", f"⚙️ {words('bot-options')}"))
    if page := scene.links.room(screen.code):
        last_row.append(Button(text=f"🏰 {words('bot-open-table')}", web_app=WebAppInfo(url=page)))
    return rows + flow([*last_row, controls.page("menu", f"☰ {words('bot-menu')}")])


def _menu_rows(controls: Controls) -> Rows:
    scene = controls.scene
    forms = (form for form in _room_forms(scene) if not _on_the_table(scene, form))
    buttons = [_room_button(controls, form) for form in forms]
    if scene.screen.form("configure"):
        buttons.insert(0, controls.page("options", f"⚙️ {scene.words('bot-options')}"))
    return flow(buttons, most=2)


def _option_rows(controls: Controls) -> Rows:
    scene = controls.scene
    rows = []
    for form in scene.screen.choices:
        if form.verb == "configure" and not form.game:
            name, field = str(form.about["option"]), form.fields[0]
            now = scene.screen.options[name]
            label = f"{scene.narrator.option(name)}: {scene.narrator.option_value(name, now)}"
            others = [value for value in field.options if value != now] if isinstance(field, Pick) else []
            flips = len(others) == 1
            rows.append(
                [controls.play(form, {"value": (others[0],)}, label) if flips else controls.open(form, label)]
            )
    return rows


PAGES = {"menu": _menu_rows, "options": _option_rows}


def _room_forms(scene: RenderContext) -> list[Form]:
    return [form for form in scene.screen.choices if form not in scene.moves and form.verb not in NO_BUTTON]


def _on_the_table(scene: RenderContext, form: Form) -> bool:
    """Or else in the menu. A nudge in play is offered all game long, and seldom needed."""
    return form.verb in ON_THE_TABLE and not (form.verb == "nudge_host" and scene.screen.status == "playing")


def _room_button(controls: Controls, form: Form) -> Button:
    label = room_title(controls.scene, form)
    if form.fields or form.verb in ASKED_FIRST:
        return controls.open(form, f"{label}…")
    return controls.play(form, label=label, style="success" if form.verb in LEADING else None)


def room_title(scene: RenderContext, form: Form) -> str:
    return f"{ICONS.get(form.verb, '')} {scene.narrator.title(form)}".strip()
