import msgspec
import pytest
from sqlmodel import SQLModel, delete, select

from core.accounts.forgetting import forget
from core.results import statistics
from core.results.recaps import read_recap
from core.rooms.model.events import Erased, Sat
from core.rooms.rules import match
from core.rooms.runtime import maintenance
from core.storage.expiry import DAY
from core.storage.tables import PersonRow
from core.text import words_in
from tests.support.refusals import refused
from tests.support.table import Table

pytestmark = pytest.mark.on_both_databases


def everything_in(database):
    with database.engine.connect() as connection:
        rows = [connection.execute(select(*each.columns)).all() for each in SQLModel.metadata.sorted_tables]
    return str([tuple(row) for each in rows for row in each])


async def recap_of(table, database, name="Ann"):
    path = (await table.screen(name)).outcome.recap
    return await read_recap(database, path.removeprefix("/recap/"), words_in("en"))


async def test_the_recap_is_the_players_until_the_host_publishes_it(table, database):
    await table.start(laps=1)
    await table.join("Di", play=False)
    await table.finish()
    assert [(await table.screen(name)).outcome.recap for name in ("Di", None)] == [None, None]
    recap = await recap_of(table, database, "Bo")
    assert tuple(seat.score for seat in recap.seats) == (await table.screen()).outcome.scores
    assert len(recap.story.bags) == 6

    assert await table.who_may("publish") == ["Ann"]
    await table.do("Ann", "publish")
    # Publishing also shows the achievements that rest on hidden cards.
    public = await recap_of(table, database, None)
    assert (public.seats, public.story) == (recap.seats, recap.story)


async def test_a_recap_outlives_a_rematch_and_the_room_itself(table, database, rooms, clock):
    await table.start(laps=1)
    await table.finish()
    secret = (await table.screen("Ann")).outcome.recap.removeprefix("/recap/")
    await table.do("Ann", "publish")
    await table.do("Ann", "rematch")
    await table.finish()
    assert (await table.screen()).outcome.recap is None
    assert secret not in (await table.screen("Ann")).outcome.recap
    clock.skip(31 * DAY)
    await maintenance.expire(rooms)
    assert [seat.name for seat in (await read_recap(database, secret, words_in("en"))).seats] == [
        "Ann",
        "Bo",
        "Cy",
    ]
    with refused("no_recap"):
        await read_recap(database, secret[::-1], words_in("en"))


async def test_finished_games_add_up_for_a_person_and_for_their_scope(table, database, rooms):
    table.code = (await rooms.create(None, "sheriff", {"laps": 1}, scope="friends")).code
    for name in ("Ann", "Bo", "Cy"):
        await table.join(name)
    await table.do("Ann", "start")
    await table.do("Ann", "stop")
    assert await statistics.of_scope(database, "friends") == []
    await table.do("Ann", "rematch")
    await table.finish()

    screen, in_scope = await table.screen(), await statistics.of_scope(database, "friends")
    assert {each.name for each in in_scope if each.wins} == {
        screen.seats[seat].name for seat in screen.outcome.winners
    }
    assert in_scope[0].wins == 1
    assert in_scope[0].rating >= in_scope[-1].rating
    assert [(each.games, each.rates[0].whole) for each in in_scope] == [(1, 2)] * 3
    assert await statistics.of_person(database, table.ids[in_scope[0].name]) == in_scope[:1]
    assert await statistics.of_scope(database, "strangers") == await statistics.of_scope(database, "") == []


async def test_a_game_with_a_computer_counts_but_moves_no_rating(table, database):
    await table.start(seats=2, laps=1, seconds=0)
    await table.finish()
    [standing] = await statistics.of_person(database, table.ids["Ann"])
    assert (standing.games, standing.rating) == (1, None)


async def test_whoever_catches_you_is_your_nemesis(table, database):
    await table.start(laps=1)
    [liar, _] = await table.reach("pack")
    await table.do(liar, "pack", cards=(await table.screen(liar)).view.own.hand[:1])
    while not (await table.screen(liar)).form("declare"):
        await table.step()
    screen = await table.screen(liar)
    await table.do(liar, "declare", good=["cheese" if screen.view.own.bag == ("apples",) else "apples"])
    [sheriff] = await table.reach("inspect")
    await table.do(sheriff, "inspect", {"bag": screen.you.seat})
    await table.finish()

    bags = (await recap_of(table, database)).story.bags
    fooled_by = [bag.merchant for bag in bags if screen.you.seat in bag.judges and not bag.honest]
    [standing] = await statistics.of_person(database, table.ids[liar])
    assert list(msgspec.to_builtins(standing.nemesis)) == ["name", "stings"]
    assert standing.nemesis.grudges == 1 + fooled_by.count(screen.view.sheriff)
    assert standing.nemesis.name == sheriff or fooled_by


async def test_forgetting_leaves_no_trace_of_a_name_and_the_others_games_whole(
    table, database, rooms, people
):
    await table.open(seats=2, laps=1, seconds=0)
    await table.join("Zebedee")
    token = await people.issue_token(table.ids["Zebedee"])
    await table.do("Ann", "start")
    await table.do("Zebedee", "say", text="my address is")
    await table.finish()
    before = await recap_of(table, database)
    secret = (await table.screen("Ann")).outcome.recap.removeprefix("/recap/")
    await table.do("Ann", "rematch")
    await table.do("Zebedee", "leave")

    await forget(rooms, table.ids.pop("Zebedee"))
    everything = everything_in(database)
    assert "Ann" in everything
    assert "Zebedee" not in everything
    assert "my address" not in everything
    assert await people.bearer_of(token) is None

    after = await read_recap(database, secret, words_in("en"))
    assert (after.story, [seat.name for seat in after.seats]) == (before.story, ["Ann", "Bo", "Stranger"])
    await table.finish()
    assert [each.games for each in await statistics.of_person(database, table.ids["Ann"])] == [2]


async def test_forgetting_finds_every_name_that_a_person_had_in_a_room(table, database, rooms, people):
    await table.open(seats=1)
    for name in ("Zebedee", "Zeb"):
        person = await people.from_telegram(7, name, "en")
        await rooms.join(table.code, person)
        assert len(await rooms.of(person.id)) == 1
        await rooms.command(table.code, person.id, "say", text="hello")
        await rooms.command(table.code, person.id, "leave")
    await forget(rooms, person.id)
    assert await table.events() == [Sat("Ann"), Erased()]
    assert (await table.screen()).chat == ()


async def test_a_room_joined_in_the_middle_of_being_forgotten_is_left_too(
    table, database, rooms, monkeypatch
):
    await table.open()
    other = await Table(rooms, table.people, table.clock).open(seats=1)
    bo, change = await table.person("Bo"), rooms.change

    async def change_and_join(code, work):
        monkeypatch.setattr(rooms, "change", change)
        room = await change(code, work)
        for each in (table, other):
            await rooms.join(each.code, bo)
        return room

    monkeypatch.setattr(rooms, "change", change_and_join)
    await forget(rooms, bo.id)
    for each in (table, other):
        assert "Bo" not in str([await each.room(), await each.events()])


async def test_a_game_finishes_even_if_a_player_is_no_longer_on_record(table, database):
    await table.start(laps=1)
    await database.write(lambda session: session.exec(delete(PersonRow).filter_by(id=table.ids["Bo"])))
    await table.finish()
    assert [seat.name for seat in (await recap_of(table, database)).seats] == ["Ann", "Stranger", "Cy"]


async def type_into_every_move(table, words):
    """Plays a meeting to its end. Each person's lines and names are their `words` and a number."""
    await table.do("Ann", "rematch" if (await table.room()).match else "start")
    while (room := await table.room()).running:
        for name, word in words.items():
            for form in (await table.screen(name)).moves:
                if form.verb in ("narrate", "rename", "name_cup", "thank"):
                    await table.play(name, form.key, {form.fields[0].name: f"{word} {room.version}"})
                    break
        if (await table.room()).running:
            await table.rooms.change(table.code, match.time_out)
            await table.rooms.change(table.code, keep_seats)


def keep_seats(change):
    for seat in range(len(change.room.seats)):
        match.take_back(change, seat)


async def test_forgetting_takes_what_a_person_typed_into_a_game_and_leaves_what_others_did(
    table, database, rooms
):
    await table.open(game="gnomes", scenario="rush", seconds=0)
    await type_into_every_move(table, {"Ann": "kept", "Bo": "private"})
    before = await table.room()
    assert "private" in str(before.state.story)
    assert "private" in str(before.carried)

    await forget(rooms, table.ids.pop("Bo"))
    after = await table.room()
    assert "private" not in str(after) + everything_in(database)
    assert str(after.state).count("kept") == str(before.state).count("kept") > 0
    assert "kept" in str(await table.events())
    await type_into_every_move(table, {})
    assert (await table.room()).outcome


async def test_forgetting_words_that_are_also_a_games_code_leaves_the_game_whole(table, database, rooms):
    await table.start(game="gnomes")
    await table.play("Bo", (await table.screen("Bo")).form("rename").key, {"name": "forager"})
    await forget(rooms, table.ids.pop("Bo"))
    forager, tinkerer, _ = (await table.room()).state.gnomes
    assert (forager.role, tinkerer.nickname.typed) == ("forager", "")
