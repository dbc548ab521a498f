"""Handles /daily: the deal itself in a private chat, and its ranking in a group."""

from aiogram import F, Router
from aiogram.types import CallbackQuery, Message

from bot.handlers.answers import Answer
from bot.handlers.current_chat import CurrentChat
from bot.handlers.filters import command, in_group, in_private, tapped
from bot.handlers.services import BotServices
from bot.handlers.tables import repost_panel
from bot.messages.daily import group_ranking, own_result
from bot.render.taps import Op
from core.results.daily import ranking_of, result_of
from core.rooms.runtime.daily import open_daily
from core.storage.results.daily import DailyStore, day_of


def make_router() -> Router:
    router = Router(name="daily")

    @router.message(command("daily"), flags={"menu": ["private", "group"], "acts": True})
    async def daily(_: Message, services: BotServices, chat: CurrentChat) -> None:
        if chat.is_private:
            await _play(services, chat)
        else:
            await _show_ranking(services, chat, entering=chat.sender is not None)

    @router.message(in_private, command("start", only_if=F.args == "daily"), flags={"acts": True})
    async def daily_link(_: Message, services: BotServices, chat: CurrentChat) -> None:
        services.set_menu_button(chat.id, chat.words)
        await _play(services, chat)

    @router.callback_query(in_private, tapped(Op.DAILY))
    async def play_here(_: CallbackQuery, services: BotServices, chat: CurrentChat) -> None:
        await _play(services, chat)

    @router.callback_query(in_group, tapped(Op.DAILY))
    async def play_in_private(_: CallbackQuery, services: BotServices, chat: CurrentChat) -> Answer:
        await _show_ranking(services, chat, entering=True, edits=chat.message)
        return Answer(url=services.links.daily)

    @router.callback_query(in_group, tapped(Op.DAILY_RANKING))
    async def refresh(_: CallbackQuery, services: BotServices, chat: CurrentChat) -> None:
        await _show_ranking(services, chat, entering=False, edits=chat.message)

    return router


async def _play(services: BotServices, chat: CurrentChat) -> None:
    """Shows the panel of today's deal or, once that is over, the result with the ranks as they are now."""
    person, words = chat.person, chat.words
    shown = {panel.room for panel in await services.delivery.live_in(chat.id)}
    room = await open_daily(services.rooms, person)
    if room.daily and room.status == "over":
        result = await result_of(services.database, person.id, room.daily.day, room.daily.kind)
        chat.reply(own_result(words, services.links, result))
        return
    panel = await services.delivery.open_panel_in(room, person, chat.topic)
    with services.delivery.handling_input(panel):
        if room.code in shown:
            repost_panel(chat, panel)


async def _show_ranking(
    services: BotServices, chat: CurrentChat, entering: bool, edits: int | None = None
) -> None:
    """The bot cannot list a group's members, so whoever asks for the deal there enters its ranking."""
    assert chat.group is not None
    scope, day = chat.group.scope, day_of(services.rooms.now())
    if entering:
        await DailyStore(services.database).enter(scope, chat.person.id)
    chat.reply(group_ranking(chat.words, day, await ranking_of(services.database, scope, day)), edits=edits)
