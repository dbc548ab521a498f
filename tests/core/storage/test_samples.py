import json
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlmodel import select

from bot.chats.groups import Groups
from bot.delivery.subscriptions import Subscriptions
from core.games import GAMES
from core.results import history, seasons
from core.results.recaps import read_recap
from core.rooms.rules import match
from core.rooms.runtime.serialization import FORMAT
from core.rooms.runtime.service import Rooms
from core.rooms.views.presenter import Presenter
from core.storage.database import Database
from core.storage.results.finished import NO_STORY
from core.storage.tables import SCHEMA, GameRow, RoomRow
from core.text import words_in
from tests.core.storage.make_sample import TYPES
from tests.core.storage.stored_types import stored_types
from tests.upgrade.sample import DATABASE, GROUP, TOKEN, USER, unpack

WORDS = words_in("en")


def run_out_every_timer(change):
    if change.room.status == "lobby":
        match.start(change)
    while change.room.running:
        match.time_out(change)


@pytest.fixture(params=range(1, FORMAT + 1))
def database(request, tmp_path):
    unpack(request.param, tmp_path)
    file = tmp_path / DATABASE
    with closing(Database(f"sqlite:///{file}")) as database:
        database.migrate()
        yield database


def test_each_format_migrates_to_todays_schema(database):
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SCHEMA) == []


def test_the_latest_sample_has_a_row_in_every_table(tmp_path):
    unpack(FORMAT, tmp_path)
    with closing(sqlite3.connect(tmp_path / DATABASE)) as sample:
        assert [
            name for name in SCHEMA.tables if not sample.execute(f"SELECT 1 FROM {name}").fetchone()
        ] == []


def test_no_stored_type_has_changed_in_a_way_that_needs_a_new_format():
    today, breaking = stored_types(), []
    for name, fields in json.loads(TYPES.read_text()).items():
        now = today.get(name, {})
        breaking += [name] * (name not in today)
        breaking += [(name, key) for key, was in fields.items() if not set(was) <= set(now.get(key, ()))]
        breaking += [(name, key) for key in now.keys() - fields.keys() if "required" in now[key]]
    assert breaking == []


async def test_people_stay_signed_in_and_chats_keep_their_place(database, people):
    assert (await people.bearer_of(TOKEN)).telegram_id == USER
    subscriptions = Subscriptions(database)
    assert {"coins": 5} in [panel.draft.entries for panel in await subscriptions.live_in(USER)]
    groups = Groups(database)
    assert groups.defaults(await groups.get(GROUP), "gnomes").carried


async def test_the_games_of_each_format_are_in_their_players_history(database):
    rooms = Rooms(database)
    ended = await database.read(
        lambda session: session.exec(select(RoomRow.code).filter_by(status="over")).all()
    )
    assert len(ended) >= len(GAMES)
    for code in ended:
        room = await rooms.get(code)
        [game] = (await history.of_person(database, room.host, WORDS)).games
        assert [seat.name for seat in game.seats] == [holder.name for holder in room.seats]
        assert (game.game, game.winners, game.published) == (
            room.game_name,
            room.outcome.winners,
            room.published,
        )
        assert room.has_recap == bool(game.recap)
        if game.recap:
            assert game.secret == room.recap_secret
            assert (await history.find(database, game.id)).host == room.host


async def test_the_upgrade_counts_old_games_towards_seasons(tmp_path):
    unpack(1, tmp_path)
    file = tmp_path / DATABASE
    with closing(sqlite3.connect(file)) as old, old:
        old.execute(
            "UPDATE game SET circle = 'friends', finished_at = 0 WHERE game = 'sheriff' AND circle IS NULL"
        )
        results = "SELECT name FROM result JOIN game ON secret = result.game WHERE circle = 'friends'"
        names = [name for (name,) in old.execute(f"{results} AND seat IS NOT NULL ORDER BY score DESC")]
    with closing(Database(f"sqlite:///{file}")) as database:
        database.migrate()
        table = (await seasons.of_scope(database, "friends", 0)).table
        [champions] = (await seasons.of_scope(database, "friends", 1e9)).champions
    assert [(each.name, each.points) for each in table] == list(zip(names, (4, 1, 0), strict=True))
    assert (champions.month, champions.names) == ("1970-01", names[:1])


async def test_the_games_of_each_format_open_and_finish(database):
    rooms = Rooms(database)
    await rooms.open()
    stored = await database.read(lambda session: session.exec(select(RoomRow)).all())
    assert {row.status for row in stored} == {"lobby", "playing", "over"}
    for row in stored:
        room, after = await rooms.get(row.code), 0
        presenter = Presenter(rooms.screen(room, room.host, WORDS), WORDS)
        while after is not None:
            page = await rooms.history(room, room.host, after)
            assert all(presenter.event(event) for _, event in page.events)
            after = page.next
        assert (await rooms.change(row.code, run_out_every_timer)).outcome
    await rooms.close()

    games = await database.read(lambda session: session.exec(select(GameRow)).all())
    assert len(games) == len(stored)
    untold = [game.game for game in games if game.story == NO_STORY]
    assert untold in ([], ["gnomes"])
    for game in games:
        if game.story != NO_STORY:
            reader = (await history.find(database, game.id)).host
            assert (await read_recap(database, game.secret, WORDS, reader)).seats
