"""Handles what concerns finished games: /stats, /games, and the buttons under them."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.handlers.answers import Answer
from bot.handlers.current_chat import CurrentChat
from bot.handlers.filters import command, in_group, tapped
from bot.handlers.services import BotServices
from bot.handlers.tables import room_of_board
from bot.messages import results
from bot.messages.history import GAMES_A_PAGE, games
from bot.render.results import own_guesses
from bot.render.taps import Op, Tap
from core.engine.errors import Conflict
from core.results import history, seasons, statistics
from core.results.achievements import collection_of
from core.results.recaps import read_recap
from core.rooms.runtime.publishing import publish


def make_router() -> Router:
    router = Router(name="results")

    @router.message(command("stats"), flags={"menu": ["private", "group"]})
    async def stats(_: Message, services: BotServices, chat: CurrentChat) -> None:
        database, links = services.database, services.links
        if chat.group:
            scope = chat.group.scope
            standings = await statistics.of_scope(database, scope)
            months = await seasons.of_scope(database, scope, services.rooms.now())
            chat.reply(results.group_statistics(chat.words, links, standings, scope, months))
        else:
            standings = await statistics.of_person(database, chat.person.id)
            collection = await collection_of(database, chat.person.id)
            chat.reply(results.own_statistics(chat.words, links, standings, collection))

    @router.message(command("games"), flags={"menu": ["private", "group"]})
    async def latest_games(_: Message, services: BotServices, chat: CurrentChat) -> None:
        await _show_games(services, chat)

    @router.callback_query(tapped(Op.HISTORY))
    async def turn_page(
        _: CallbackQuery, services: BotServices, chat: CurrentChat, callback_data: Tap
    ) -> None:
        await _show_games(services, chat, callback_data.key, edits=chat.message)

    @router.callback_query(tapped(Op.PUBLISH))
    async def publish_later(
        _: CallbackQuery, services: BotServices, chat: CurrentChat, callback_data: Tap
    ) -> Answer:
        secret, untold = await publish(services.rooms, chat.person.id, callback_data.key)
        await _show_games(services, chat, callback_data.mark, edits=chat.message)
        if chat.group and untold:
            recap = await read_recap(services.database, secret, chat.words)
            chat.reply(results.published(chat.words, services.links, secret, recap))
        return Answer(chat.person.words("history-published"))

    @router.callback_query(in_group, tapped(Op.OWN_GUESSES))
    async def show_own_guesses(
        _: CallbackQuery, services: BotServices, chat: CurrentChat, callback_data: Tap
    ) -> Answer:
        room, words = await room_of_board(services, chat.id, callback_data.room), chat.person.words
        if room.match != callback_data.number:
            raise Conflict("stale")
        score = own_guesses(room.guessers.get(chat.person.id), words)
        return Answer(score or words("ledger-no-guesses"), alert=True)

    return router


async def _show_games(
    services: BotServices, chat: CurrentChat, before: str = "", edits: int | None = None
) -> None:
    if chat.group:
        page = await history.of_scope(services.database, chat.group.scope, chat.words, before, GAMES_A_PAGE)
    else:
        page = await history.of_person(services.database, chat.person.id, chat.words, before, GAMES_A_PAGE)
    chat.reply(games(chat.words, services.links, page, before, chat.is_private), edits=edits)
