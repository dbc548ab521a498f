"""Changes to what a group keeps, and who typed the names among it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from sqlmodel import Field, Session, SQLModel, col, select

from core.storage.tables import PersonRow, RoomRow
from core.storage.telegram.chats import GroupRow, SubscriptionRow


class KeptTextRow(SQLModel, table=True):
    """A name that a person typed into a game and a group has kept. It outlives the room that it came from."""

    __tablename__ = "kept_text"

    circle: str = Field(primary_key=True)
    text: str = Field(primary_key=True)
    person: int = Field(primary_key=True, foreign_key="person.id", ondelete="CASCADE", index=True)


def set_columns(session: Session, group: GroupRow, changed: Mapping[str, object]) -> None:
    """Stores only these columns, unless the group is new: the rest of `group` may be out of date."""
    _stored(session, group).sqlmodel_update(dict(changed))


def change_habits(session: Session, group: GroupRow, change: Callable[[bytes], bytes]) -> bytes:
    """Changes the habits as they are stored, and returns the result."""
    row = _stored(session, group)
    row.habits = change(row.habits)
    return row.habits


def groups_of(session: Session, circle: str) -> Sequence[GroupRow]:
    return session.exec(select(GroupRow).filter_by(circle=circle)).all()


def rooms_of(session: Session, circle: str, games: Collection[str]) -> Sequence[str]:
    """The codes of the rooms that this circle's group has opened for these games."""
    followed = (
        select(SubscriptionRow.room).join(GroupRow, col(GroupRow.chat) == SubscriptionRow.chat).join(RoomRow)
    )
    return session.exec(followed.where(GroupRow.circle == circle, col(RoomRow.game).in_(games))).all()


def note_authors(session: Session, circle: str, authors: Iterable[tuple[str, int]]) -> None:
    """Each is a text and who typed it. Someone who has been forgotten meanwhile is passed over."""
    for text, person in authors:
        if session.get(PersonRow, person):
            session.merge(KeptTextRow(circle=circle, text=text, person=person))


def kept_by(session: Session, circle: str) -> Sequence[KeptTextRow]:
    return session.exec(select(KeptTextRow).filter_by(circle=circle)).all()


def circles_quoting(session: Session, person: int) -> Sequence[str]:
    return session.exec(select(KeptTextRow.circle).filter_by(person=person)).all()


def _stored(session: Session, group: GroupRow) -> GroupRow:
    row = session.get(GroupRow, group.chat, with_for_update=True) or GroupRow.model_validate(group)
    session.add(row)
    return row
