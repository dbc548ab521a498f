import msgspec
import pytest

from core.rooms.model.change import Change
from core.rooms.model.room import MOST_MEMBERS, Member
from core.rooms.rules import membership
from tests.support.refusals import refused

pytestmark = pytest.mark.on_both_databases


async def names(table):
    return [seat.name for seat in (await table.screen()).seats]


async def test_a_host_need_not_take_a_seat(table):
    await table.open(seats=4)
    await table.do("Ann", "stand_up")
    await table.do("Ann", "start")
    screen = await table.screen("Ann")
    assert (screen.you.seat, screen.you.host, screen.view.own) == (None, True, None)
    assert await names(table) == ["Bo", "Cy", "Di"]


async def test_a_room_made_by_nobody_is_hosted_by_the_first_to_join(table, rooms):
    table.code = (await rooms.create(None, "sheriff", {})).code
    await table.join("Bo")
    assert (await table.screen("Bo")).you.host


async def test_joining_twice_changes_nothing(table):
    await table.open()
    before = await table.room()
    await table.join("Bo", play=False)
    assert await table.room() == before


async def test_two_people_with_one_name_get_labels_that_differ(table, rooms, people):
    await table.open(seats=1)
    await rooms.join(table.code, await people.guest("ann", "en"))
    await rooms.join(table.code, await people.from_telegram(7, "\u3164", "en"))
    assert await names(table) == ["Ann", "ann 2", "Stranger"]


async def test_a_full_table_refuses_a_player_but_takes_a_spectator(table):
    await table.open(seats=1)
    while "add_computer" in await table.verbs("Ann"):
        await table.do("Ann", "add_computer")
    with refused("table_full"):
        await table.join("Bo")
    await table.join("Bo", play=False)
    assert (await table.screen()).spectators == 1


async def test_a_room_holds_only_so_many_spectators(table):
    room = await (await table.open(seats=2)).room()
    crowd = {1000 + number: Member(number, f"Guest {number}") for number in range(3, MOST_MEMBERS)}
    change = Change(room, 0)
    change.set(members=room.members | crowd)
    membership.join(change, 501, "Cy", play=False)
    with refused("room_full"):
        membership.join(change, 502, "Di", play=False)


async def test_one_person_can_play_at_once_with_computers_in_the_empty_seats(table):
    await table.open(seats=1)
    await table.do("Ann", "start")
    assert [seat.computer for seat in (await table.screen()).seats] == [False, True, True]


async def test_whoever_joins_a_running_game_watches(table):
    await table.start()
    await table.join("Di")
    assert (await table.screen("Di")).you.seat is None


async def test_when_the_host_leaves_a_stand_in_plays_and_hosting_passes_on(table):
    await table.start()
    await table.do("Ann", "leave")
    screen = await table.screen("Bo")
    assert (screen.you.host, screen.seats[0].name, screen.seats[0].stand_in) == (True, "Ann", True)
    assert (await table.screen("Ann")).view.own is None


async def test_whoever_left_gets_their_seat_back_by_joining_even_when_the_room_is_locked(table):
    await table.start()
    await table.do("Ann", "configure", {"option": "locked"}, value=[True])
    await table.do("Bo", "leave")
    with refused("locked"):
        await table.join("Di")
    await table.join("Bo")
    screen = await table.screen("Bo")
    assert (screen.you.seat, screen.seats[1].computer) == (1, False)


async def test_someone_who_was_removed_cannot_come_back(table, rooms):
    await table.open()
    await table.do("Ann", "remove", member=[await table.number("Bo")])
    with refused("removed"):
        await table.join("Bo")
    assert await names(table) == ["Ann", "Cy"]
    assert await rooms.of(table.ids["Bo"]) == []


async def test_only_the_latest_bans_are_kept(table, rooms):
    await table.open(seats=4)
    earlier = tuple(range(-membership.ABSENT_KEPT, -1))
    await rooms.change(table.code, lambda change: change.set(banned=earlier))
    for name in ("Bo", "Cy", "Di"):
        await table.do("Ann", "remove", member=[await table.number(name)])
    assert (await table.room()).banned == (*earlier[2:], table.ids["Bo"], table.ids["Cy"], table.ids["Di"])


async def test_passers_by_do_not_swell_the_snapshot(table):
    await table.open(seats=1)
    sizes = []
    for number in range(20):
        await table.join(f"Guest {number}")
        await table.do(f"Guest {number}", "leave")
        sizes.append(len(msgspec.json.encode(await table.room())))
    assert sizes[-1] < sizes[0] + 10


async def test_with_approval_on_a_seat_needs_the_hosts_word(table):
    await table.open(seats=1, approve_seats=True)
    await table.join("Bo")
    await table.join("Cy")
    assert await names(table) == ["Ann"]
    await table.do("Ann", "decline", {"member": await table.number("Bo")})
    await table.do("Ann", "approve", {"member": await table.number("Cy")})
    assert await names(table) == ["Ann", "Cy"]


async def test_a_muted_person_cannot_speak_until_unmuted(table):
    await table.open()
    await table.do("Ann", "mute", member=[await table.number("Bo")])
    assert not {"say", "taunt"} & await table.verbs("Bo")
    await table.do("Ann", "unmute", member=[await table.number("Bo")])
    await table.do("Bo", "say", text=" hello\nthere ")
    assert [(line.name, line.text) for line in (await table.screen()).chat] == [("Bo", "hello there")]


async def test_a_rematch_is_one_move_and_seats_those_who_stayed_or_asked(table):
    await table.start(laps=1)
    await table.finish()
    await table.do("Bo", "leave")
    await table.join("Di")
    await table.do("Di", "sit")
    await table.do("Ann", "rematch")
    screen = await table.screen()
    assert (screen.status, screen.match, screen.view.round) == ("playing", 2, 1)
    assert await names(table) == ["Ann", "Cy", "Di"]


@pytest.mark.parametrize(
    ("status", "host", "player", "spectator"),
    [
        (
            "lobby",
            {"start", "add_computer", "stop", "stand_up", "preset"},
            {"stand_up", "nudge_host"},
            {"sit"},
        ),
        ("playing", {"pause", "stop"}, set(), {"queue"}),
        ("paused", {"resume", "stop"}, {"nudge_host"}, {"queue"}),
        ("over", {"rematch", "reopen"}, {"nudge_host"}, {"sit", "queue"}),
    ],
)
async def test_who_may_do_what(table, status, host, player, spectator):
    await table.open()
    await table.join("Di", play=False)
    await table.person("Ed")
    for verb in ("start", "pause", "stop")[: ["lobby", "playing", "paused", "over"].index(status)]:
        await table.do("Ann", verb)

    async def room_verbs(name):
        return {form.verb for form in (await table.screen(name)).choices if not (form.game or form.ahead)}

    anyone = {"say", "taunt", "leave"}
    assert await room_verbs("Ann") == host | anyone | {
        "configure",
        "new_stream",
        "mute",
        "remove",
        "make_host",
    }
    assert await room_verbs("Bo") == player | anyone
    assert await table.verbs("Di") == spectator | anyone
    for form in (await table.screen("Ann")).choices:
        with refused("not_joined"):
            await table.play("Ed", form.key, {})
        if form.verb not in spectator | anyone:
            with refused("(stale|paused)"):
                await table.play("Di", form.key, {})
