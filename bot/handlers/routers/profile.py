"""Handles /me, with which a person changes their name and portrait."""

from aiogram import Bot, F, Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.handlers.answers import Answer
from bot.handlers.current_chat import CurrentChat
from bot.handlers.filters import ANY_COMMAND, command, in_group, in_private, replies_to_bot, tapped
from bot.handlers.services import BotServices
from bot.messages import profile
from bot.render.taps import Op, Tap
from core.accounts.people import Person, ProfileChange
from core.accounts.profiles import change_profile, show_at_tables
from core.rooms.model.portraits import PORTRAITS


def make_router() -> Router:
    router = Router(name="profile")
    router.callback_query.filter(in_private)

    @router.message(in_private, command("me"), flags={"menu": ["private"]})
    async def me(_: Message, services: BotServices, chat: CurrentChat, command: CommandObject) -> None:
        """An argument is the new name."""
        name = command.args
        person = await _change(services, chat, ProfileChange(name=name)) if name else chat.person
        chat.reply(profile.summary(person))

    @router.message(in_group, command("me"))
    async def me_in_group(_: Message, services: BotServices, chat: CurrentChat) -> None:
        chat.reply(profile.in_private(chat.words, services.links))

    @router.callback_query(tapped(Op.RENAME))
    async def ask_for_name(_: CallbackQuery, chat: CurrentChat) -> None:
        chat.reply(profile.name_question(chat.words))

    @router.callback_query(tapped(Op.TELEGRAM_NAME))
    async def use_telegram_name(tap: CallbackQuery, services: BotServices, chat: CurrentChat) -> None:
        await services.people.follow_telegram(chat.person.id)
        person = await services.contacts.meet(tap.from_user)
        await show_at_tables(services.rooms, person)
        chat.reply(profile.summary(person), edits=chat.message)

    @router.callback_query(tapped(Op.PORTRAITS))
    async def ask_for_portrait(_: CallbackQuery, chat: CurrentChat) -> None:
        chat.reply(profile.portrait_question(chat.person))

    @router.callback_query(tapped(Op.PORTRAIT, only_if=F.key.in_(PORTRAITS)))
    async def choose_portrait(
        _: CallbackQuery, services: BotServices, chat: CurrentChat, callback_data: Tap
    ) -> Answer:
        person = await _change(services, chat, ProfileChange(character=callback_data.key))
        chat.reply(profile.portrait_question(person), edits=chat.message)
        return Answer(chat.words("profile-portrait-set", portrait=chat.words(f"cast-{person.character}")))

    return router


def make_early_router() -> Router:
    """Takes the messages that the private chat's router would read as a table's link or a line of chat."""
    router = Router(name="profile input")
    router.message.filter(in_private)

    @router.message(command("start", only_if=F.args.startswith("profile_")))
    async def profile_link(_: Message, chat: CurrentChat) -> None:
        chat.reply(profile.summary(chat.person))

    @router.message(_answers_name_question, ~ANY_COMMAND)
    async def rename(message: Message, services: BotServices, chat: CurrentChat) -> None:
        chat.reply(profile.summary(await _change(services, chat, ProfileChange(name=message.text or ""))))

    return router


async def _answers_name_question(message: Message, bot: Bot) -> bool:
    asked = message.reply_to_message
    return asked is not None and await replies_to_bot(message, bot) and profile.is_name_question(asked.text)


async def _change(services: BotServices, chat: CurrentChat, wanted: ProfileChange) -> Person:
    return await change_profile(services.rooms, services.people, chat.person.id, wanted)
