import pytest

from core.accounts.forgetting import forget
from core.rooms.runtime import maintenance
from core.storage.expiry import DAY
from tests.core.results.test_results import everything_in
from tests.support.endings import end

pytestmark = pytest.mark.on_both_databases


async def rename(table, who, nickname):
    await table.play(who, (await table.screen(who)).form("rename").key, {"name": nickname})


async def test_a_name_leaves_the_stories_that_it_was_carried_to_after_their_room_is_gone(
    table, database, rooms, clock
):
    await table.start(game="gnomes")
    await rename(table, "Bo", "Sparky")
    await rename(table, "Cy", "Smudge")
    await end(table)
    await table.do("Bo", "leave")
    await table.do("Ann", "rematch")
    await end(table)
    clock.skip(31 * DAY)
    await maintenance.expire(rooms)
    before = everything_in(database)
    assert before.count("Sparky") > 2

    await forget(rooms, table.ids["Bo"])
    after = everything_in(database)
    assert (after.count("Sparky"), after.count("Smudge")) == (0, before.count("Smudge"))


async def test_a_removed_players_words_never_reach_the_story(table, database, rooms, clock):
    await table.start(game="gnomes")
    await rename(table, "Bo", "Sparky")
    await rename(table, "Cy", "Smudge")
    await table.do("Ann", "remove", member=[await table.number("Bo")])
    await end(table)
    clock.skip(31 * DAY)
    await maintenance.expire(rooms)
    stored = everything_in(database)
    assert ("Sparky" in stored, "Smudge" in stored) == (False, True)
