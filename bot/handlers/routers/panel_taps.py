"""Handles taps on a panel. They work on forms alone, whichever game or verb of the room a form is for."""

from dataclasses import dataclass

from aiogram import Router
from aiogram.types import CallbackQuery, TelegramObject
from msgspec.structs import replace

from bot.delivery.state import Subscription
from bot.games import RENDERERS
from bot.handlers.filters import in_private, tapped
from bot.handlers.middlewares import Data, Handler
from bot.handlers.services import BotServices
from bot.render.context import RenderContext
from bot.render.drafts import Draft, is_single
from bot.render.panels import PAGES
from bot.render.taps import Op, Tap, ready_values
from core.accounts.people import Person
from core.engine import Field, Number, Pick, Text, Values
from core.engine.errors import Conflict, Refusal, Unfit
from core.rooms.model.forms import Form, was_played
from core.rooms.rules.verbs import place_of

FURTHEST_SCROLL = 1_000_000


@dataclass(frozen=True)
class FormInput:
    """One tap or typed message for a form on a person's panel."""

    services: BotServices
    person: Person
    panel: Subscription
    form: Form

    @property
    def draft(self) -> Draft:
        """The form's draft as it was before this input."""
        return self.panel.draft.for_form(self.form)

    def field(self, index: int) -> Field | None:
        return self.form.fields[index] if 0 <= index < len(self.form.fields) else None

    def save(self, draft: Draft) -> None:
        self.services.delivery.set_draft(self.panel, draft)

    async def enter(self, field: Number | Text, raw: int | str) -> None:
        """Fills a field, and plays the form if it has no other."""
        self.save(draft := self.draft.with_entry(field, raw))
        if is_single(self.form):
            await self.play(draft.values(self.form))

    async def play(self, values: Values) -> None:
        room = await self.services.rooms.play(self.panel.room, self.person.id, self.form.key, values)
        self.services.delivery.set_played(self.panel, self.form.key)
        # Options are set, and requests answered, several at a time. Anything else leads back to the table.
        place = place_of(self.form.verb, room.status)
        more_requests = place == "requests" and any(member.asking for member in room.members.values())
        self.save(Draft(page=place if place and (place == "options" or more_requests) else ""))


def make_router() -> Router:
    router = Router(name="panel_taps")
    router.callback_query.filter(in_private)
    router.callback_query.middleware(_load_panel)

    @router.callback_query(tapped(Op.PLAY))
    async def play(_: CallbackQuery, entry: FormInput, context: RenderContext, callback_data: Tap) -> None:
        if (values := ready_values(entry.form.choice, callback_data.mark)) is None:
            raise Conflict("shrunk")
        if not callback_data.number and context.presenter.confirmation(entry.form, values):
            entry.save(Draft(entry.draft.page, entry.form.key, editing=0, confirming=callback_data.mark))
        else:
            await entry.play(values)

    @router.callback_query(tapped(Op.TICK, Op.UNTICK, Op.SET))
    async def fill_field(_: CallbackQuery, entry: FormInput, callback_data: Tap) -> None:
        tap, field = callback_data, entry.field(callback_data.field)
        if isinstance(field, Pick):
            entry.save(entry.draft.with_ticks(field, tap.op, tap.mark, tap.number))
        elif isinstance(field, Number) and tap.op is Op.SET:
            await entry.enter(field, tap.number)
        else:
            raise Conflict("stale")

    @router.callback_query(tapped(Op.SUBMIT))
    async def submit(_: CallbackQuery, entry: FormInput) -> None:
        draft = entry.draft
        for index, field in enumerate(entry.form.fields):
            if isinstance(field, Pick) and len(draft.picks(field)) < field.least:
                entry.save(draft if draft.editing is None else replace(draft, editing=index))
                raise Unfit("bot_too_few", least=field.least)
        await entry.play(draft.values(entry.form))

    @router.callback_query(tapped(Op.OPEN))
    async def open_editor(_: CallbackQuery, entry: FormInput, callback_data: Tap) -> None:
        field = entry.field(callback_data.field)
        if field is None and entry.form.fields:
            raise Conflict("stale")
        entry.save(
            replace(entry.draft, editing=callback_data.field if field else 0, last_ticked="", scrolled=0)
        )

    @router.callback_query(tapped(Op.SCROLL))
    async def scroll(_: CallbackQuery, entry: FormInput, callback_data: Tap) -> None:
        entry.save(replace(entry.draft, scrolled=min(max(callback_data.number, 0), FURTHEST_SCROLL)))

    @router.callback_query(tapped(Op.PAGE))
    async def open_page(
        _: CallbackQuery,
        services: BotServices,
        panel: Subscription,
        context: RenderContext,
        callback_data: Tap,
    ) -> None:
        pages = (*PAGES, *RENDERERS[context.screen.game].labels.pages(context))
        page = callback_data.key if callback_data.key in pages else ""
        # Ticked cards outlast a look at another page. Leaving an editor cancels it.
        kept = panel.draft if panel.draft.editing is None else Draft()
        services.delivery.set_draft(panel, replace(kept, page=page))

    return router


async def _load_panel(handler: Handler, query: TelegramObject, data: Data) -> None:
    """Adds the person's `panel` and `context` and, if the tap names a form, its `FormInput` as `entry`.

    A second tap on a move that went through is ignored. Any other tap on a form that is gone is refused.
    A refused tap on an old message brings the panel to the end of the chat.
    """
    assert isinstance(query, CallbackQuery)
    services: BotServices = data["services"]
    person, tap = data["person"], data["callback_data"]
    room = await services.rooms.joined(tap.room, person.id)
    panel = await services.delivery.open_panel(room, person)
    context = services.render_context(room, person)
    form = next((form for form in context.screen.choices if form.key == tap.key), None)
    on_the_panel = query.message is not None and query.message.message_id == panel.message
    with services.delivery.handling_input(panel):
        try:
            if form or tap.op is Op.PAGE:
                entry = form and FormInput(services, person, panel, form)
                await handler(query, data | {"panel": panel, "context": context, "entry": entry})
            elif tap.key != panel.played and not (on_the_panel and was_played(room, person.id, tap.key)):
                raise Conflict("paused" if room.status == "paused" else "stale")
        except Refusal:
            if not on_the_panel:
                services.delivery.repost(panel)
            raise
    await services.delivery.store_draft(panel)
