"""With no statistics gathered, SQLite plans for a small database as it would for a large one."""

import inspect
from random import Random

from sqlalchemy import event

from core.accounts.forgetting import forget
from core.accounts.story_erasure import erase_from_stories
from core.results import history, seasons, statistics
from core.results.recaps import read_recap
from core.rooms.runtime import maintenance
from core.rooms.runtime.publishing import publish
from core.rooms.runtime.service import Rooms
from core.storage.expiry import DAY
from core.storage.results.seasons import claim_champions
from core.storage.tables import SCHEMA
from core.storage.telegram.groups import Group, GroupStore
from core.storage.telegram.subscriptions import StoredSubscription, SubscriptionStore
from core.text import words_in
from tests.support.lively import finish_at_random
from tests.support.table import Table


async def use_everything(database, rooms, people, clock):
    table = await Table(rooms, people, clock).start(laps=1)
    ann = table.ids["Ann"]
    await people.from_telegram(7, "Zed", "en")
    await people.bearer_of(await people.issue_token(ann))
    await people.claim_handover(await people.issue_handover(ann, table.code, clock() + 60), clock())
    await table.do("Ann", "new_stream")
    await rooms.streamed((await table.room()).stream)
    await rooms.of(ann)
    await maintenance.poll(rooms)
    await finish_at_random(table, Random(0))
    await table.events()
    await Rooms(database, clock, wall_clock=clock.wall).open()
    await read_recap(database, (await table.room()).recap_secret, words_in("en"))
    await statistics.of_person(database, ann)
    await statistics.of_scope(database, "friends")
    await statistics.title_of(database, "friends")
    [game] = (await history.of_person(database, ann, words_in("en"))).games
    await history.of_person(database, ann, words_in("en"), before=game.id)
    await history.of_scope(database, "friends", words_in("en"), before=game.id)
    await publish(rooms, ann, game.id)
    await seasons.of_scope(database, "friends", clock())
    await claim_champions(database, "friends", "2027-01", "A.1")
    await erase_from_stories(database, ["Sparky"], "friends", table.code)

    group = Group(chat=1, title="Friends", language="en")
    subscription = StoredSubscription(
        chat=1, room=table.code, topic=None, person=ann, live=True, settled=False, touched_at=0, sent=b"{}"
    )
    given = {"chat": 1, "old": 1, "new": 2, "topic": None, "room": table.code, "person": ann, "since": 0}
    given |= {"group": group, "scope": group.scope, "games": ["gnomes"], "subscription": subscription}
    given |= {
        "change": bytes,
        "authors": [("Sparky", ann)],
        "skipped": [0],
        "now": 0,
        "last_called_before": 0,
    }
    for store in GroupStore(database), SubscriptionStore(database):
        for _, method in inspect.getmembers(store, inspect.iscoroutinefunction):
            await method(
                **{name: given[name] for name in inspect.signature(method).parameters.keys() - {"changed"}}
            )

    await forget(rooms, table.ids["Bo"])
    clock.skip(365 * DAY)
    await maintenance.expire(rooms)


async def test_no_query_reads_a_whole_table(database, rooms, people, clock):
    statements = {}

    @event.listens_for(database.engine, "before_cursor_execute")
    def note(_connection, _cursor, statement, parameters, _context, many):
        if not statement.startswith(("INSERT", "EXPLAIN")):
            statements[statement] = parameters[0] if many else parameters

    await use_everything(database, rooms, people, clock)
    with database.engine.connect() as connection:
        scans = [
            (step.detail, statement)
            for statement, parameters in statements.items()
            for step in connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", parameters)
            if step.detail.startswith("SCAN") and step.detail.split()[1] in SCHEMA.tables
        ]
    assert len(statements) > 40
    assert scans == []
