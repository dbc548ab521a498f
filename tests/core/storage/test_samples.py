import gzip
from contextlib import closing

import pytest
from sqlmodel import select

from core.games import GAMES
from core.rooms import match
from core.rooms.narrator import Narrator
from core.rooms.recaps import read_recap
from core.rooms.records import FORMAT
from core.rooms.service import Rooms
from core.storage.database import Database
from core.storage.tables import GameRow, RoomRow
from core.text import words_in
from tests.core.storage.make_sample import sample_of

WORDS = words_in("en")


def run_out_every_timer(change):
    if change.room.status == "lobby":
        match.start(change)
    while change.room.running:
        match.time_out(change)


@pytest.mark.parametrize("format_number", range(1, FORMAT + 1))
async def test_a_database_in_each_format_opens_and_its_games_finish(format_number, tmp_path):
    (file := tmp_path / "old.db").write_bytes(gzip.decompress(sample_of(format_number).read_bytes()))
    with closing(Database(f"sqlite:///{file}")) as database:
        database.migrate()
        rooms = Rooms(database)
        await rooms.open()
        stored = await database.read(lambda session: session.exec(select(RoomRow)).all())
        assert {row.status for row in stored} == {"lobby", "playing", "over"}
        for row in stored:
            room, after = await rooms.get(row.code), 0
            narrator = Narrator(rooms.screen(room, room.host, WORDS), WORDS)
            while after is not None:
                page = await rooms.history(room, room.host, after)
                assert all(narrator.event(event) for _, event in page.events)
                after = page.next
            assert (await rooms.change(row.code, run_out_every_timer)).outcome
        await rooms.close()

        games = await database.read(lambda session: session.exec(select(GameRow)).all())
        assert len(games) == len(stored)
        for game in games:
            if GAMES[game.game].chronicler:
                assert (await read_recap(database, game.secret, WORDS)).seats
