"""Who is rated for a game, and credited with what."""

from functools import partial

import pytest
from msgspec.structs import replace

from core.results import statistics
from core.results.recaps import read_recap
from core.rooms.rules import match
from core.text import words_in
from tests.support.seats import give_seat, reach_round

WORDS = words_in("en")


async def standing(table, database, name):
    return next(iter(await statistics.of_person(database, table.ids[name])), None)


async def ratings(table, database, *names):
    return [(await standing(table, database, name)).rating for name in names]


def bags(standing):
    return next((rate.whole for rate in standing.rates if rate.name == "lying"), 0)


async def recap_of(table, database):
    return await read_recap(database, (await table.room()).recap_secret, WORDS)


async def end_with(table, *holdings):
    """Plays to the last inspection, and ends it with these coins, or these coins and stall, by seat."""

    def end(change):
        while (change.room.state.phase, change.room.in_last_round) != ("inspection", True):
            match.play(change, *first_move(change.room))
        state = change.room.state
        merchants = (
            replace(merchant, coins=coins, stall=tuple(stall), bag=replace(merchant.bag, settled="passed"))
            for merchant, (coins, *stall) in zip(state.merchants, holdings, strict=True)
        )
        change.set(state=replace(state, merchants=tuple(merchants)))
        match.time_out(change)

    await table.rooms.change(table.code, end)


def first_move(room):
    seat = room.game.timer(room.state).awaited[0]
    choice = room.game.choices(room.game.view(room.state, seat))[0]
    return seat, choice.fill(choice.suggestions[0] if choice.suggestions else {})


@pytest.mark.on_both_databases
async def test_a_shared_win_rates_alike_and_above_third_place(table, database):
    await table.start(seats=4, laps=1)
    await end_with(table, [55], [55], [50], [40])
    ann, bo, cy, di = await ratings(table, database, "Ann", "Bo", "Cy", "Di")
    assert ann == bo > cy > di


async def test_ratings_and_the_recap_follow_the_games_tie_break_below_first_place(table, database):
    await table.start(laps=1)
    await end_with(table, [60], [50], [42, "silk"])
    ann, bo, cy = await ratings(table, database, "Ann", "Bo", "Cy")
    assert ann > cy > bo
    ranking = (await recap_of(table, database)).ranking
    assert [(place, each.name, each.score) for place, _, each in ranking] == [
        (1, "Ann", 60),
        (2, "Cy", 50),
        (3, "Bo", 50),
    ]


async def test_a_loser_who_leaves_is_rated_with_everyone_else(table, database):
    await table.start(laps=1)
    await table.do("Bo", "leave")
    await end_with(table, [60], [40], [50])
    ann, bo, cy = await ratings(table, database, "Ann", "Bo", "Cy")
    assert ann > cy > bo


@pytest.mark.on_both_databases
async def test_a_seat_that_changed_hands_wins_and_rates_for_whoever_began_in_it(table, database):
    await table.start(laps=2)
    await table.do("Bo", "leave")
    await give_seat(table, "Di", 1)
    await reach_round(table, 2)
    await end_with(table, [50], [60], [40])
    bo, di = [await standing(table, database, name) for name in ("Bo", "Di")]
    assert (bo.games, bo.wins, di.games, di.wins, di.rating) == (1, 1, 0, 0, None)
    ann, cy = await ratings(table, database, "Ann", "Cy")
    assert bo.rating > ann > cy
    await table.join("Bo")
    assert (await table.screen("Bo")).outcome.recap


async def test_each_is_credited_with_their_own_bags_and_named_for_their_own_rounds(table, database):
    await table.start(laps=2, seconds=0)
    await reach_round(table, 3)
    await table.do("Bo", "leave")
    await reach_round(table, 4)
    await give_seat(table, "Di", 1)
    await table.finish()
    recap = await recap_of(table, database)
    carried = [bag.round for bag in recap.story.bags if bag.merchant == 1]
    assert bags(await standing(table, database, "Bo")) == sum(round_ < 3 for round_ in carried)
    assert bags(await standing(table, database, "Di")) == sum(round_ > 4 for round_ in carried)
    assert [recap.seats_in(round_, WORDS)[1].name for round_ in (1, 4, 5, None)] == [
        "Bo",
        "Bo",
        "Di",
        "Bo / Di",
    ]


async def test_a_grudge_is_against_whoever_had_the_seat_then(table, database):
    await table.open(seats=3, laps=1, seconds=0)
    await table.do("Ann", "stand_up")
    await table.join("Di")
    await table.do("Ann", "start")
    [liar, _] = await table.reach("pack")
    await table.do(liar, "pack", cards=(await table.screen(liar)).view.own.hand[:1])
    while not (screen := await table.screen(liar)).form("declare"):
        await table.step()
    await table.do(liar, "declare", good=["cheese" if screen.view.own.bag == ("apples",) else "apples"])
    [sheriff] = await table.reach("inspect")
    await table.do(sheriff, "inspect", {"bag": screen.you.seat})
    await table.do(liar, "leave")
    await give_seat(table, "Ed", screen.you.seat)
    await table.finish()
    assert (await standing(table, database, liar)).nemesis == statistics.Nemesis(sheriff, 1)


async def test_taking_a_computers_seat_brings_no_win_and_moves_no_rating(table, database):
    await table.start(seats=2, laps=2)
    await give_seat(table, "Di", 2)
    await reach_round(table, 2)
    await end_with(table, [40], [50], [60])
    di = await standing(table, database, "Di")
    assert (di.wins, await ratings(table, database, "Ann", "Bo", "Di")) == (0, [None] * 3)
    recap = await recap_of(table, database)
    assert recap.seats_in(1, WORDS)[2].name == WORDS(f"cast-{recap.seats[2].character}")


def remove_as_format_1_did(change, person):
    match.stand_in(change, change.room.seat_of(person))
    members = {other: member for other, member in change.room.members.items() if other != person}
    change.set(members=members, banned=(person,))


@pytest.mark.parametrize("stored_before", [False, True])
async def test_a_removed_player_is_left_out_and_the_seat_loses_their_name(
    table, database, rooms, stored_before
):
    await table.start(laps=1)
    if stored_before:
        await rooms.change(table.code, partial(remove_as_format_1_did, person=table.ids["Bo"]))
    else:
        await table.do("Ann", "remove", member=[await table.number("Bo")])
        assert "'Bo'" not in repr(await table.screen())
    await end_with(table, [50], [60], [40])
    assert "'Bo'" not in repr([await table.screen(), await recap_of(table, database)])
    assert await standing(table, database, "Bo") is None
    ann, cy = await ratings(table, database, "Ann", "Cy")
    assert ann > cy
    await table.do("Ann", "reopen")
    assert [seat.name for seat in (await table.screen()).seats] == ["Ann", "Cy"]


async def test_nobody_is_rated_alone(table, database):
    await table.start(laps=1)
    for name in ("Bo", "Cy"):
        await table.do("Ann", "remove", member=[await table.number(name)])
    await end_with(table, [60], [50], [40])
    assert await ratings(table, database, "Ann") == [None]


async def test_a_removed_spectator_is_not_named_among_the_best_guessers(table):
    await table.start(laps=1)
    await table.join("Di")
    await table.reach("inspect")
    state = (await table.room()).state
    seat = state.traders[0]
    bag = state.merchants[seat].bag
    await table.do(
        "Di", "guess", {"bag": seat}, guess=["honest" if set(bag.cards) == {bag.declared} else "lying"]
    )
    await reach_round(table, 2)
    assert [each.name for each in (await table.screen()).detectors] == ["Di"]
    await table.do("Ann", "remove", member=[await table.number("Di")])
    assert (await table.screen()).detectors == ()
