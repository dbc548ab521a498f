from contextlib import closing

from core.rooms.forgetting import forget
from core.rooms.people import People
from core.storage import copies
from core.storage.database import Database


async def test_after_a_move_no_newcomer_gets_the_id_of_someone_forgotten(database, people, rooms, postgres):
    await people.guest("Ann", "en")
    gone = await people.guest("Bo", "en")
    await forget(rooms, database, gone.id)
    with closing(Database(postgres.new_database())) as target:
        copies.move(database, target)
        assert (await People(target).guest("Cy", "en")).id > gone.id
