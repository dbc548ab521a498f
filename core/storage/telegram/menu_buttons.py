"""Stores which address each person's menu button in Telegram opens."""

from msgspec import Struct
from sqlmodel import col, func, select, update

from core.storage.database import Database
from core.storage.tables import PersonRow, SubscriptionRow


class MenuOwner(Struct, frozen=True):
    person: int
    chat: int
    language: str


class StoredMenuButtons:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def outdated(self, site: str) -> list[MenuOwner]:
        """Returns those whose button may not open `site`, with the latest to have played first."""
        # From here on a handler may set any of these buttons, so the former address is no longer sure.
        forget = update(PersonRow).where(col(PersonRow.menu_site) != site).values(menu_site=None)
        await self._database.write(lambda session: session.exec(forget))
        query = (
            select(PersonRow.id, PersonRow.telegram_id, PersonRow.language)
            .outerjoin(SubscriptionRow)
            .where(col(PersonRow.telegram_id).is_not(None), col(PersonRow.menu_site).is_(None))
            .group_by(col(PersonRow.id))
            .order_by(func.max(SubscriptionRow.touched_at).desc().nulls_last())
        )
        rows = await self._database.read(lambda session: session.exec(query).all())
        return [MenuOwner(person, chat, language) for person, chat, language in rows if person and chat]

    async def record(self, person: int, site: str) -> None:
        statement = update(PersonRow).filter_by(id=person).values(menu_site=site)
        await self._database.write(lambda session: session.exec(statement))
