import logging

import pytest

from core.games import GAMES
from tests.browser.rigging import bring_to_the_gate, roles
from tests.support.table import Table
from tests.webapp.calls.sockets import CallSocket, caller, obs, reaches
from webapp.calls.component import LONGEST_SIGNAL
from webapp.calls.signalling import MESSAGES_A_MINUTE, SIGNALLING


async def test_a_signal_reaches_only_its_addressee_under_the_senders_real_id(client, table, caplog):
    caplog.set_level(logging.DEBUG)
    await table.open(3)
    ann, bo, cy = [await caller(client, table, name) for name in ("Ann", "Bo", "Cy")]
    forged = {"from": cy.id, "to": bo.id, "attempt": 4, "step": "candidate", "body": "my address"}
    await ann.socket.send_json({"kind": "signal", **forged})
    signal = {"from": ann.id, "attempt": 4, "step": "candidate", "body": "my address"}
    assert await bo.next("signal") == {"signal": signal}
    assert await cy.signals() == []
    assert "my address" not in caplog.text


async def test_a_spectator_is_told_why_not_and_gets_no_roster_and_no_credentials(client, table):
    await table.open(2)
    await table.join("Zed", play=False)
    ann, zed = await caller(client, table, "Ann"), await CallSocket.of(client, table, "Zed")
    assert "Spectators can neither hear nor join" in zed.html()
    assert "call-roster" not in zed.regions
    assert (await zed.call())["error"] == "call_for_players"
    await zed.signal(ann.id)
    assert (await zed.next("error"))["error"] == "call_not_joined"
    assert await ann.signals() == []


async def test_nobody_signals_into_another_room_or_to_a_player_who_has_not_joined(client, table, clock):
    await table.open(3)
    other = await Table(table.rooms, table.people, clock).open(2)
    ann, bo, stranger = [
        await caller(client, *who) for who in ((table, "Ann"), (table, "Bo"), (other, "Ann"))
    ]
    assert not await reaches(stranger, bo)
    assert await reaches(ann, bo)
    await bo.socket.send_json({"kind": "hang_up"})
    await ann.sees(1)
    assert not await reaches(ann, bo)


async def test_the_host_calls_without_a_seat_and_a_player_who_stands_up_is_out_at_once(client, table):
    await table.open(3)
    await table.do("Ann", "stand_up")
    ann, bo = await caller(client, table, "Ann"), await caller(client, table, "Bo")
    assert await reaches(bo, ann)
    assert 'data-member="1"' in bo.html("tools")

    await table.do("Bo", "stand_up")
    await ann.frame()
    assert (ann.members, ann.roster["entitled"]) == ([1], [3, 1])
    assert not await reaches(bo, ann)
    assert not await reaches(ann, bo)


async def test_removing_and_muting_show_in_the_same_frame_as_the_move(client, table):
    await table.open(3)
    ann, *_others = [await caller(client, table, name) for name in ("Ann", "Bo", "Cy")]
    await ann.sees(1, 2, 3)
    await table.do("Ann", "mute", member=[2])
    await ann.next("played")
    assert ann.roster["muted"] == [2]
    await table.do("Ann", "remove", member=[3])
    await ann.next("played")
    assert (ann.members, ann.roster["entitled"]) == ([1, 2], [1, 2])


async def test_a_person_is_in_the_call_once_from_the_page_that_joined_last(client, table, clock):
    await table.open(2)
    ann, phone = await caller(client, table, "Ann"), await caller(client, table, "Bo", since=2**60)
    clock.skip(1)
    laptop = await caller(client, table, "Bo")
    assert await reaches(ann, laptop)
    assert not await reaches(phone, ann)
    assert [each["id"] for each in ann.roster["callers"]] == [ann.id, laptop.id]


async def test_a_page_keeps_its_id_on_a_new_socket_and_a_closed_one_leaves_nothing_behind(client, table):
    await table.open(2)
    ann, bo = await caller(client, table, "Ann"), await CallSocket.of(client, table, "Bo")
    joined = await bo.call()
    again = await caller(client, table, "Bo", since=joined["since"])
    await bo.socket.close()
    assert again.id == joined["id"]
    assert await reaches(ann, again)
    await again.socket.close()
    await ann.sees(1)
    assert len(client.app[SIGNALLING].callers(table.code)) == 1


async def test_obs_meets_only_those_who_agree_and_only_while_its_link_holds(client, table):
    await table.open(2)
    await table.do("Ann", "new_stream")
    ann, bo = await caller(client, table, "Ann", aired=True), await caller(client, table, "Bo", mic=True)
    stream = await obs(client, table)
    assert stream.members == [0, 1]
    assert [await reaches(stream, ann), await reaches(ann, stream)] == [True, True]
    assert [await reaches(stream, bo), await reaches(bo, stream)] == [False, False]
    assert "A stream is on" in bo.html()

    await table.do("Ann", "new_stream")
    await ann.next("played")
    assert ann.members == [1, 2]


async def test_signals_are_bounded_in_size_and_rate_and_moves_go_on(client, table):
    await table.open(3)
    ann, bo = await caller(client, table, "Ann"), await caller(client, table, "Bo")
    await bo.signal(ann.id, "x" * (LONGEST_SIGNAL + 1))
    assert (await bo.next("error"))["error"] == "too_large"
    await ann.signal(bo.id, "x" * 10_000)
    for _ in range(MESSAGES_A_MINUTE - 11):
        await ann.signal(bo.id)
    assert (await ann.next("error"))["error"] == "too_fast"
    assert len(await bo.signals()) == MESSAGES_A_MINUTE - 11
    await ann.socket.send_json({"key": (await table.screen("Ann")).form("start").key})
    assert "played" in await ann.next("played", "error")


@pytest.mark.parametrize(
    "message",
    [
        {"kind": "call", "since": -1},
        {"kind": "call", "mic": "yes"},
        {"kind": "signal", "to": "1-1", "attempt": 1, "step": "pranswer", "body": ""},
        {"kind": "signal", "to": "1-1", "attempt": 1, "step": "offer", "body": {}},
    ],
)
async def test_a_message_of_the_wrong_shape_is_refused(client, table, message):
    ann = await caller(client, await table.open(2), "Ann")
    assert (await ann.ask(**message))["error"] == "bad_shape"


async def test_the_merchant_whose_bag_is_bid_for_is_shown_large_and_sees_the_sheriff(client, table):
    await table.start(3, seconds=0)
    (sheriff,), (first, second) = await roles(table)
    await bring_to_the_gate(table, ("silk", "cheese"), ("apples", "apples"))
    pages = {name: await caller(client, table, name) for name in (sheriff, second)}
    assert pages[sheriff].roster["large"] == await table.number(first)
    await table.do(second, "offer_pass", coins=2)
    for viewer, shown in ((sheriff, second), (second, sheriff)):
        await pages[viewer].catch_up()
        assert pages[viewer].roster["large"] == await table.number(shown)


def test_no_game_seats_more_than_a_call_of_seven_has_room_for_beside_the_host():
    assert max(game.seating.most for game in GAMES.values()) + 1 <= 7


@pytest.mark.parametrize("field", ["since", "resumes"])
async def test_a_page_that_was_replaced_stays_out_after_the_later_one_hangs_up(client, table, field):
    await table.open(2)
    ann, phone = await caller(client, table, "Ann"), await CallSocket.of(client, table, "Bo")
    since = (await phone.call(mic=True))["since"]
    laptop = await caller(client, table, "Bo")
    await laptop.socket.send_json({"kind": "hang_up"})
    await laptop.catch_up()
    await ann.catch_up()
    assert ann.members == [1]

    back = await CallSocket.of(client, table, "Bo")
    assert await back.call(mic=True, **{field: since}) == {"replaced": True}
    assert (await back.call(mic=True))["known"]
    await ann.sees(1, 2)
