"""Finds the seats of the players whom a message mentions or replies to."""

import asyncio
from typing import Any

from aiogram.exceptions import TelegramAPIError
from aiogram.types import Message, User

from bot.handlers.services import BotServices
from core.engine import Seat
from core.rooms.model.room import Room


def mentions_in(message: Message) -> dict[str, User | None]:
    """Returns each part of the text that is a mention, with its user unless it is by username."""
    entities = (each for each in message.entities or () if each.type in ("mention", "text_mention"))
    return {entity.extract_from(message.text or ""): entity.user for entity in entities}


async def mentioned_seats(services: BotServices, room: Room[Any], message: Message) -> dict[str, Seat]:
    """Returns each part of the text that mentions a seated player, with that player's seat."""
    if not (mentions := mentions_in(message)):
        return {}
    seats = await _seats_by_user(services, room)
    handles = {}
    if None in mentions.values():
        # Usernames are not stored, so Telegram is asked for them.
        found = await asyncio.gather(*(_handle_of(services, user) for user in seats))
        handles = dict(zip(found, seats.values(), strict=True))
    meant = {
        text: seats.get(user.id) if user else handles.get(text.lower()) for text, user in mentions.items()
    }
    return {text: seat for text, seat in meant.items() if seat is not None}


async def seat_replied_to(services: BotServices, room: Room[Any], message: Message) -> Seat | None:
    original = message.reply_to_message
    # Every message in a topic looks like a reply to the one that opened it.
    if original is None or (original.message_id == message.message_thread_id and message.is_topic_message):
        return None
    if original.from_user is None or original.from_user.is_bot:
        return None
    return (await _seats_by_user(services, room)).get(original.from_user.id)


async def _seats_by_user(services: BotServices, room: Room[Any]) -> dict[int, Seat]:
    people = {
        at: await services.contacts.get(seat.person) for at, seat in enumerate(room.seats) if seat.person
    }
    return {person.telegram_id: seat for seat, person in people.items() if person.telegram_id}


async def _handle_of(services: BotServices, user: int) -> str | None:
    try:
        username = (await services.client.get_chat(user)).username
    except TelegramAPIError:
        return None
    return username and f"@{username.lower()}"
