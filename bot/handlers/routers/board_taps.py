"""Handles taps on a group's board. Everyone sees the same buttons, and each acts for whoever taps it."""

from typing import Any

from aiogram import Router
from aiogram.types import CallbackQuery, TelegramObject

from bot.games import RENDERERS
from bot.handlers.answers import Answer
from bot.handlers.filters import in_group, tapped
from bot.handlers.middlewares import Data, Handler
from bot.handlers.services import BotServices
from bot.handlers.tables import host_only, room_of_board
from bot.render.drafts import Draft
from bot.render.results import own_guesses
from bot.render.taps import Op, Tap, ready_values
from core.accounts.people import Person
from core.engine.errors import Conflict, Forbidden, Refusal
from core.rooms.model.keys import format_slot, is_standing, parse_key, slot_in
from core.rooms.model.room import Room
from core.rooms.rules.moves import forms_of
from core.text import isolated


def make_router() -> Router:
    router = Router(name="board_taps")
    router.callback_query.filter(in_group)
    router.callback_query.middleware(_load_room)

    @router.callback_query(tapped(Op.ACT))
    async def act(
        query: CallbackQuery, services: BotServices, room: Room[Any], person: Person, callback_data: Tap
    ) -> Answer:
        screen, slot = services.render_context(room, person).screen, callback_data.key
        form = next((form for form in screen.choices if slot_in(form.key) == slot), None)
        if form is None:
            if slot in room.played.get(person.id, {}):
                return Answer()
            if slot == format_slot(room.match, "rematch") and (nudge := screen.form("nudge_host")):
                await services.rooms.play(room.code, person.id, nudge.key, {})
                return Answer(person.words("bot-rematch-asked"))
            raise _why_not_offered(room, person, slot)
        if (values := ready_values(form.choice, callback_data.mark)) is None:
            return await _open_in_private(services, room, person, Draft(key=form.key, editing=0))
        await services.rooms.play(room.code, person.id, form.key, values)
        # A host who has never opened the private chat would start a game and get no cards.
        unreachable = form.verb == "start" and not services.delivery.can_reach(query.from_user.id)
        return Answer(url=services.links.start("show", room.code) if unreachable else None)

    @router.callback_query(tapped(Op.MOVE))
    async def move(
        _: CallbackQuery, services: BotServices, room: Room[Any], person: Person, callback_data: Tap
    ) -> Answer:
        context = services.render_context(room, person)
        reaction = RENDERERS[room.game_name].read_board_tap(context, callback_data)
        if reaction.guess:
            return await _guess(services, room, person, *reaction.guess)
        if reaction.move:
            await services.rooms.play(room.code, person.id, *reaction.move)
        return Answer(reaction.text, alert=reaction.move is None)

    @router.callback_query(tapped(Op.GUESS))
    async def guess(
        _: CallbackQuery, services: BotServices, room: Room[Any], person: Person, callback_data: Tap
    ) -> Answer:
        return await _guess(services, room, person, callback_data.key, callback_data.mark)

    @router.callback_query(tapped(Op.PEEK))
    async def peek(_: CallbackQuery, services: BotServices, room: Room[Any], person: Person) -> Answer:
        context = services.render_context(room, person)
        if context.screen.you.seat is None:
            raise Forbidden("bot_no_seat")
        if not room.running:
            raise Conflict("bot_not_playing")
        return Answer(RENDERERS[room.game_name].peek(context), alert=True)

    @router.callback_query(tapped(Op.QUEUE))
    async def queue(_: CallbackQuery, services: BotServices, room: Room[Any], person: Person) -> Answer:
        return await _queue(services, room, person)

    @router.callback_query(tapped(Op.SETTINGS))
    async def open_options(
        _: CallbackQuery, services: BotServices, room: Room[Any], person: Person
    ) -> Answer:
        if person.id != room.host:
            raise host_only(room)
        return await _open_in_private(services, room, person, Draft(page="options"))

    return router


async def _load_room(handler: Handler, query: TelegramObject, data: Data) -> Any:
    """Adds `room`, the table whose board was tapped."""
    data["room"] = await room_of_board(data["services"], data["event_chat"].id, data["callback_data"].room)
    return await handler(query, data)


async def _guess(services: BotServices, room: Room[Any], person: Person, slot: str, answer: str) -> Answer:
    await services.rooms.guess(room.code, person, slot, answer)
    taken = person.words("ledger-guessed", answer=person.words(f"guess-{answer}"))
    return Answer(f"{taken} {own_guesses(room.guessers.get(person.id), person.words)}".strip())


async def _queue(services: BotServices, room: Room[Any], person: Person) -> Answer:
    """A second tap repeats the answer. The person's panel has the button that withdraws the claim."""
    rooms = services.rooms
    if room.status == "lobby":
        return Answer(url=services.links.start("join", room.code))
    if await rooms.own_table(room.code, person.id):
        raise Conflict("bot_has_seat")
    room = await rooms.join(room.code, person, play=False)
    screen = services.render_context(room, person).screen
    if form := screen.form("queue"):
        room = await rooms.play(room.code, person.id, form.key, {})
        services.delivery.repost(await services.delivery.open_panel(room, person))
    elif screen.you.seat is not None or screen.you.promised is not None:
        raise Conflict("bot_has_seat")
    elif not screen.form("cancel_request"):
        raise Conflict("declined" if screen.you.declined else "bot_queue_full")
    key = "bot-queued" if room.members[person.id].queued else "bot-queue-asked"
    return Answer(person.words(key, name=isolated(person.name)), alert=True)


def _why_not_offered(room: Room[Any], person: Person, slot: str) -> Refusal:
    def offered_to(other: int | None) -> bool:
        return other is not None and any(slot_in(form.key) == slot for form in forms_of(room, other))

    if offered_to(room.host) and is_standing(slot) and parse_key(slot).verb != "take_back":
        return host_only(room)
    if any(offered_to(seat.person) for seat in room.seats):
        return Forbidden("bot_not_yours" if person.id in room.members else "not_joined")
    return Conflict("stale")


async def _open_in_private(services: BotServices, room: Room[Any], person: Person, draft: Draft) -> Answer:
    """Prepares the person's panel with this draft, and answers with the link that takes them there."""
    services.delivery.set_draft(await services.delivery.open_panel(room, person), draft)
    return Answer(url=services.links.start("show", room.code))
