"""Writes the sample of a stored format.

    python -m tests.core.storage.make_sample [SOURCE FORMAT]

`fill` stores every game from lobby to final score, and a row in every table. A real server then plays on that
database until it is killed. For an earlier format, SOURCE is a folder with the release that wrote it.
"""

import asyncio
import json
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bot.chats.groups import Groups
from bot.delivery.state import PanelInput, Sent, Subscription
from bot.delivery.subscriptions import Subscriptions
from bot.render.drafts import Draft
from core.accounts.people import People
from core.games import GAMES
from core.rooms.runtime.daily import open_daily
from core.rooms.runtime.limits import Limits
from core.rooms.runtime.serialization import FORMAT
from core.rooms.runtime.service import Rooms
from core.storage.expiry import DAY
from core.storage.results.daily import DailyStore
from core.storage.telegram.groups import GroupStore
from core.storage.telegram.updates import StoredUpdates
from tests.core.storage.stored_types import stored_types
from tests.support.clock import Clock
from tests.support.random_play import random_values
from tests.support.server import ROOT
from tests.support.table import Table
from tests.upgrade.recording import record
from tests.upgrade.sample import GROUP, SAMPLES, TOKEN, USER

TYPES = SAMPLES / "types.json"
MOVES_MADE = (None, 0, 6, 12, 18, 40, 10_000)
"""None leaves the room in its lobby."""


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


async def play_in_group(table, rng):
    table.code = (await table.rooms.create(None, "sheriff", {}, scope="friends")).code
    for name in ("Ann", "Bo", "Cy", "Di"):
        await table.join(name)
    await play(table, 10_000, rng)
    await table.do("Ann", "publish")


async def follow_in_telegram(database, table):
    groups, room = GroupStore(database), await table.room()
    person = await table.people.from_telegram(USER, "Жора", "ru")
    await table.rooms.join(room.code, person, play=False)
    with patch("secrets.token_urlsafe", return_value=TOKEN):
        await table.people.issue_token(person.id)
    await table.people.issue_handover(person.id, room.code, table.clock())
    await open_daily(table.rooms, person)
    await DailyStore(database).enter("friends", person.id)
    await groups.toggle_waiter(GROUP, person.id)
    subscriptions = Subscriptions(database)
    await Groups(database).remember_defaults(GROUP, room)
    await groups.change_defaults(await groups.get(GROUP), bytes, authors=[("Искра", person.id)])
    updates = StoredUpdates(database)
    await updates.add({1: b'{"update_id": 1}'}, table.clock())
    await updates.bind_form(person.id, USER, 1, "1.r.say.0", table.clock())
    draft = Draft(key="1.r.say.0", editing=0, ticks={"cards": {"a": 3}}, entries={"coins": 5})
    for chat, reader in ((GROUP, None), (USER, person.id)):
        await subscriptions.open(
            Subscription(
                chat=chat,
                room=room.code,
                person=reader,
                touched_at=table.clock(),
                sent=Sent(room.version, message=1),
                input=PanelInput(draft),
            )
        )


async def fill(database):
    clock, rng = Clock(), Random(0)
    rooms = Rooms(database, clock, limits=Limits(on=False), wall_clock=clock.wall)
    for days in (-2, 2):
        clock.lose(days * DAY)
        await rooms.uptime.refresh()
    for game in GAMES.values():
        flags = {option.name: True for option in game.options if option.default is False}
        for moves in MOVES_MADE:
            table = await Table(rooms, People(database), clock).open(game=game.name, **flags)
            await table.join("Di", play=False)
            await table.do("Di", "say", text="Удачи!")
            await table.do("Ann", "new_stream")
            if moves is not None:
                await play(table, moves, rng)
    await play_in_group(Table(rooms, People(database), clock), rng)
    await follow_in_telegram(database, table)
    await rooms.close()


if __name__ == "__main__":
    source, format_number = sys.argv[1:] or (ROOT, FORMAT)
    with TemporaryDirectory() as folder:
        asyncio.run(record(Path(source).resolve(), format_number, Path(folder)))
    lines = (f"{json.dumps(name)}: {json.dumps(fields)}" for name, fields in sorted(stored_types().items()))
    TYPES.write_text("{\n" + ",\n".join(lines) + "\n}\n")
