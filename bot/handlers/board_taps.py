"""Taps on a group's board. Everyone sees the same buttons, and each acts for whoever presses it."""

from typing import Any

from bot.games import RENDERERS
from bot.handlers.answers import Answer
from bot.handlers.context import HandlerContext, host_only
from bot.render.context import RenderContext
from bot.render.drafts import Draft
from bot.render.taps import Op, Tap, ready_values
from core.accounts.people import Person
from core.engine.errors import Conflict, Forbidden, Refusal
from core.rooms.model.forms import STANDING, slot_in
from core.rooms.model.room import Room
from core.rooms.rules.moves import forms_of
from core.rooms.runtime import onlookers

BOARD_OPS = (Op.ACT, Op.GUESS, Op.PEEK, Op.SETTINGS)


async def board_room(desk: HandlerContext, chat: int, code: str) -> Room[Any]:
    """Only a table of this very group, whatever code a button claims."""
    feed = await desk.feeds.find(chat, code)
    if feed is None or not feed.live or not await desk.feeds.is_latest(feed):
        raise Conflict("bot_table_closed")
    return await desk.rooms.get(code)


async def tap_board(desk: HandlerContext, person: Person, tap: Tap, chat: int) -> Answer:
    room = await board_room(desk, chat, tap.room)
    if tap.op is Op.GUESS:
        await onlookers.guess(desk.rooms, desk.database, room.code, person, tap.key, tap.mark)
        return Answer(person.words("ledger-guessed", answer=person.words(f"guess-{tap.mark}")))
    scene = desk.scenes.bare(room, person)
    if tap.op is Op.ACT:
        return await _act(desk, room, person, scene, tap)
    if tap.op is Op.SETTINGS:
        if person.id != room.host:
            raise host_only(room)
        return await _in_private(desk, room, person, Draft(page="options"))
    if scene.screen.you.seat is None:
        raise Forbidden("bot_no_seat")
    if not room.running:
        raise Conflict("bot_not_playing")
    return Answer(RENDERERS[room.game_name].peek(scene), alert=True)


async def _act(
    desk: HandlerContext, room: Room[Any], person: Person, scene: RenderContext, tap: Tap
) -> Answer:
    form = next((form for form in scene.screen.choices if slot_in(form.key) == tap.key), None)
    if form is None:
        if tap.key in room.played.get(person.id, {}):
            return Answer()
        if tap.key == f"{room.match}.{STANDING}.rematch" and (ask := scene.screen.form("nudge_host")):
            await desk.rooms.play(room.code, person.id, ask.key, {})
            return Answer(person.words("bot-rematch-asked"))
        raise _why_not(room, person, tap.key)
    if (values := ready_values(form.choice, tap.mark)) is None:
        return await _in_private(desk, room, person, Draft(key=form.key, editing=0))
    await desk.rooms.play(room.code, person.id, form.key, values)
    assert person.telegram_id is not None
    # A host who has never opened the DM would start a game and get no cards.
    shut = not desk.delivery.can_reach(person.telegram_id) and form.verb == "start"
    return Answer(url=desk.links.start("show", room.code) if shut else None)


def _why_not(room: Room[Any], person: Person, slot: str) -> Refusal:
    def offered_to(other: int | None) -> bool:
        return other is not None and any(slot_in(form.key) == slot for form in forms_of(room, other))

    if offered_to(room.host) and f".{STANDING}." in slot and not slot.endswith("take_back"):
        return host_only(room)
    if any(offered_to(chair.person) for chair in room.chairs):
        return Forbidden("bot_not_yours" if person.id in room.members else "not_joined")
    return Conflict("stale")


async def _in_private(desk: HandlerContext, room: Room[Any], person: Person, draft: Draft) -> Answer:
    (await desk.panel(room, person)).sent.draft = draft
    return Answer(url=desk.links.start("show", room.code))
