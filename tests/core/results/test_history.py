import pytest

from core.accounts.forgetting import forget
from core.games import GAMES
from core.results import history, seasons
from core.results.achievements import achievements_of, collection_of
from core.results.recaps import read_recap, secret_in
from core.rooms.runtime import maintenance
from core.rooms.runtime.publishing import publish
from core.storage.expiry import DAY
from core.storage.results.seasons import claim_champions, month_of
from core.text import LANGUAGES, words_in
from tests.core.results.test_results import everything_in
from tests.support.endings import end, in_group
from tests.support.refusals import refused
from tests.support.seats import give_seat, reach_round

pytestmark = pytest.mark.on_both_databases
WORDS = words_in("en")


async def games_of(table, database, name, **paging):
    return await history.of_person(database, table.ids[name], WORDS, **paging)


async def test_the_history_pages_through_every_game_newest_first(table, database, clock):
    await in_group(table)
    paths = []
    for _ in range(5):
        await end(table)
        paths.insert(0, (await table.screen("Bo")).outcome.recap)
        await table.do("Ann", "rematch")
        clock.skip(-1)  # All of them end at the same instant, but for the last.
        clock.skip(len(paths) == 4)
    pages = [await games_of(table, database, "Bo", size=2)]
    while pages[-1].next:
        pages.append(await games_of(table, database, "Bo", size=2, before=pages[-1].next))
    listed = [game for page in pages for game in page.games]
    assert [len(page.games) for page in pages] == [2, 2, 1]
    assert (await games_of(table, database, "Bo", size=5)).next is None
    assert (listed[0].recap, sorted(game.recap for game in listed)) == (paths[0], sorted(paths))
    assert not any(game.id in game.recap or table.code in game.id for game in listed)
    of_group = await history.of_scope(database, "friends", WORDS, before=listed[0].id)
    assert [(game.id, game.recap) for game in of_group.games] == [(game.id, None) for game in listed[1:]]
    for unknown in ("0" * 16, "a\0b", "\ud800"):
        with refused("no_game"):
            await games_of(table, database, "Bo", before=unknown)


async def test_a_host_who_did_not_play_publishes_after_the_room_is_gone_and_then_reads(
    table, database, rooms, clock
):
    await in_group(table, ("Di", "Ann", "Bo", "Cy"), host_plays=False)
    await end(table)
    clock.skip(31 * DAY)
    await maintenance.expire(rooms)
    [hosted], [played] = [(await games_of(table, database, name)).games for name in ("Di", "Bo")]
    assert (hosted.recap, hosted.publishable, played.publishable) == (None, True, False)
    with refused("not_games_host"):
        await publish(rooms, table.ids["Bo"], played.id)

    assert await publish(rooms, table.ids["Di"], hosted.id) == (played.secret, True)
    [hosted] = (await games_of(table, database, "Di")).games
    assert (hosted.recap, hosted.publishable) == (played.recap, False)
    assert (await history.of_scope(database, "friends", WORDS)).games[0].recap == played.recap


async def test_the_room_and_the_history_agree_on_what_is_published(table, database, rooms):
    await in_group(table)
    await end(table)
    await table.do("Ann", "publish")
    for _ in range(2):
        await table.do("Ann", "rematch")
        await end(table)
    last, middle, first = (await games_of(table, database, "Ann")).games
    assert [game.published for game in (last, middle, first)] == [False, False, True]

    await publish(rooms, table.ids["Ann"], middle.id)
    assert (await table.screen()).outcome.recap is None
    assert await publish(rooms, table.ids["Ann"], last.id) == (last.secret, False)
    assert (await table.screen()).outcome.recap == last.recap


async def test_a_player_may_publish_once_the_host_is_forgotten(table, database, rooms):
    await in_group(table)
    await end(table)
    await forget(rooms, table.ids["Ann"])
    [game] = (await games_of(table, database, "Bo")).games
    assert [seat.name for seat in game.seats] == ["Stranger", "Bo", "Cy"]
    with refused("not_games_host"):
        await publish(rooms, (await table.person("Di")).id, game.id)
    await publish(rooms, table.ids["Bo"], game.id)
    assert (await table.screen()).published


async def test_a_season_adds_up_points_and_ends_with_its_month(table, database, rooms, clock):
    await in_group(table)
    await end(table, coins=(100, 900, 500))
    await table.do("Ann", "rematch")
    await end(table, coins=(500, 900, 100))
    await in_group(table, ("Di",))
    await end(table, coins=(900,))
    month = await seasons.of_scope(database, "friends", clock())
    assert [(place, each.name, each.points, each.games, each.wins) for place, each in month.ranking] == [
        (1, "Bo", 8, 2, 2),
        (2, "Ann", 1, 2, 0),
        (2, "Cy", 1, 2, 0),
        (4, "Di", 0, 1, 1),
    ]
    assert (month.champions, await claim_champions(database, "friends", month.month, "A.1")) == ([], None)

    clock.skip(31 * DAY)
    later = await seasons.of_scope(database, "friends", clock())
    [champions] = later.champions
    assert (later.table, champions.month, champions.names, champions.points) == ([], month.month, ["Bo"], 8)
    claims = [
        await claim_champions(database, "friends", month_of(clock()), game) for game in ("A.1", "B.1", "A.1")
    ]
    assert claims == [champions, None, champions]

    await forget(rooms, table.ids["Bo"])
    assert (await seasons.of_scope(database, "friends", clock())).champions == []


async def test_a_season_credits_a_seat_that_changed_hands_to_whoever_began_in_it(table, database, clock):
    await in_group(table)
    await table.do("Bo", "leave")
    await give_seat(table, "Di", 1)
    await reach_round(table, 2)
    await end(table, coins=(100, 900, 500))
    month = await seasons.of_scope(database, "friends", clock())
    assert [(each.name, each.points) for each in month.table] == [("Bo", 4), ("Cy", 1), ("Ann", 0)]


async def test_a_hidden_achievement_is_its_owners_until_the_recap_is_published(table, database, rooms):
    async def told(name):
        return {
            (each.achievement, each.names, each.private) for each in (await table.screen(name)).achievements
        }

    async def in_recap():
        recap = await read_recap(database, secret_in((await table.screen("Ann")).outcome), WORDS)
        return {(each.achievement, each.names, each.private) for each in recap.achievements}

    await in_group(table)
    await table.join("Di", play=False)
    await end(table, smuggler=1)
    public = await told(None)
    assert ("straight_face", ("Bo",), False) in public
    assert await told("Ann") - public <= {("comeback", ("Ann",), True)}
    assert await told("Di") == await in_recap() == public
    assert "arsenal" not in str(public)
    assert ("arsenal", ("Bo",), True) in await told("Bo")
    assert ("arsenal", 1) in [
        (each.achievement, each.times) for each in await collection_of(database, table.ids["Bo"])
    ]

    await table.do("Ann", "publish")
    assert ("arsenal", ("Bo",), False) in await told(None) & await in_recap()

    await forget(rooms, table.ids["Bo"])
    assert "arsenal" not in everything_in(database)


async def test_a_computer_earns_nothing_and_a_rematch_shows_nothing_old(table, database):
    await in_group(table, ("Ann",))
    await end(table, smuggler=1)
    assert "arsenal" not in everything_in(database)
    await table.do("Ann", "rematch")
    await end(table, smuggler=0)
    assert (await table.screen("Ann")).achievements
    await table.do("Ann", "rematch")
    await table.do("Ann", "stop")
    assert (await table.screen("Ann")).achievements == ()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_achievement_has_its_own_name_title_and_explanation(language):
    words, names = words_in(language), [each.name for game in GAMES for each in achievements_of(game)]
    texts = {words(f"achievement-{name}{part}") for name in names for part in ("", "-how")}
    assert len(texts) == 2 * len(names) > 40
