"""Renders the panel, which is a table's message in a private chat.

It shows the player's moves, the menu, the options, a page for reading, or the editor of a form.
"""

from dataclasses import replace
from itertools import groupby

from aiogram.types import WebAppInfo
from msgspec import structs

from bot.render.context import RenderContext
from bot.render.controls import Controls
from bot.render.drafts import is_single
from bot.render.lobby import preset_buttons
from bot.render.posts import Button, Post, Rows, flow
from bot.render.renderer import Renderer
from bot.render.results import recap_rows, with_results
from bot.render.taps import Op, button, ready_values
from core.engine import Pick
from core.rooms.model.forms import Form
from core.rooms.rules.verbs import VERBS, Place, place_of

NUDGED = "nudged"
"""The repost key of a host who has been nudged."""
ON_FIRST_PAGE = ("primary", "secondary", "preselection", None)
"""The places of the room's verbs that are not in the menu. A spectator's guess has no place."""
WITHOUT_BUTTON = ("chat", "options", "preferences", "presets", "recap", "requests", "stream", "unlisted")
"""Chat is typed, only a page shows the OBS link, and the others have their own buttons."""


def panel(renderer: Renderer, context: RenderContext) -> Post:
    answered = context.draft.page == "requests" and not context.presenter.requests()
    if answered or context.draft.page not in ("", *PAGES, *renderer.labels.pages(context)):
        context = replace(context, draft=structs.replace(context.draft, page=""))
    screen, controls = context.screen, Controls(context, renderer.labels)
    back = controls.page(context.draft.page, f"‹ {context.words('bot-back')}")
    if screen.you.member is None:
        return _outside(renderer, controls)
    # A garbled button can open a form that has nothing to edit and no question to ask.
    if (form := context.editing) and (form.fields or form.game or _needs_confirmation(form)):
        if question := _confirmation(renderer, controls, form, back):
            return question
        field, values = context.typed_into, context.draft.values(form)
        typed = field and (
            "seconds" if form.about.get("option") == "seconds" else type(field).__name__.lower()
        )
        text = renderer.render(
            context, "editor.html", form=form, values=values, single=is_single(form), typed=typed
        )
        return Post(text, [*controls.editor(form), [back]])
    page, home = context.draft.page, controls.page("", back.text)
    if page in renderer.labels.pages(context):
        return Post(renderer.render(context, f"page_{page}.html"), [[home]])
    template = "requests.html" if page == "requests" else _template(context)
    text = renderer.render(context, template)
    if page in PAGES:
        return Post(text, [*PAGES[page](controls), [home]])
    if not (template == "panel.html" and renderer.panel_has_results):
        text = with_results(text, context)
    return Post(text, _table_rows(renderer, controls))


def panel_repost_key(renderer: Renderer, context: RenderContext) -> str | None:
    """Names what the player must now do or learn, if anything. A new key has the panel posted again."""
    screen = context.screen
    if context.stood_in:
        return f"{screen.match}.take_back"
    if screen.deadline and screen.nudged and screen.you.host:
        return NUDGED
    if turn := renderer.to_move(context):
        return f"{screen.match}.{turn}"
    # A nudge that runs out must not bring the ending a second time.
    if context.ends_unannounced and not (screen.host and screen.host.away):
        return f"{screen.match}.over"
    if screen.you.declined:
        return f"{screen.match}.{screen.status == 'over'}.declined"
    # A group's players are called to a late rematch in the group.
    if screen.you.member in screen.invited and not context.group_title:
        return f"{screen.match}.invited"
    # Requests that come while others wait only raise the count.
    return f"requests.{screen.requests_since}" if screen.form("approve") else None


def _outside(renderer: Renderer, controls: Controls) -> Post:
    """Renders the panel of someone who is no longer in the room."""
    context = controls.context
    you, words = context.screen.you, context.words
    if you.moved:
        follow = button(words("bot-to-own-table"), Op.SHOW, room=you.moved)
        return Post(renderer.render(context, "note.html", key="bot-moved"), [[follow]])
    rejoin = Button(text=words("bot-rejoin"), url=context.links.start("join", context.screen.code))
    return Post(renderer.render(context, "left.html"), [] if you.barred else [[rejoin]])


def _confirmation(renderer: Renderer, controls: Controls, form: Form, back: Button) -> Post | None:
    context, mark = controls.context, controls.context.draft.confirming
    values = ready_values(form.choice, mark) if mark else None
    if values is None or (question := context.presenter.confirmation(form, values)) is None:
        return None
    label = context.words("room-confirm-give-away-yes")
    yes = controls.button(label, Op.PLAY, "danger", key=form.key, mark=mark, number=1)
    return Post(renderer.render(context, "question.html", question=question), [[yes], [back]])


def _template(context: RenderContext) -> str:
    screen = context.screen
    if screen.status == "lobby":
        return "lobby.html"
    return "stopped.html" if screen.status == "over" and screen.outcome is None else "panel.html"


def _table_rows(renderer: Renderer, controls: Controls) -> Rows:
    context = controls.context
    screen, words = context.screen, context.words
    rows = renderer.panel_rows(controls) if context.moves and not context.stood_in else []
    rows += recap_rows(controls)
    for form in _room_forms(context):
        if _place(context, form) in ON_FIRST_PAGE:
            rows += flow(_ways_to_play(controls, form))
    if count := sum(member.asking for member in screen.members):
        rows.append([controls.page("requests", f"🪑 {words('room-requests-button', count=count)}")])
    last_row = []
    if screen.status == "lobby":
        rows += renderer.lobby_rows(controls)
        invitation = words("bot-invitation", game=words(f"game-{screen.game}"), code=screen.code)
        invite = Button(text=f"💌 {words('bot-invite')}", url=context.links.share(screen.code, invitation))
        add = screen.form("add_computer")
        rows += flow([invite, controls.play(add, label=room_title(context, add)) if add else None], most=2)
        if preset := screen.form("preset"):
            rows.append(preset_buttons(context, lambda label, values: controls.play(preset, values, label)))
        if screen.you.host:
            last_row.append(controls.page("options", f"⚙️ {words('bot-options')}"))
    else:
        last_row += (controls.page(name, label) for name, label in renderer.labels.pages(context).items())
    if page := context.links.room(screen.code):
        last_row.append(Button(text=f"🏰 {words('bot-open-table')}", web_app=WebAppInfo(url=page)))
    return rows + flow([*last_row, controls.page("menu", f"☰ {words('bot-menu')}")])


def _menu_rows(controls: Controls) -> Rows:
    context = controls.context
    forms = (form for form in _room_forms(context) if _place(context, form) not in ON_FIRST_PAGE)
    buttons = [_room_button(controls, form) for form in forms]
    if context.screen.form("configure"):
        buttons.insert(0, controls.page("options", f"⚙️ {context.words('bot-options')}"))
    return flow(buttons, most=2)


def _option_rows(controls: Controls) -> Rows:
    context = controls.context
    rows = []
    for form in context.screen.choices:
        if form.verb == "configure" and not form.game:
            name, field = str(form.about["option"]), form.fields[0]
            now = context.screen.options[name]
            label = f"{context.presenter.option(name)}: {context.presenter.option_value(name, now)}"
            others = [value for value in field.options if value != now] if isinstance(field, Pick) else []
            flips = len(others) == 1
            rows.append(
                [controls.play(form, {"value": (others[0],)}, label) if flips else controls.open(form, label)]
            )
    return rows


def _request_rows(controls: Controls) -> Rows:
    context = controls.context
    forms = (form for form in context.screen.menu if _place(context, form) == "requests")
    return [
        row
        for _, answers in groupby(forms, key=lambda form: form.about["member"])
        for row in flow((way for form in answers for way in _ways_to_play(controls, form)), most=2)
    ]


PAGES = {"menu": _menu_rows, "options": _option_rows, "requests": _request_rows}


def _ways_to_play(controls: Controls, form: Form) -> list[Button]:
    """Makes a button for each of a room form's suggestions or, if it has none, one for the form."""
    context, title = controls.context, room_title(controls.context, form)
    ways = [
        controls.play(form, way, f"{title} · {context.presenter.move(form, way)}") for way in form.suggestions
    ]
    return ways or [_room_button(controls, form)]


def _room_forms(context: RenderContext) -> list[Form]:
    return [
        form
        for form in context.screen.choices
        if form not in context.moves and _place(context, form) not in WITHOUT_BUTTON
    ]


def _place(context: RenderContext, form: Form) -> Place | None:
    return place_of(form.verb, context.screen.status)


def _room_button(controls: Controls, form: Form) -> Button:
    label = room_title(controls.context, form)
    if form.fields or _needs_confirmation(form):
        return controls.open(form, f"{label}…")
    return controls.play(
        form, label=label, style="success" if _place(controls.context, form) == "primary" else None
    )


def _needs_confirmation(form: Form) -> bool:
    """Whether the form is one of the room's that asks "are you sure?" before it is played."""
    return not form.game and form.verb in VERBS and VERBS[form.verb].confirm


def room_title(context: RenderContext, form: Form) -> str:
    icon = VERBS[form.verb].icon if form.verb in VERBS else ""
    return f"{icon} {context.presenter.title(form)}".strip()
