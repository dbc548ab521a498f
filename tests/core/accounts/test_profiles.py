import pytest
from sqlmodel import update

from core.accounts.forgetting import forget
from core.accounts.people import ProfileChange
from core.accounts.profiles import change_profile
from core.engine.errors import Unfit
from core.games import GAMES
from core.rooms.model.events import Renamed
from core.rooms.model.portraits import PORTRAITS
from core.rooms.rules import computers, profiles
from core.rooms.runtime.service import Rooms
from core.storage.tables import RoomRow
from core.text import LANGUAGES, words_in
from tests.core.accounts.test_forgetting import as_format_1
from tests.core.results.test_results import everything_in
from tests.core.rooms.rules.test_several_tables import FRIENDS, gather, tables_of
from webapp.pages.assets import files, sprites

in_both_games = pytest.mark.parametrize("game", GAMES)


async def become(table, who, **wanted):
    person = await table.person(who)
    return await change_profile(table.rooms, table.people, person.id, ProfileChange(**wanted))


async def seat_of(table, who):
    screen = await table.screen(who)
    return screen.seats[screen.you.seat]


async def shown(table, who):
    seat = await seat_of(table, who)
    return seat.name, seat.character


@in_both_games
def test_every_portrait_is_drawn_and_named(game):
    assert len(set(PORTRAITS)) == len(PORTRAITS) >= 16
    assert set(GAMES[game].cast) <= set(PORTRAITS)
    for each in PORTRAITS:
        assert sprites(game).count(f'id="{each}"') == 1
        assert f".{each} {{ --cloth" in files()["css/sheriff.css"].decode()
    for language in LANGUAGES:
        assert len({words_in(language)(f"cast-{each}") for each in PORTRAITS}) == len(PORTRAITS)


@in_both_games
async def test_a_choice_shows_at_once_and_follows_to_the_next_table(table, rooms, game):
    await table.start(game=game)
    person = await become(table, "Bo", name="  Robin\n", character="fox")
    assert await shown(table, "Bo") == ("Robin", "fox")
    assert Renamed("Robin", "Bo") in await table.events()
    assert [each.code for each in await rooms.of(person.id)] == [table.code]
    await table.open(2, game)
    assert await shown(table, "Bo") == ("Robin", "fox")


async def test_repeating_a_choice_changes_no_room(table):
    await table.start()
    await become(table, "Bo", name="Ann", character="fox")
    version = (await table.room()).version
    await become(table, "Bo", name="Ann", character="fox")
    assert (await table.room()).version == version


@pytest.mark.parametrize("bad", [{"name": "\u200b"}, {"name": "a" * 65}, {"character": "apples"}])
async def test_a_refused_change_stores_none_of_its_parts(table, bad):
    before = await table.person("Ann")
    with pytest.raises(Unfit):
        await become(table, "Ann", **{"name": "Robin", "character": "fox", "language": "ru"} | bad)
    assert await table.person("Ann") == before


@in_both_games
async def test_a_taken_portrait_gives_another_until_it_is_free(table, game):
    for who in ("Ann", "Bo"):
        await become(table, who, character="owl")
    await table.start(game=game)
    assert (await seat_of(table, "Ann")).character == "owl"
    assert (await seat_of(table, "Bo")).character in GAMES[game].cast
    assert (await table.person("Bo")).character == "owl"
    await become(table, "Ann", character="cat")
    await table.do("Ann", "stop")
    await table.do("Ann", "rematch")
    assert [await shown(table, who) for who in ("Ann", "Bo")] == [("Ann", "cat"), ("Bo", "owl")]


async def test_a_portrait_follows_its_people_when_they_are_divided_among_tables(table):
    for who in FRIENDS[:7]:
        await become(table, who, character="owl")
    await gather(table, 7)
    await table.do("Ann", "start")
    tables = await tables_of(table)
    assert [[seat.character for seat in room.seats].count("owl") for room in tables] == [1, 1]


async def test_nobody_takes_what_another_has_or_had_in_a_game_under_way(table):
    await become(table, "Ann", character="fox")
    await table.start()
    await become(table, "Bo", name="Αnn")
    assert (await seat_of(table, "Bo")).name == "Αnn 2"

    for number in range(profiles.LATEST_RESERVED + 3):
        await become(table, "Ann", name=f"Host {number}", character="owl")
    kept = (await seat_of(table, "Cy")).character
    await become(table, "Cy", name="Ann", character="fox")
    assert await shown(table, "Cy") == ("Ann 3", kept)
    await become(table, "Di", name="ann")
    await table.join("Di")
    assert (await table.screen("Di")).you.member.name == "ann 4"

    await become(table, "Ann", name="Ann", character="fox")
    assert await shown(table, "Ann") == ("Ann", "fox")


async def test_a_name_cannot_hold_the_code_or_speak_for_a_muted_member(table):
    await table.open()
    await become(table, "Bo", name=f"Join {table.code}")
    await table.do("Ann", "mute", member=[await table.number("Cy")])
    await become(table, "Cy", name="Ann is a cheat")
    assert [each.name for each in (await table.screen()).seats] == ["Ann", "Join •••", "Cy"]


async def test_a_choice_made_while_away_shows_on_returning(table):
    await table.start()
    await table.do("Bo", "leave")
    await become(table, "Bo", name="Robin", character="fox")
    await table.join("Bo")
    assert await shown(table, "Bo") == ("Robin", "fox")


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_person_and_a_computer_never_share_a_name(table, language):
    await table.open(1, "gnomes")
    await table.do("Ann", "add_computer")
    computer = words_in(language)(f"cast-{(await table.screen()).seats[1].character}")
    await become(table, "Ann", name=computer)
    assert (await seat_of(table, "Ann")).name == f"{computer} 2"

    for each in GAMES["gnomes"].cast:
        await table.join(words_in(language)(f"cast-{each}"), play=False)
    await table.do("Ann", "add_computer")
    assert (await table.screen()).seats[2].character not in GAMES["gnomes"].cast


async def test_a_removed_players_computer_does_not_take_a_persons_name(table):
    await become(table, "Bo", character="fox")
    await become(table, "Cy", name="Fox")
    await table.start()
    await table.do("Ann", "remove", member=[await table.number("Bo")])
    assert [each.name for each in (await table.screen()).seats].count("Fox") == 1


@in_both_games
async def test_a_computer_plays_on_under_any_portrait(table, rooms, game):
    await become(table, "Bo", character="fox")
    await table.start(game=game)
    await table.do("Ann", "remove", member=[await table.number("Bo")])
    assert "Fox" in [each.name for each in (await table.screen()).seats]
    moved = []
    while not any(moved):
        await rooms.change(table.code, lambda change: moved.append(computers.take_turn(change)))
        if not any(moved):
            await table.step()
    assert all(line.name for line in (await table.screen()).chat)


@pytest.mark.on_both_databases
@pytest.mark.parametrize("format_1", [False, True])
async def test_forgetting_covers_every_name_and_spares_whoever_has_one_later(
    table, rooms, database, format_1
):
    await table.open()
    await table.join("Zero")
    await table.do("Zero", "say", text="said as Zero")
    if format_1:
        await as_format_1(database)
    await become(table, "Zero", name="Shared", character="fox")
    await table.do("Zero", "say", text="said as the first")
    await become(table, "Zero", name="Zeta")
    await become(table, "Bo", name="Shared")
    await table.do("Bo", "say", text="kept")
    await table.do("Ann", "start")
    for name in ("Zulu", "Zeta", "Zorro"):
        await become(table, "Zero", name=name)
        await table.do("Zero", "say", text=f"said as {name}")

    await forget(rooms, table.ids["Zero"])
    stored = everything_in(database)
    assert [each for each in ("Zero", "Zeta", "Zulu", "Zorro", "said as") if each in stored] == []
    events = await table.events()
    assert [each.text for each in events if each.type == "said"] == ["kept"]
    assert [each for each in events if each.type == "renamed"] == [Renamed("Shared", "Bo")]
    assert (await table.room()).portraits == {}


async def test_every_name_is_overwritten_in_a_room_that_cannot_be_read(table, database, clock):
    await table.start()
    for name in ("Zulu", "Zorro"):
        await become(table, "Bo", name=name)
    await database.write(lambda session: session.exec(update(RoomRow).values(format=99)))
    restarted = Rooms(database, clock, wall_clock=clock.wall)
    await change_profile(restarted, table.people, table.ids["Bo"], ProfileChange(name="Zeta"))
    await forget(restarted, table.ids["Bo"])
    stored = everything_in(database)
    assert [each for each in ("Zulu", "Zorro", "Zeta") if each in stored] == []
