"""The long-lived objects that handlers work with. aiogram passes them to a handler as `services`."""

from dataclasses import dataclass
from typing import Any

from aiogram import Bot

from bot.chats.contacts import Contacts
from bot.chats.groups import Groups
from bot.delivery.service import Delivery
from bot.lobbies import Lobbies
from bot.profile import set_menu_button
from bot.render.context import RenderContext
from bot.render.drafts import Draft
from bot.render.links import Links
from bot.tasks import Tasks
from core.accounts.people import People, Person
from core.rooms.model.room import Room
from core.rooms.runtime.service import Rooms
from core.storage.database import Database
from core.storage.telegram.updates import StoredUpdates
from core.text import Words


@dataclass(frozen=True)
class BotServices:
    client: Bot
    links: Links
    rooms: Rooms
    people: People
    contacts: Contacts
    groups: Groups
    delivery: Delivery
    lobbies: Lobbies
    tasks: Tasks
    database: Database
    updates: StoredUpdates

    def set_menu_button(self, chat: int, words: Words) -> None:
        """Sets a private chat's menu button in the background."""
        self.tasks.start(set_menu_button(self.client, self.links, chat, words))

    def render_context(self, room: Room[Any], person: Person, draft: Draft | None = None) -> RenderContext:
        """Returns what this person sees of the room, without the events that only a message needs."""
        screen = self.rooms.screen(room, person.id, person.words)
        return RenderContext(screen, person.words, self.links, draft=draft or Draft())
