"""Stores Telegram groups: their settings, their defaults for new games, and whom to call to a lobby."""

import secrets
from collections.abc import Callable, Collection, Iterable, Sequence

from msgspec import Struct, field
from sqlmodel import Session, col, delete, select, update

from core.storage.database import Database
from core.storage.tables import GroupRow, KeptTextRow, PersonRow, RoomRow, SubscriptionRow, WaiterRow


class Group(Struct, frozen=True):
    chat: int
    title: str
    language: str
    scope: str = field(default_factory=lambda: secrets.token_hex(16))
    """The secret that the group's statistics are kept under. Unlike the chat's id, it never changes."""
    greeted: bool = False
    defaults: bytes = b"{}"
    """JSON: for each game, the options that the group last used and the values carried to its next game."""
    former_chat: int | None = None
    """Its id before it became a supergroup."""
    language_known: bool = False
    """False while `language` is a guess, because Telegram has given the language of nobody in the group."""


class Waiter(Struct, frozen=True):
    """Someone who asked to be called to a group's lobbies."""

    person: int
    telegram_id: int | None
    name: str


class GroupStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, chat: int) -> Group | None:
        row = await self._database.read(lambda session: session.get(GroupRow, chat))
        return _group(row) if row else None

    async def in_scope(self, scope: str) -> list[Group]:
        query = select(GroupRow).filter_by(scope=scope)
        return await self._database.read(lambda session: [_group(row) for row in session.exec(query)])

    async def rooms_in_scope(self, scope: str, games: Collection[str]) -> Sequence[str]:
        """Returns the codes of the rooms that the scope's group has opened for these games."""
        query = (
            select(SubscriptionRow.room)
            .join(GroupRow, col(GroupRow.chat) == SubscriptionRow.chat)
            .join(RoomRow)
            .where(GroupRow.scope == scope, col(RoomRow.game).in_(games))
        )
        return await self._database.read(lambda session: session.exec(query).all())

    async def authors_in_scope(self, scope: str) -> list[tuple[str, int]]:
        """Returns each typed text that the scope's group has kept, paired with the person who typed it."""
        query = select(KeptTextRow.text, KeptTextRow.person).filter_by(scope=scope)
        return await self._database.read(
            lambda session: [(text, person) for text, person in session.exec(query)]
        )

    async def scopes_quoting(self, person: int) -> Sequence[str]:
        """Returns the scopes whose groups have kept a text that the person typed."""
        query = select(KeptTextRow.scope).filter_by(person=person)
        return await self._database.read(lambda session: session.exec(query).all())

    async def update(self, group: Group, **changed: object) -> None:
        """Stores only the changed fields, since the rest of `group` may be out of date. Adds a new group."""
        await self._database.write(lambda session: _locked_row(session, group).sqlmodel_update(changed))

    async def change_defaults(
        self, group: Group, change: Callable[[bytes], bytes], authors: Iterable[tuple[str, int]] = ()
    ) -> bytes:
        """Applies `change` to the stored defaults and returns the result. Adds a new group.

        `authors` pairs each typed text in the defaults with the person who typed it.
        """

        def store(session: Session) -> bytes:
            for text, person in authors:
                # The person may have been forgotten meanwhile.
                if session.get(PersonRow, person):
                    session.merge(KeptTextRow(scope=group.scope, text=text, person=person))
            row = _locked_row(session, group)
            row.defaults = change(row.defaults)
            return row.defaults

        return await self._database.write(store)

    async def move(self, old: int, new: int) -> None:
        """Gives a group that has become a supergroup its new id, with its subscriptions and waiters."""

        def move(session: Session) -> None:
            if session.get(GroupRow, old):
                for table in (GroupRow, WaiterRow):
                    session.exec(delete(table).filter_by(chat=new))
                for moved in (GroupRow, WaiterRow, SubscriptionRow):
                    session.exec(update(moved).filter_by(chat=old).values(chat=new))

        await self._database.write(move)

    async def toggle_waiter(self, chat: int, person: int) -> bool:
        """Adds the person to those who are called to lobbies, or removes them. Returns True if added."""

        def toggle(session: Session) -> bool:
            if row := session.get(WaiterRow, (chat, person)):
                session.delete(row)
            else:
                session.add(WaiterRow(chat=chat, person=person))
            return row is None

        return await self._database.write(toggle)

    async def call_waiters(
        self, chat: int, skipped: Collection[int], now: float, last_called_before: float
    ) -> list[Waiter]:
        """Returns the group's waiters who have not been called lately, and records that they are called."""

        def call(session: Session) -> list[Waiter]:
            query = select(WaiterRow, PersonRow).join(PersonRow).where(WaiterRow.chat == chat)
            waiters = []
            for row, person in session.exec(query).all():
                if row.person not in skipped and (row.called_at or 0) < last_called_before:
                    row.called_at = now
                    waiters.append(Waiter(row.person, person.telegram_id, person.name))
            return waiters

        return await self._database.write(call)


def _group(row: GroupRow) -> Group:
    return Group(**row.model_dump())


def _locked_row(session: Session, group: Group) -> GroupRow:
    """Returns the group's row, which is added if the group is new."""
    row = session.get(GroupRow, group.chat, with_for_update=True) or GroupRow.model_validate(group)
    session.add(row)
    return row
