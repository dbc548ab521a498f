"""The interface through which handlers reach delivery."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from bot.delivery.state import Subscription
from bot.delivery.tracker import Tracker
from bot.render.drafts import Draft
from bot.render.posts import Post
from core.accounts.people import Person
from core.engine.errors import NotSaved
from core.rooms.model.room import Room


class Delivery(Tracker):
    """Adds what handlers ask for to the tracking of rooms and chats.

    A `Subscription` that it returns is a snapshot. Input takes effect at once, even during a flood wait.
    """

    # Finding subscriptions

    async def find(self, chat: int, code: str) -> Subscription | None:
        return await self.subscriptions.find(chat, code)

    async def live_in(self, chat: int) -> list[Subscription]:
        """Returns the chat's live subscriptions, the latest touched first."""
        return await self.subscriptions.live_in(chat)

    async def latest_in(self, chat: int, topic: int | None) -> Subscription | None:
        return await self.subscriptions.latest_in(chat, topic)

    async def board_of_message(self, chat: int, message: int) -> Subscription | None:
        """Returns the board of the table that one of the bot's latest messages in a group is about."""
        boards = await self.subscriptions.boards_in(chat)
        return next((each for each in boards if message in (each.message, *each.sent.messages)), None)

    async def topics(self, chat: int) -> Sequence[int | None]:
        """Returns the chat's topics that have had a table. None stands for the group itself."""
        return await self.subscriptions.topics(chat)

    # Opening and closing them

    async def open_panel(self, room: Room[Any], person: Person) -> Subscription:
        assert person.telegram_id is not None
        return await self.subscribe(room, person.telegram_id, None, person.id)

    async def open_panel_in(self, room: Room[Any], person: Person, topic: int | None) -> Subscription:
        """Opens the panel in this thread of the person's DM, or moves it there."""
        assert person.telegram_id is not None
        # The room's change may have opened it already, and its first message must go to the thread.
        if panel := await self.find(person.telegram_id, room.code):
            self.subscriptions.set(panel.key, topic=topic)
        return await self.subscribe(room, person.telegram_id, topic, person.id)

    async def show_board(self, room: Room[Any], chat: int, topic: int | None) -> None:
        """Posts the room's board at the bottom of the group."""
        known = await self.find(chat, room.code)
        board = await self.subscribe(room, chat, topic, None)
        if known:
            self.repost(board)
        else:
            # Its first message may have been sent while the subscription was being stored.
            self.sender.schedule(board.key)
            # The group's other tables now need their names.
            await self.refresh_chat(chat)

    async def close_board(self, board: Subscription) -> None:
        await self.unsubscribe(board.key)

    def forget(self, person: Person) -> None:
        """Ends the panels of someone who is about to be forgotten, and keeps them from getting new ones."""
        self.drop_person(person.id)
        self._contacts.hide_telegram_id(person)

    # A panel's input

    @contextmanager
    def handling_input(self, panel: Subscription) -> Iterator[None]:
        """Holds the panel back while a player's input is handled, and then edits it ahead of other news."""
        self.subscriptions.set(panel.key, touched_at=self._rooms.now())
        self._set_input(panel, in_progress=True)
        try:
            yield
        finally:
            self._set_input(panel, in_progress=False)
            self._answer(panel)

    def set_draft(self, panel: Subscription, draft: Draft) -> None:
        self._set_input(panel, draft=draft)

    async def store_draft(self, panel: Subscription) -> None:
        """Stores the draft if it differs from this snapshot's, so that a crash loses no acknowledged tap."""
        if (current := self.subscriptions.current(panel.key)) and current.draft != panel.draft:
            # The sender stores it again with the edit.
            with suppress(NotSaved):
                await self.subscriptions.save(panel.key)

    def set_played(self, panel: Subscription, key: str) -> None:
        self._set_input(panel, played=key)

    def set_origin(self, panel: Subscription, message: int | None) -> None:
        self._set_input(panel, origin=message)

    def repost(self, subscription: Subscription) -> None:
        """Posts the board or panel again, at the bottom of its chat."""
        self.subscriptions.set(subscription.key, repost=True)
        self._answer(subscription)

    def repost_in(self, panel: Subscription, topic: int | None) -> None:
        self.subscriptions.set(panel.key, topic=topic)
        self.repost(panel)

    def _set_input(self, panel: Subscription, **changed: object) -> None:
        self.subscriptions.update(panel.key, lambda state: state.with_input(**changed))

    def _answer(self, subscription: Subscription) -> None:
        self.subscriptions.update(subscription.key, lambda state: state.with_input(taps=state.input.taps + 1))
        self.sender.schedule(subscription.key)

    # Messages outside any subscription

    def reply(
        self, chat: int, topic: int | None, *posts: Post, edits: int | None = None, silent: bool = False
    ) -> None:
        """Sends the answer to a command, for example. Replies are not stored, so a restart loses them."""
        self.sender.reply(chat, topic, *posts, edits=edits, silent=silent)

    def delete(self, chat: int, message: int) -> None:
        self.sender.delete(chat, message)
