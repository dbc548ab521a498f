"""Taps on a panel. They work on forms alone, whichever game or room verb a form belongs to."""

from msgspec.structs import replace

from bot.delivery.subscriptions import Subscription
from bot.handlers.context import HandlerContext
from bot.render.context import RenderContext
from bot.render.drafts import Draft, is_single
from bot.render.panels import PAGES
from bot.render.taps import Op, Tap, ready_values
from core.accounts.people import Person
from core.engine import Number, Pick, Text, Values
from core.engine.errors import Conflict, Refusal, Unfit
from core.rooms.model.forms import Form, was_played

PANEL_OPS = (Op.PLAY, Op.OPEN, Op.TICK, Op.UNTICK, Op.SET, Op.SCROLL, Op.SUBMIT, Op.PAGE)


async def tap_panel(desk: HandlerContext, person: Person, tap: Tap, message: int) -> None:
    """A second tap on a move that went through is no error. Any other button that is out of date is."""
    room = await desk.rooms.joined(tap.room, person.id)
    feed = await desk.panel(room, person)
    scene = desk.scenes.bare(room, person)
    screen = scene.screen
    form = next((form for form in screen.choices if form.key == tap.key), None)
    on_the_panel = message == feed.sent.message
    with desk.delivery.attending(feed):
        try:
            if tap.op is Op.PAGE:
                feed.sent.draft = Draft(page=tap.key if tap.key in PAGES else "")
            elif form is not None:
                await _on_form(desk, feed, person, scene, form, tap)
            elif tap.key != feed.played and not (on_the_panel and was_played(room, person.id, tap.key)):
                raise Conflict("paused" if screen.status == "paused" else "stale")
        except Refusal:
            feed.buried |= not on_the_panel
            raise


async def enter(
    desk: HandlerContext, feed: Subscription, person: Person, form: Form, field: Number | Text, raw: int | str
) -> None:
    """Fills a field, which plays the move if the form has no other."""
    draft = feed.sent.draft = feed.sent.draft.for_form(form).with_entry(field, raw)
    if is_single(form):
        await _play(desk, feed, person, form, draft.values(form))


async def _on_form(
    desk: HandlerContext, feed: Subscription, person: Person, scene: RenderContext, form: Form, tap: Tap
) -> None:
    if tap.op is Op.PLAY:
        if (values := ready_values(form.choice, tap.mark)) is None:
            raise Conflict("shrunk")
        if not tap.number and scene.narrator.confirmation(form, values):
            feed.sent.draft = Draft(feed.sent.draft.page, form.key, editing=0, confirming=tap.mark)
        else:
            await _play(desk, feed, person, form, values)
        return
    draft = feed.sent.draft = feed.sent.draft.for_form(form)
    field = form.fields[tap.field] if 0 <= tap.field < len(form.fields) else None
    match tap.op, field:
        case Op.OPEN, _ if field or not form.fields:
            feed.sent.draft = replace(draft, editing=tap.field if field else 0, last_ticked="", scrolled=0)
        case Op.SUBMIT, _:
            await _submit(desk, feed, person, form, draft)
        case Op.TICK | Op.UNTICK | Op.SET, Pick() as pick:
            feed.sent.draft = draft.with_ticks(pick, tap.op, tap.mark, tap.number)
        case Op.SET, Number() as number:
            await enter(desk, feed, person, form, number, tap.number)
        case Op.SCROLL, _:
            feed.sent.draft = replace(draft, scrolled=min(max(tap.number, 0), 1_000_000))
        case _:
            raise Conflict("stale")


async def _submit(desk: HandlerContext, feed: Subscription, person: Person, form: Form, draft: Draft) -> None:
    for at, field in enumerate(form.fields):
        if isinstance(field, Pick) and len(draft.picks(field)) < field.least:
            feed.sent.draft = replace(draft, editing=None if draft.editing is None else at)
            raise Unfit("bot_too_few", least=field.least)
    await _play(desk, feed, person, form, draft.values(form))


async def _play(desk: HandlerContext, feed: Subscription, person: Person, form: Form, values: Values) -> None:
    await desk.rooms.play(feed.room, person.id, form.key, values)
    feed.played = form.key
    # Options are set several at a time. Anything else leads back to the table.
    feed.sent.draft = Draft(page="options" if form.verb == "configure" else "")
