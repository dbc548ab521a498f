"""The second stored format."""

import hmac
from collections import Counter, defaultdict
from datetime import UTC, datetime
from hashlib import sha256
from itertools import groupby

import msgspec
from alembic import op
from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    LargeBinary,
    String,
    false,
    text,
    true,
)

revision = "second"
down_revision = "first"


def upgrade() -> None:
    _add_heartbeat()
    _add_stored_updates()
    op.add_column("person", Column("menu_site", String))
    op.add_column("person", Column("name_chosen", Boolean, nullable=False, server_default=false()))
    op.add_column("person", Column("character", String))
    op.add_column("chat_call", Column("called_at", Double))
    op.add_column("result", Column("first_round", Integer))
    op.add_column("result", Column("last_round", Integer))
    op.create_table(
        "kept_text",
        Column("circle", String, primary_key=True),
        Column("text", String, primary_key=True),
        Column("person", Integer, ForeignKey("person.id", ondelete="CASCADE"), primary_key=True, index=True),
    )
    _add_history()
    _add_seasons()
    _add_daily_deals()
    op.add_column("result", Column("achievements", JSON, nullable=False, server_default="[]"))
    op.create_table(
        "achievement",
        Column("person", Integer, ForeignKey("person.id", ondelete="CASCADE"), primary_key=True),
        Column("name", String, primary_key=True),
        Column("times", Integer, nullable=False),
    )


def _add_daily_deals() -> None:
    op.add_column("game", Column("daily_day", String))
    op.add_column("game", Column("daily_kind", String))
    op.create_table(
        "daily_deal",
        Column("day", String, primary_key=True),
        Column("kind", String, primary_key=True),
        Column("seed", String, nullable=False),
    )
    op.create_table(
        "daily_try",
        Column("person", Integer, ForeignKey("person.id", ondelete="CASCADE"), primary_key=True),
        Column("day", String, primary_key=True),
        Column("kind", String, nullable=False),
        Column("room", String, ForeignKey("room.code", ondelete="SET NULL"), index=True),
        Column("ended", Boolean, nullable=False),
        Column("score", Integer),
        Column("place", Integer),
    )
    op.create_index("ix_daily_try_ranking", "daily_try", ["day", "kind", "score"])
    op.create_table(
        "daily_claim", Column("day", String, primary_key=True), Column("digest", String, primary_key=True)
    )
    op.create_table(
        "daily_entrant",
        Column("circle", String, primary_key=True),
        Column("person", Integer, ForeignKey("person.id", ondelete="CASCADE"), primary_key=True, index=True),
    )


def _add_heartbeat() -> None:
    op.create_table(
        "uptime",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("beat_at", Double, nullable=False),
        Column("downtime", Double, nullable=False),
    )
    op.create_table(
        "long_gap",
        Column("ended_at", Double, primary_key=True, autoincrement=False),
        Column("seconds", Double, nullable=False),
    )
    # The last change to any room is the last time at which a server is known to have run.
    op.execute("INSERT INTO uptime SELECT 1, changed_at, 0 FROM room ORDER BY changed_at DESC LIMIT 1")


def _add_stored_updates() -> None:
    op.create_table(
        "chat_update",
        Column("id", BigInteger, primary_key=True, autoincrement=False),
        Column("stored_at", Double, nullable=False, index=True),
        Column("body", LargeBinary),
    )
    op.create_table(
        "chat_typed",
        Column("person", Integer, ForeignKey("person.id", ondelete="CASCADE"), primary_key=True),
        Column("chat", BigInteger, primary_key=True),
        Column("message", BigInteger, primary_key=True),
        Column("form", String, nullable=False),
        Column("stored_at", Double, nullable=False, index=True),
    )
    op.add_column("chat_group", Column("language_known", Boolean, nullable=False, server_default=true()))


class _Room(msgspec.Struct):
    """What a snapshot says about its latest game."""

    seed: str
    match: int = 0
    host: int | None = None
    published: bool = False


def _add_history() -> None:
    connection = op.get_bind()
    op.add_column("game", Column("id", String, nullable=False, server_default=""))
    op.add_column("game", Column("room", String, index=True))
    op.add_column("game", Column("published", Boolean, nullable=False, server_default=false()))
    secrets = connection.scalars(text("SELECT secret FROM game"))
    if ids := [{"secret": each, "id": sha256(each.encode()).hexdigest()[:16]} for each in secrets]:
        connection.execute(text("UPDATE game SET id = :id WHERE secret = :secret"), ids)
    op.create_index("ix_game_id", "game", ["id"], unique=True)
    op.create_index("ix_game_history", "game", ["circle", "finished_at", "secret"])
    op.create_table(
        "participant",
        Column("game", String, ForeignKey("game.secret", ondelete="CASCADE"), primary_key=True),
        Column("person", Integer, ForeignKey("person.id", ondelete="CASCADE"), primary_key=True),
        Column("finished_at", Double, nullable=False),
        Column("seated", Boolean, nullable=False),
        Column("hosted", Boolean, nullable=False),
    )
    op.execute(
        "INSERT INTO participant SELECT secret, person, finished_at, COUNT(seat) > 0, FALSE"
        " FROM result JOIN game ON secret = result.game WHERE person IS NOT NULL"
        " GROUP BY secret, person, finished_at"
    )
    op.create_index("ix_participant_history", "participant", ["person", "finished_at", "game"])
    _note_hosts_and_publications()


def _note_hosts_and_publications() -> None:
    """Only a room that still shows its game knows these. Any other game stays unpublished, with no host."""
    connection, games = op.get_bind(), []
    for code, snapshot in connection.execute(text("SELECT code, snapshot FROM room WHERE status = 'over'")):
        try:
            room = msgspec.msgpack.decode(snapshot, type=_Room)
        except msgspec.DecodeError:
            continue  # A damaged room must not stop the upgrade.
        secret = hmac.digest(room.seed.encode(), f"recap {room.match}".encode(), "sha256")[:16].hex()
        games.append({"secret": secret, "room": code, "host": room.host, "published": room.published})
    for statement in (
        "UPDATE game SET room = :room, published = :published WHERE secret = :secret",
        "INSERT INTO participant SELECT secret, person.id, finished_at, FALSE, TRUE FROM game, person"
        " WHERE secret = :secret AND person.id = :host"
        " ON CONFLICT (game, person) DO UPDATE SET hosted = TRUE",
    ):
        if games:
            connection.execute(text(statement), games)


def _add_seasons() -> None:
    op.create_table(
        "season",
        Column("circle", String, primary_key=True),
        Column("month", String, primary_key=True),
        Column("most_points", Integer, nullable=False),
        Column("announced_in", String),
    )
    scores = op.create_table(
        "season_score",
        Column("circle", String, primary_key=True),
        Column("month", String, primary_key=True),
        Column("person", Integer, ForeignKey("person.id", ondelete="CASCADE"), primary_key=True, index=True),
        Column("games", Integer, nullable=False),
        Column("wins", Integer, nullable=False),
        Column("points", Integer, nullable=False),
    )
    results = text(
        "SELECT secret, circle, finished_at, person, won, COALESCE(score, 0) AS score"
        " FROM game JOIN result ON secret = result.game"
        " WHERE circle IS NOT NULL AND person IS NOT NULL AND seat IS NOT NULL ORDER BY secret"
    )
    totals = defaultdict[tuple[str, str, int], Counter[str]](Counter)
    for _, rows in groupby(op.get_bind().execute(results), key=lambda row: row.secret):
        people = list(rows)
        for each in people:
            behind = sum((other.won, other.score) < (each.won, each.score) for other in people)
            points = behind + 2 * each.won if len(people) > 1 else 0
            month = datetime.fromtimestamp(each.finished_at, UTC).strftime("%Y-%m")
            totals[each.circle, month, each.person].update(games=1, wins=int(each.won), points=points)
    op.bulk_insert(
        scores,
        [
            {"circle": circle, "month": month, "person": person, **counts}
            for (circle, month, person), counts in totals.items()
        ],
    )
    op.execute(
        "INSERT INTO season SELECT circle, month, MAX(points), NULL FROM season_score GROUP BY circle, month"
    )
