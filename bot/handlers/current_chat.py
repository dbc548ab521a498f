"""The chat that an update came from, and who sent it. aiogram passes it to a handler as `chat`."""

from dataclasses import dataclass

from aiogram.types import Chat, MaybeInaccessibleMessageUnion, Message, User

from bot.delivery.service import Delivery
from bot.handlers.services import BotServices
from bot.render.posts import Post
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

    def reply(self, *posts: Post, edits: int | None = None) -> None:
        self.delivery.reply(self.id, self.topic, *posts, edits=edits)


def topic_of(message: MaybeInaccessibleMessageUnion) -> int | None:
    # Outside forums a reply has a thread id too, and posting to it fails.
    return message.message_thread_id if isinstance(message, Message) and message.is_topic_message else None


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
