"""Writes a database in today's format, with rooms of every game from the lobby to the final score."""

import asyncio
import gzip
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from core.games import GAMES
from core.rooms.limits import Limits
from core.rooms.people import People
from core.rooms.records import FORMAT
from core.rooms.service import Rooms
from core.storage.copies import back_up
from core.storage.database import Database
from tests.support.clock import Clock
from tests.support.random_play import random_values
from tests.support.table import Table

SAMPLES = Path(__file__).with_name("samples")
MOVES_MADE = (None, 0, 6, 12, 18, 40, 10_000)
"""None leaves the room in its lobby."""


def sample_of(format_number):
    return SAMPLES / f"format-{format_number}.sqlite.gz"


async def play(table, moves, rng):
    await table.do("Ann", "start")
    for _ in range(moves):
        offered = [
            (name, form)
            for name in table.ids
            for form in (await table.screen(name)).choices
            if form.game or form.ahead or form.verb == "guess"
        ]
        if not offered:
            return
        name, form = rng.choice(offered)
        await table.play(name, form.key, random_values(form, rng))


async def fill(database):
    clock, rng = Clock(), Random(0)
    rooms = Rooms(database, clock, limits=Limits(on=False))
    for game in GAMES.values():
        flags = {option.name: True for option in game.options if option.default is False}
        for moves in MOVES_MADE:
            table = await Table(rooms, People(database), clock).open(game=game.name, **flags)
            await table.join("Di", play=False)
            await table.do("Di", "say", text="Удачи!")
            await table.do("Ann", "new_stream")
            if moves is not None:
                await play(table, moves, rng)
    await rooms.close()


if __name__ == "__main__":
    with TemporaryDirectory() as folder, closing(Database(f"sqlite:///{folder}/live.db")) as database:
        database.migrate()
        asyncio.run(fill(database))
        back_up(database.file, copy := Path(folder, "copy.db"))
        sample_of(FORMAT).write_bytes(gzip.compress(copy.read_bytes()))
