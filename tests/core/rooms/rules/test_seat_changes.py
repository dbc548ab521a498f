"""A seat that passes to another person in a running game."""

import pytest

from core.games import GAMES
from core.rooms.model.events import SeatGivenAway, SeatRestored
from core.rooms.rules import match, membership
from core.rooms.views.presenter import Presenter
from core.text import words_in
from tests.support.refusals import refused
from tests.support.seats import give_seat, reach_round

BO = 1


async def presenter(table, name=None):
    return Presenter(await table.screen(name), words_in("en"))


def plain(text):
    return text.replace("\u2068", "").replace("\u2069", "")


async def promise_bos_seat(table, **options):
    await table.start(**options)
    await table.do("Bo", "leave")
    await give_seat(table, "Di", BO)


@pytest.mark.parametrize("game", GAMES)
async def test_the_newcomer_is_a_spectator_until_the_next_round_begins(table, game):
    await promise_bos_seat(table, game=game)
    while (await table.room()).round == 1:
        screen, public = await table.screen("Di"), await table.screen()
        assert (screen.you.seat, screen.you.promised, screen.view) == (None, BO, public.view)
        assert (public.seats[BO].computer, public.seats[BO].successor.name) == (True, "Di")
        await table.step()
    screen = await table.screen("Di")
    assert (screen.you.seat, screen.you.promised, screen.view.seat) == (BO, None, BO)
    assert (screen.seats[BO].name, screen.seats[BO].computer, screen.seats[BO].successor) == (
        "Di",
        False,
        None,
    )
    assert await table.events("Di") == await table.events()


async def test_the_newcomer_gets_the_hand_and_stall_but_neither_the_last_bag_nor_its_proof(table):
    await table.start(seats=4, seconds=0)
    merchant = next(name for name in await table.reach("offer_pass") if name != "Ann")
    [sheriff] = await table.who_may("inspect")
    screen = await table.screen(merchant)
    seat, bag = screen.you.seat, screen.view.own.bag
    lacking = next(kind for kind in ("silk", "mead", "crossbows") if kind not in bag)
    await table.do(merchant, "offer_pass", bag=[lacking])
    await table.do(sheriff, "accept")
    assert (await table.screen(merchant)).view.own.proofs
    await table.do(merchant, "leave")
    await give_seat(table, "Ed", seat)
    await reach_round(table, 2)

    view, state = (await table.screen("Ed")).view, (await table.room()).state
    assert (view.own.hand, view.own.proofs) == (state.merchants[seat].hand, ())
    assert view.previous == (await table.screen()).view.previous
    assert await table.events("Ed") == await table.events()


async def test_the_newcomer_and_the_table_are_told_what_is_happening(table):
    await promise_bos_seat(table)
    own, public = await presenter(table, "Di"), await presenter(table)
    assert plain(own.seat_note()).startswith("You take over from Bo when the next round begins.")
    assert (own.takeovers(), public.seat_note()) == ([], None)
    assert list(map(plain, public.takeovers())) == ["Di takes over from Bo next round."]


async def test_only_a_persons_seat_is_labelled_as_theirs_and_asked_about(table):
    await table.open(seats=2)
    await table.do("Ann", "start")
    await table.do("Bo", "leave")
    await table.join("Di")
    await table.do("Di", "sit")
    host = await presenter(table, "Ann")
    form = host.screen.form("approve")
    computers, bos = form.suggestions
    assert (computers, bos) == ({"seat": (2,)}, {"seat": (BO,)})
    assert plain(host.move(form, computers)).endswith("(computer)")
    assert plain(host.move(form, bos)) == "Take the seat from Bo (away)"
    assert host.confirmation(form, computers) is None
    assert plain(host.confirmation(form, bos)).startswith(
        "Bo is away and may come back. Give their seat to Di"
    )


@pytest.mark.parametrize("back_in_round", [1, 2])
async def test_whoever_lost_their_seat_is_told_and_watches_even_in_a_locked_room(table, back_in_round):
    await promise_bos_seat(table)
    await table.do("Ann", "configure", {"option": "locked"}, value=[True])
    await reach_round(table, back_in_round)
    await table.join("Bo")
    screen = await table.screen("Bo")
    assert (screen.you.seat, screen.you.lost, screen.view) == (None, BO, (await table.screen()).view)
    assert "gave your seat to another player" in (await presenter(table, "Bo")).seat_note()
    assert [name for name in table.ids if SeatGivenAway(BO) in await table.events(name)] == ["Bo"]
    await reach_round(table, 2)
    assert (await table.screen("Di")).you.seat == BO


async def test_a_player_who_is_stood_in_for_cannot_take_back_a_seat_that_was_given_away(table, rooms):
    await table.start()
    await rooms.change(table.code, lambda change: match.stand_in(change, BO))
    key = (await table.screen("Bo")).form("take_back").key
    await give_seat(table, "Di", BO)
    with refused("stale"):
        await table.play("Bo", key, {})
    assert (await table.screen("Bo")).view.own is None


@pytest.mark.parametrize("how", ["leave", "stand_up", "remove", "cancel_seat", "forget"])
async def test_the_seat_goes_back_if_the_newcomer_does_not_take_it(table, rooms, how):
    await promise_bos_seat(table)
    if how == "forget":
        await rooms.change(table.code, lambda change: membership.forget(change, table.ids["Di"]))
    elif how == "remove":
        await table.do("Ann", how, member=[await table.number("Di")])
    else:
        await table.do("Ann" if how == "cancel_seat" else "Di", how)
    await reach_round(table, 2)
    await table.join("Bo")
    screen = await table.screen("Bo")
    assert (screen.you.seat, screen.you.lost, screen.seats[BO].computer) == (BO, None, False)
    assert SeatRestored(BO) in await table.events("Bo")


async def test_a_seat_is_promised_to_one_person_at_a_time(table):
    await promise_bos_seat(table)
    await table.join("Ed")
    assert not await table.who_may("sit")


async def test_a_deserted_table_plays_on_for_a_newcomer_and_pauses_if_they_go(table):
    await table.open(seats=2)
    await table.do("Ann", "stand_up")
    await table.do("Ann", "start")
    await table.do("Bo", "leave")
    await give_seat(table, "Di", 0)
    assert (await table.room()).status == "playing"
    await table.do("Di", "leave")
    assert (await table.screen()).deserted
    await give_seat(table, "Ed", 1)
    await reach_round(table, 2)
    assert (await table.screen("Ed")).you.seat == 1


async def test_in_the_last_round_only_a_computers_seat_is_given_and_for_the_next_game(table):
    await table.open(seats=2, laps=1)
    await table.do("Ann", "start")
    await table.do("Bo", "leave")
    await table.join("Di")
    await table.do("Di", "sit")
    while (await table.room()).round < 3:
        assert (await table.screen("Ann")).form("approve").fields[0].options == (2, BO)
        await table.step()
    assert (await table.screen("Ann")).form("approve").fields[0].options == (2,)
    await table.do("Ann", "approve", seat=[2])
    assert "a seat in the next one" in (await presenter(table, "Di")).seat_note()
    await table.finish()
    screen = await table.screen("Di")
    assert (screen.you.seat, screen.outcome.recap, screen.view.reveal) == (None, None, None)
    await table.do("Ann", "reopen")
    assert [(seat.name, seat.computer) for seat in (await table.screen()).seats] == [
        ("Ann", False),
        ("Di", False),
    ]


async def test_a_game_that_ends_first_leaves_the_seat_to_its_player_and_the_newcomer_asking(table):
    await promise_bos_seat(table)
    await table.do("Ann", "stop")
    await table.join("Bo")
    assert (await table.screen("Bo")).you.seat == BO
    await table.do("Ann", "rematch")
    assert [seat.name for seat in (await table.screen()).seats] == ["Ann", "Bo", "Cy", "Di"]


@pytest.mark.parametrize("round_", [1, 2])
@pytest.mark.parametrize("name", ["Bo", "Di"])
async def test_forgetting_either_party_leaves_neither_name_nor_id(table, rooms, name, round_):
    await promise_bos_seat(table)
    await reach_round(table, round_)
    person = table.ids.pop(name)
    room = await rooms.change(table.code, lambda change: membership.forget(change, person))
    assert f"'{name}'" not in repr(room)
    assert not any(person in (*holder.people, holder.successor) for holder in room.seats)
    await reach_round(table, 3)
