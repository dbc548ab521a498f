"""The schema. A change here needs a migration; a test compares the two. Times are Unix seconds."""

from sqlalchemy import JSON, BigInteger, Double, Index, text
from sqlmodel import Field, SQLModel

OPEN_STATUSES = "lobby", "playing", "paused"
"""Every status of a room but "over"."""

SCHEMA = SQLModel.metadata
# SQLite leaves a constraint nameless unless it is told, and then no migration can drop it.
SCHEMA.naming_convention = {
    "pk": "pk_%(table_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "uq": "uq_%(table_name)s_%(column_0_name)s",
    "ix": "ix_%(table_name)s_%(column_0_name)s",
}
_SCOPE_COLUMN = {"name": "circle"}


class PersonRow(SQLModel, table=True):
    __tablename__ = "person"
    # Rooms remember people by id, so SQLite must never hand a deleted person's id to someone new.
    __table_args__ = {"sqlite_autoincrement": True}

    id: int | None = Field(default=None, primary_key=True)
    name: str
    language: str
    telegram_id: int | None = Field(default=None, sa_type=BigInteger, unique=True)
    created_at: float = Field(sa_type=Double)
    menu_site: str | None = None
    """The address that their menu button in Telegram opens: empty for none, and None if it is not known."""
    name_chosen: bool = False
    """Whether they have chosen their name, which Telegram's then does not replace."""
    character: str | None = None
    """The portrait that they have chosen."""


class TokenRow(SQLModel, table=True):
    __tablename__ = "token"

    digest: str = Field(primary_key=True)
    person: int = Field(foreign_key="person.id", ondelete="CASCADE", index=True)
    used_at: float = Field(sa_type=Double, index=True)
    """It is updated at most once a day."""


class HandoverRow(SQLModel, table=True):
    """A one-time link into another browser. A person has at most one, so none needs cleaning up."""

    __tablename__ = "handover"

    person: int = Field(primary_key=True, foreign_key="person.id", ondelete="CASCADE")
    room: str = Field(foreign_key="room.code", ondelete="CASCADE", index=True)
    digest: str = Field(unique=True)
    expires_at: float = Field(sa_type=Double)


class RoomRow(SQLModel, table=True):
    """A room's latest snapshot, which is all that resuming play needs."""

    __tablename__ = "room"
    __table_args__ = (Index("ix_room_idle", "status", "changed_at"),)

    code: str = Field(primary_key=True)
    game: str
    version: int
    status: str
    wake_at: float | None = Field(default=None, sa_type=Double)
    changed_at: float = Field(sa_type=Double)
    format: int
    snapshot: bytes


class ChangeRow(SQLModel, table=True):
    """The events of one version. The primary key is what refuses a second writer of that version."""

    __tablename__ = "change"
    __table_args__ = (
        Index("ix_change_chat", "at", sqlite_where=text("chat = 1"), postgresql_where=text("chat")),
        {"sqlite_with_rowid": False},
    )

    room: str = Field(primary_key=True, foreign_key="room.code", ondelete="CASCADE")
    version: int = Field(primary_key=True)
    at: float = Field(sa_type=Double)
    chat: bool
    """Whether this version is only a chat message, which expires before its room does."""
    events: bytes


class MemberRow(SQLModel, table=True):
    """A person who is or has been in a room, under one name."""

    __tablename__ = "member"

    person: int = Field(primary_key=True, foreign_key="person.id", ondelete="CASCADE")
    room: str = Field(primary_key=True, foreign_key="room.code", ondelete="CASCADE", index=True)
    name: str = Field(primary_key=True)
    """Someone who comes back under another name gets another row."""
    present: bool


class LinkRow(SQLModel, table=True):
    """A secret link to a room."""

    __tablename__ = "link"

    room: str = Field(primary_key=True, foreign_key="room.code", ondelete="CASCADE")
    kind: str = Field(primary_key=True)
    secret: str = Field(unique=True)


class GameRow(SQLModel, table=True):
    """A finished game. It outlives its room, and its story names seats, never people."""

    __tablename__ = "game"
    __table_args__ = (Index("ix_game_history", "circle", "finished_at", "secret"),)

    secret: str = Field(primary_key=True)
    game: str
    scope: str | None = Field(sa_column_kwargs=_SCOPE_COLUMN)
    """The scope whose standings it counted towards. They could not be recomputed without this."""
    finished_at: float = Field(sa_type=Double)
    format: int
    story: bytes
    id: str = Field(unique=True, index=True)
    """Names the game to those who may not read its recap."""
    room: str | None = Field(default=None, index=True)
    """The code of the room that it was played in, which may have expired."""
    published: bool = False
    daily_day: str | None = None
    daily_kind: str | None = None
    """With `daily_day`, the daily deal that a reader of its recap must have finished."""


class ParticipantRow(SQLModel, table=True):
    """Puts a game in the history of someone who played it, hosted it or was among its best guessers."""

    __tablename__ = "participant"
    __table_args__ = (Index("ix_participant_history", "person", "finished_at", "game"),)

    game: str = Field(primary_key=True, foreign_key="game.secret", ondelete="CASCADE")
    person: int = Field(primary_key=True, foreign_key="person.id", ondelete="CASCADE")
    finished_at: float = Field(sa_type=Double)
    """A copy of the game's, so that one index orders a person's games."""
    seated: bool
    hosted: bool


class ResultRow(SQLModel, table=True):
    """Each seat's last and earlier players, seat by seat, and then the spectators who guessed best."""

    __tablename__ = "result"

    game: str = Field(primary_key=True, foreign_key="game.secret", ondelete="CASCADE")
    number: int = Field(primary_key=True)
    person: int | None = Field(foreign_key="person.id", ondelete="SET NULL", index=True)
    name: str | None
    """None for a computer, and empty for someone who asked to be forgotten."""
    seat: int | None
    character: str | None
    won: bool
    score: int | None
    counts: dict[str, int] = Field(sa_type=JSON)
    first_round: int | None = None
    last_round: int | None = None
    """With `first_round`, when this person had the seat. None stands for the game's start or end."""
    achievements: list[str] = Field(default_factory=list, sa_type=JSON)


class StandingRow(SQLModel, table=True):
    """A person's totals at one game, in one scope."""

    __tablename__ = "standing"

    scope: str = Field(primary_key=True, sa_column_kwargs=_SCOPE_COLUMN)
    game: str = Field(primary_key=True)
    person: int = Field(primary_key=True, foreign_key="person.id", ondelete="CASCADE", index=True)
    games: int = 0
    wins: int = 0
    mu: float | None = Field(default=None, sa_type=Double)
    sigma: float | None = Field(default=None, sa_type=Double)
    counts: dict[str, int] = Field(default_factory=dict, sa_type=JSON)


class RivalryRow(SQLModel, table=True):
    """How often a rival has bested a person at one game, in one scope."""

    __tablename__ = "rivalry"

    person: int = Field(primary_key=True, foreign_key="person.id", ondelete="CASCADE")
    scope: str = Field(primary_key=True, sa_column_kwargs=_SCOPE_COLUMN)
    game: str = Field(primary_key=True)
    rival: int = Field(primary_key=True, foreign_key="person.id", ondelete="CASCADE", index=True)
    grudges: int = Field(default=0, sa_column_kwargs={"name": "stings"})


class AchievementRow(SQLModel, table=True):
    """In how many games a person has earned an achievement."""

    __tablename__ = "achievement"

    person: int = Field(primary_key=True, foreign_key="person.id", ondelete="CASCADE")
    name: str = Field(primary_key=True)
    times: int = 0


class SeasonRow(SQLModel, table=True):
    """A month in which a group finished a game."""

    __tablename__ = "season"

    scope: str = Field(primary_key=True, sa_column_kwargs=_SCOPE_COLUMN)
    month: str = Field(primary_key=True)
    most_points: int = 0
    announced_in: str | None = None
    """The game that announced its champions, as "CODE.MATCH"."""


class SeasonScoreRow(SQLModel, table=True):
    """A person's totals over all games in one season."""

    __tablename__ = "season_score"

    scope: str = Field(primary_key=True, sa_column_kwargs=_SCOPE_COLUMN)
    month: str = Field(primary_key=True)
    person: int = Field(primary_key=True, foreign_key="person.id", ondelete="CASCADE", index=True)
    games: int = 0
    wins: int = 0
    points: int = 0


class DailyDealRow(SQLModel, table=True):
    """The secret that one daily deal comes from. It is drawn when the first player asks for that deal."""

    __tablename__ = "daily_deal"

    day: str = Field(primary_key=True)
    kind: str = Field(primary_key=True)
    seed: str


class DailyTryRow(SQLModel, table=True):
    """A person's try at a daily deal. The primary key is what refuses a second one."""

    __tablename__ = "daily_try"
    __table_args__ = (Index("ix_daily_try_ranking", "day", "kind", "score"),)

    person: int = Field(primary_key=True, foreign_key="person.id", ondelete="CASCADE")
    day: str = Field(primary_key=True)
    kind: str
    room: str | None = Field(foreign_key="room.code", ondelete="SET NULL", index=True)
    ended: bool = False
    score: int | None = None
    place: int | None = None


class DailyClaimRow(SQLModel, table=True):
    """A keyed digest of a Telegram account that has had its try, kept until the day is over.

    It refers to no person, so that asking to be forgotten does not give another try.
    """

    __tablename__ = "daily_claim"

    day: str = Field(primary_key=True)
    digest: str = Field(primary_key=True)


class DailyEntrantRow(SQLModel, table=True):
    """Someone who has asked for the daily deal in a group, and so is in that group's ranking."""

    __tablename__ = "daily_entrant"

    scope: str = Field(primary_key=True, sa_column_kwargs=_SCOPE_COLUMN)
    person: int = Field(primary_key=True, foreign_key="person.id", ondelete="CASCADE", index=True)


class UptimeRow(SQLModel, table=True):
    """The servers' heartbeat. There is one row, once a server has run."""

    __tablename__ = "uptime"

    id: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    beat_at: float = Field(sa_type=Double)
    downtime: float = Field(sa_type=Double)


class LongGapRow(SQLModel, table=True):
    """More than a day without a heartbeat: the server was off, or its clock was set forward."""

    __tablename__ = "long_gap"

    ended_at: float = Field(primary_key=True, sa_type=Double, sa_column_kwargs={"autoincrement": False})
    seconds: float = Field(sa_type=Double)


class GroupRow(SQLModel, table=True):
    """A Telegram group. Chat ids need 52 bits."""

    __tablename__ = "chat_group"

    chat: int = Field(primary_key=True, sa_type=BigInteger, sa_column_kwargs={"autoincrement": False})
    title: str
    language: str
    scope: str = Field(index=True, sa_column_kwargs=_SCOPE_COLUMN)
    greeted: bool = False
    defaults: bytes = Field(sa_column_kwargs={"name": "habits"})
    former_chat: int | None = Field(default=None, sa_type=BigInteger)
    language_known: bool = False


class SubscriptionRow(SQLModel, table=True):
    """A room as one chat follows it."""

    __tablename__ = "chat_feed"
    __table_args__ = (Index("ix_chat_feed_behind", "settled", "live"),)

    chat: int = Field(primary_key=True, sa_type=BigInteger)
    room: str = Field(primary_key=True, foreign_key="room.code", ondelete="CASCADE", index=True)
    topic: int | None = Field(sa_type=BigInteger)
    person: int | None = Field(foreign_key="person.id", ondelete="CASCADE", index=True)
    live: bool
    settled: bool
    touched_at: float = Field(sa_type=Double)
    sent: bytes


class WaiterRow(SQLModel, table=True):
    """Someone who asked to be called to a group's next game."""

    __tablename__ = "chat_call"

    chat: int = Field(primary_key=True, sa_type=BigInteger)
    person: int = Field(primary_key=True, foreign_key="person.id", ondelete="CASCADE", index=True)
    called_at: float | None = Field(default=None, sa_type=Double)
    """When they were last called to a game in this chat."""


class KeptTextRow(SQLModel, table=True):
    """A name that a person typed into a game and a group has kept. It outlives the room that it came from."""

    __tablename__ = "kept_text"

    scope: str = Field(primary_key=True, sa_column_kwargs=_SCOPE_COLUMN)
    text: str = Field(primary_key=True)
    person: int = Field(primary_key=True, foreign_key="person.id", ondelete="CASCADE", index=True)


class UpdateRow(SQLModel, table=True):
    """An update that was acknowledged before it had been handled."""

    __tablename__ = "chat_update"

    id: int = Field(primary_key=True, sa_type=BigInteger, sa_column_kwargs={"autoincrement": False})
    stored_at: float = Field(sa_type=Double, index=True)
    body: bytes | None
    """None once it is handled. The id stays, in case the acknowledgement never reached Telegram."""


class TypedRow(SQLModel, table=True):
    """The form that a typed message was played on. Unlike a button, a message carries no key."""

    __tablename__ = "chat_typed"

    person: int = Field(primary_key=True, foreign_key="person.id", ondelete="CASCADE")
    chat: int = Field(primary_key=True, sa_type=BigInteger)
    message: int = Field(primary_key=True, sa_type=BigInteger)
    form: str
    stored_at: float = Field(sa_type=Double, index=True)
