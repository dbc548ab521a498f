"""The chat that an update came from, and who sent it. aiogram passes it to a handler as `chat`."""

from dataclasses import dataclass

from aiogram.types import Chat, MaybeInaccessibleMessageUnion, Message, User

from bot.delivery.service import Delivery
from bot.handlers.services import BotServices
from bot.render.posts import Post
from bot.render.taps import read_tap
from core.accounts.people import Person
from core.engine.errors import Forbidden
from core.storage.telegram.groups import Group
from core.text import Words, choose_language, words_in


@dataclass(frozen=True)
class CurrentChat:
    id: int
    topic: int | None
    is_forum: bool
    message: int
    """The id of the message that was sent, or whose button was tapped."""
    group: Group | None
    """None in a private chat."""
    sender: Person | None
    """None for a channel and for an anonymous admin."""
    delivery: Delivery
    replied_room: str | None = None
    """The code of the table to one of whose messages this one is a reply."""

    @property
    def is_private(self) -> bool:
        return self.group is None

    @property
    def person(self) -> Person:
        """The sender, for an action that an anonymous sender is refused."""
        if self.sender is None:
            raise Forbidden("bot_anonymous")
        return self.sender

    @property
    def words(self) -> Words:
        return words_in(self.group.language) if self.group else self.person.words

    def reply(self, *posts: Post, edits: int | None = None, silent: bool = False) -> None:
        self.delivery.reply(self.id, self.topic, *posts, edits=edits, silent=silent)


def topic_of(message: MaybeInaccessibleMessageUnion) -> int | None:
    # Outside forums a reply has a thread id too, and posting to it fails.
    return message.message_thread_id if isinstance(message, Message) and message.is_topic_message else None


def room_on_buttons(message: Message | None) -> str | None:
    """Reads a table's code from a board's or a panel's buttons, which works for a replaced message too."""
    rows = message.reply_markup.inline_keyboard if message and message.reply_markup else []
    taps = (read_tap(button.callback_data) for row in rows for button in row)
    return next((tap.room for tap in taps if tap and tap.room), None)


async def room_replied_to(services: BotServices, message: Message) -> str | None:
    if (original := message.reply_to_message) is None:
        return None
    if code := room_on_buttons(original):
        return code
    found = await services.delivery.board_of_message(message.chat.id, original.message_id)
    return found.room if found else None


def words_of(user: User) -> Words:
    """Returns the words of the user's Telegram app, for when the language they chose is not known."""
    return words_in(choose_language(user.language_code))


async def load_group(services: BotServices, chat: Chat, user: User, words: Words) -> Group:
    """Returns the group with its title brought up to date.

    A group takes the `words` of the first `user` in it whose language Telegram gives.
    """
    groups = services.groups
    group = await groups.update(await groups.get(chat.id, words.language), title=chat.title or "")
    if user.language_code and not group.language_known:
        return await groups.update(group, language=words.language, language_known=True)
    return group
