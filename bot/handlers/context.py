"""What every handler works with, and the steps that groups and DMs share."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from aiogram import Bot
from aiogram.types import Chat, InaccessibleMessage, Message, User

from bot.contacts import Contacts
from bot.delivery.contexts import RenderContexts
from bot.delivery.service import Delivery
from bot.delivery.subscriptions import Subscription, Subscriptions
from bot.groups import Groups
from bot.render.links import Links
from bot.render.posts import Post
from bot.tasks import Tasks
from core.accounts.people import Person
from core.engine.errors import Conflict, Forbidden, Refusal
from core.rooms.model.room import Room
from core.rooms.runtime.service import Rooms
from core.storage.database import Database
from core.storage.telegram.chats import Chats, GroupRow
from core.storage.telegram.updates import StoredUpdates
from core.text import Words, choose_language, isolated, words_in


class Place(NamedTuple):
    chat: int
    topic: int | None

    @classmethod
    def of(cls, message: Message | InaccessibleMessage) -> "Place":
        # Outside forums a reply has a thread id too, and posting to it fails.
        if isinstance(message, Message) and message.is_topic_message:
            return cls(message.chat.id, message.message_thread_id)
        return cls(message.chat.id, None)


@dataclass(frozen=True)
class HandlerContext:
    client: Bot
    links: Links
    rooms: Rooms
    contacts: Contacts
    chats: Chats
    groups: Groups
    feeds: Subscriptions
    scenes: RenderContexts
    delivery: Delivery
    tasks: Tasks
    database: Database
    updates: StoredUpdates

    async def group(self, chat: Chat, user: User, words: Words) -> GroupRow:
        """A group speaks the `words` of the first `user` in it whose language Telegram gives."""
        group = await self.groups.get(chat.id, words.language)
        await self.groups.update(group, title=chat.title or "")
        if user.language_code and not group.language_known:
            await self.groups.update(group, language=words.language, language_known=True)
        return group

    def write(self, place: Place, *posts: Post, edits: int | None = None) -> None:
        self.delivery.courier.write(*place, *posts, edits=edits)

    async def panel(self, room: Room[Any], person: Person) -> Subscription:
        assert person.telegram_id is not None
        return await self.delivery.follow(room, person.telegram_id, None, person.id)

    async def seat(self, code: str, person: Person) -> tuple[Room[Any], Refusal | None]:
        """A seat in the lobby, or one's own back. Where there is none the person watches."""
        try:
            room = await self.rooms.join(code, person)
            if (
                room.status == "lobby"
                and room.seat_of(person.id) is None
                and not room.members[person.id].asking
            ):
                if len(room.chairs) >= room.game.seating.most:
                    raise Conflict("table_full", most=room.game.seating.most)
                room = await self.rooms.command(code, person.id, "sit")
            return room, None
        except Conflict as refusal:
            if refusal.code != "table_full":
                raise
            return await self.rooms.join(code, person, play=False), refusal

    async def start(self, room: Room[Any], person: Person) -> None:
        """Whichever of the ways to get a game going is on offer."""
        screen = self.scenes.bare(room, person).screen
        form = next(filter(None, map(screen.form, ("start", "resume", "rematch"))), None)
        if form is None:
            raise Conflict("bot_under_way") if room.status == "playing" else host_only(room)
        await self.rooms.play(room.code, person.id, form.key, {})


def words_of(user: User) -> Words:
    """For someone whose own choice of language is not at hand."""
    return words_in(choose_language(user.language_code))


def host_only(room: Room[Any]) -> Refusal:
    if room.host is None:
        return Forbidden("not_joined")
    return Forbidden("bot_host_only", host=isolated(room.members[room.host].name))
