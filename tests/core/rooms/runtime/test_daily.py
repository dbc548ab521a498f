import asyncio
from contextlib import closing
from random import Random

import pytest
from msgspec.structs import replace
from sqlmodel import select

from core.accounts.forgetting import forget
from core.accounts.people import People
from core.engine.errors import Refusal
from core.results import daily, history, statistics
from core.results.recaps import read_recap
from core.rooms.model.change import Change
from core.rooms.rules import chat, computers, membership, moves
from core.rooms.runtime import maintenance
from core.rooms.runtime.daily import open_daily
from core.rooms.runtime.publishing import publish
from core.rooms.runtime.service import Rooms
from core.storage.database import Database
from core.storage.expiry import DAY
from core.storage.results.daily import DailyStore, day_of
from core.storage.tables import DailyClaimRow, DailyEntrantRow, DailyTryRow, RoomRow, SeasonScoreRow
from core.text import words_in
from tests.support.daily import finish, move_for

WORDS = words_in("en")


@pytest.fixture(autouse=True)
def at_noon(clock):
    clock.skip(DAY / 2 - clock() % DAY)


async def refusal_of(attempt):
    with pytest.raises(Refusal) as refused:
        await attempt
    return refused.value.code


async def rows(database, table):
    return await database.read(lambda session: session.exec(select(table)).all())


async def result_of(rooms, person, room):
    return await daily.result_of(rooms.database, person.id, room.daily.day, room.daily.kind)


def deal_of(room):
    return room.state, [(each.character, each.level) if each.computer else None for each in room.seats]


async def test_each_kind_of_account_has_one_deal_a_day_on_each_installation(rooms, people, clock, tmp_path):
    ann, bob = [await people.guest(name, "en") for name in ("Ann", "Bob")]
    cy, di = [await people.from_telegram(number, "Cy", "en") for number in (1, 2)]
    first = await open_daily(rooms, ann)
    opponent = next(each.character for each in first.seats if each.computer)
    second = await open_daily(rooms, replace(bob, name=WORDS(f"cast-{opponent}"), character=opponent))
    assert deal_of(first) == deal_of(second)
    assert (first.status, len(first.seats), first.state.rounds) == ("playing", daily.SEATS, daily.SEATS)
    assert first.recap_secret != second.recap_secret

    of_accounts = await open_daily(rooms, cy)
    restarted = Rooms(rooms.database, clock, wall_clock=clock.wall)
    assert deal_of(await open_daily(restarted, di)) == deal_of(of_accounts)
    await restarted.close()
    with closing(Database(f"sqlite:///{tmp_path}/other.db")) as database:
        database.migrate()
        other = Rooms(database, clock, wall_clock=clock.wall)
        elsewhere = await open_daily(other, await People(database).guest("Ann", "en"))
        await other.close()
    clock.skip(DAY)
    tomorrow = await open_daily(rooms, ann)
    assert len({room.state.deck for room in (first, of_accounts, elsewhere, tomorrow)}) == 4


def play_out(room, noise):
    """Makes the same moves each time. With `noise` the player also hurries, dawdles, talks and leaves."""
    person, now, made, rng = room.host, room.clock.began, [], Random(1)

    def settled():
        change = Change(room, now)
        computers.take_all_turns(change)
        return change.room

    while (due := settled()).running:
        key, values = move_for(due, person, rng)
        while noise and noise.random() < 0.7:
            now += noise.choice((0, 1, 25, 9000))
            change = Change(room, now)
            match noise.choice(("computer", "computer", "talk", "leave")):
                case "computer":
                    computers.take_turn(change)
                case "talk":
                    chat.say(change, person, text="Hello")
                case "leave":
                    membership.leave(change, person)
                    membership.join(change, person, "Ann", True)
            room = change.room
        if not (noise and any(form.key == key for form in moves.forms_of(room, person))):
            room = settled()
        change = Change(room, now)
        moves.play(change, person, key, values)
        room = change.room
        made.append(key)
    return made, due.state


@pytest.mark.parametrize("seed", "abc")
async def test_the_same_moves_give_the_same_game_whatever_else_the_player_does(rooms, people, seed):
    await DailyStore(rooms.database).seed(day_of(rooms.now()), "guest", seed)
    first, second = [await open_daily(rooms, await people.guest("Ann", "en")) for _ in range(2)]
    assert play_out(first, None) == play_out(second, Random(seed))


async def test_the_log_does_not_call_the_player_a_spectator(rooms, people):
    person = await people.guest("Ann", "en")
    room = await open_daily(rooms, person)
    told = [event.type async for _, event in rooms.events(room, person.id)]
    assert told[:2] == ["sat", "started"]


@pytest.mark.on_both_databases
async def test_simultaneous_requests_give_one_room(rooms, people):
    for person in (await people.guest("Ann", "en"), await people.from_telegram(1, "Bob", "en")):
        opened = await asyncio.gather(*(open_daily(rooms, person) for _ in range(3)))
        assert len({room.code for room in opened}) == 1
    assert len(await rows(rooms.database, RoomRow)) == 2


async def test_leaving_and_stopping_give_no_second_try(rooms, people):
    ann, bob = [await people.guest(name, "en") for name in ("Ann", "Bob")]
    await finish(rooms, await open_daily(rooms, bob))
    code = (await open_daily(rooms, ann)).code
    await rooms.join(code, bob)

    def verbs(room, person):
        return {form.verb for form in rooms.screen(room, person.id, WORDS).menu}

    assert verbs(await rooms.get(code), ann) == {"stop", "say", "taunt", "mute", "remove", "leave"}
    left = await rooms.command(code, ann.id, "leave")
    await rooms.command(code, bob.id, "leave")
    watched = await rooms.join(code, bob)
    assert (watched.status, verbs(watched, bob)) == ("paused", {"say", "taunt", "leave"})
    back = await open_daily(rooms, ann)
    assert (back.code, back.status, back.state, back.host) == (code, "playing", left.state, ann.id)

    await rooms.command(code, ann.id, "stop")
    again = await open_daily(rooms, ann)
    assert (again.code, again.status) == (code, "over")
    assert verbs(again, ann) == {"say", "taunt", "mute", "remove", "leave"}
    result = await result_of(rooms, ann, again)
    assert (result.status, daily.text_to_share(result, WORDS)) == ("stopped", None)


async def test_a_room_that_has_expired_gives_no_second_try(rooms, people, clock):
    ann = await people.guest("Ann", "en")
    await rooms.command((await open_daily(rooms, ann)).code, ann.id, "leave")
    clock.skip(31 * DAY)
    await maintenance.expire(rooms)
    clock.skip(-31 * DAY)
    assert await refusal_of(open_daily(rooms, ann)) == "daily_played"


async def test_being_forgotten_erases_the_try_but_gives_no_second_one(rooms, people, database, clock):
    ann = await people.from_telegram(1, "Ann", "en")
    await finish(rooms, await open_daily(rooms, ann))
    await DailyStore(database).enter("friends", ann.id)
    await forget(rooms, ann.id)
    assert await rows(database, DailyTryRow) == await rows(database, DailyEntrantRow) == []
    await maintenance.expire(rooms)
    anew = await people.from_telegram(1, "Ann", "en")
    assert await refusal_of(open_daily(rooms, anew)) == "daily_played"
    clock.skip(DAY)
    await maintenance.expire(rooms)
    assert await rows(database, DailyClaimRow) == []
    assert (await open_daily(rooms, anew)).status == "playing"


async def test_only_someone_whose_own_try_is_over_may_watch_or_read(rooms, people, database, clock):
    ann, midway, late = [await people.from_telegram(number, "Ann", "en") for number in (1, 2, 3)]
    guest = await people.guest("Guest", "en")
    room = await finish(rooms, await open_daily(rooms, ann))
    await finish(rooms, await open_daily(rooms, guest))
    unfinished = await open_daily(rooms, midway)
    clock.skip(DAY)
    await finish(rooms, await open_daily(rooms, late))
    for person in (midway, late, guest):
        assert await refusal_of(rooms.join(room.code, person, play=False)) == "daily_unplayed"
        assert await refusal_of(read_recap(database, room.recap_secret, WORDS, person.id)) == "daily_unplayed"
    assert await refusal_of(read_recap(database, room.recap_secret, WORDS)) == "daily_unplayed"
    [listed] = (await history.of_person(database, ann.id, WORDS)).games
    assert (listed.daily, listed.publishable) == (True, False)
    assert await refusal_of(publish(rooms, ann.id, listed.id)) == "daily_unpublished"

    await finish(rooms, unfinished)
    screen = rooms.screen(await rooms.join(room.code, midway), midway.id, WORDS)
    assert (screen.you.seat, screen.outcome.recap) == (None, listed.recap)
    assert (await read_recap(database, room.recap_secret, WORDS, midway.id)).daily


async def test_a_streak_counts_the_days_on_which_finished_deals_began(rooms, people, clock):
    ann, streaks = await people.guest("Ann", "en"), []
    for days_later in (1, 2, 0):
        room = await open_daily(rooms, ann)
        before = (await result_of(rooms, ann, room)).streak
        clock.skip(days_later * DAY)
        await finish(rooms, room)
        streaks.append((before, (await result_of(rooms, ann, room)).streak))
    assert streaks == [(0, 1), (1, 2), (0, 1)]


@pytest.mark.on_both_databases
async def test_ranks_are_by_score_and_no_rating_or_season_moves(rooms, people, database):
    players = [
        await people.from_telegram(at, name, "en") for at, name in enumerate(("Ann", "Bo", "Cy", "Di"), 1)
    ]
    for person, coins in zip(players, (500, 900, 900, 2000), strict=True):
        room = await finish(rooms, await open_daily(rooms, person), coins)
        if person.name != "Di":
            await DailyStore(database).enter("friends", person.id)
    await finish(rooms, await open_daily(rooms, await people.guest("Guest", "en")), 5000)
    ranking = await daily.ranking_of(database, "friends", room.daily.day)
    assert [(each.rank, each.name) for each in ranking] == [(1, "Bo"), (1, "Cy"), (3, "Ann")]
    result = await result_of(rooms, players[2], room)
    assert (result.place, result.rank, result.players) == (1, 2, 4)
    assert daily.text_to_share(result, WORDS).splitlines()[1:] == [
        f"🥇 1st of 4 at the table, with {ranking[0].score} points",
        "📊 No. 2 of 4 players so far",
        "🔥 Streak: 1 day",
    ]
    [standing] = await statistics.of_person(database, players[0].id)
    assert (standing.games, standing.rating, await rows(database, SeasonScoreRow)) == (1, None, [])
