"""The message to a player whose seat the host has given away, and the one if that is called off."""

from typing import Any

from bot.delivery.budgets import Urgency
from bot.delivery.plan import ApiCall
from bot.delivery.subscriptions import Subscription
from bot.games import RENDERERS
from bot.render.context import RenderContext
from bot.render.posts import Post
from core.rooms.model.room import PersonId, Room


def seat_news(room: Room[Any], person: PersonId, feed: Subscription | None) -> str | None:
    """The key of what this person has yet to be told. It goes by the room's state, so no restart loses it."""
    told = feed is not None and feed.sent.seat_lost_in == room.match
    if room.seat_lost_by(person) is not None:
        return None if told else "room-event-seat_given_away"
    # One who has been seated again by their own request needs no telling.
    restored = room.running and any(chair.person == person and chair.stand_in for chair in room.chairs)
    return "room-event-seat_restored" if told and restored else None


def seat_errand(feed: Subscription, scene: RenderContext, room: Room[Any]) -> ApiCall | None:
    assert feed.person is not None
    lost_in = None if room.seat_lost_by(feed.person) is None else room.match

    def delivered(_message: int | None) -> None:
        feed.sent.seat_lost_in = lost_in

    if (key := seat_news(room, feed.person, feed)) is None:
        delivered(None)
        return None
    post = Post(RENDERERS[scene.screen.game].render(scene, "seat_news.html", key=key))
    return ApiCall(post, Urgency.PROMPT, delivered, feed.topic, feed=feed, name=key)
