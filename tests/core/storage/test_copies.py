from contextlib import closing

from core.accounts.forgetting import forget
from core.accounts.people import People
from core.storage import copies
from core.storage.database import Database
from core.storage.tables import UptimeRow


async def test_after_a_move_no_newcomer_gets_the_id_of_someone_forgotten(database, people, rooms, postgres):
    await people.guest("Ann", "en")
    gone = await people.guest("Bo", "en")
    await forget(rooms, gone.id)
    with closing(Database(postgres.new_database())) as target:
        copies.move(database, target)
        assert (await People(target).guest("Cy", "en")).id > gone.id


async def test_a_move_replaces_the_heartbeat_of_a_server_that_ran_on_the_empty_target(database, postgres):
    await database.write(lambda session: session.merge(UptimeRow(id=1, beat_at=5, downtime=7)))
    with closing(Database(postgres.new_database())) as target:
        target.migrate()
        await target.write(lambda session: session.merge(UptimeRow(id=1, beat_at=9, downtime=0)))
        copies.move(database, target)
        assert await target.read(lambda session: session.get(UptimeRow, 1).downtime) == 7
