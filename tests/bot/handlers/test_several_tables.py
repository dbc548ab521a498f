from core.rooms.model.options import HOUR
from tests.bot.dm_player import panel_of
from tests.bot.evening import code_on

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def board_of(evening, code, place=None):
    return next(
        message for message in reversed((place or evening.group).messages) if code in buttons_of(message)
    )


def buttons_of(message):
    return " ".join(str(button.data or button.url) for button in message.buttons)


async def tables_of(evening):
    return [await evening.rooms.get(code) for code in (await evening.room()).evening.tables]


def players_at(evening, room):
    return [player for seat in room.seats for player in evening.players if player.name == seat.name]


async def start_alone(evening, player, place=None, command="/new"):
    place = place or evening.group
    await evening.send(player, command, place)
    code = code_on(place.last)
    await evening.rooms.change(code, lambda change: change.set(options=change.room.options | {"seconds": 0}))
    await evening.send(player, "/go", place)
    return code


async def test_seven_play_at_two_tables_that_each_hear_their_own_players(evening):
    await evening.lobby(7, names=NAMES)
    group, lobby = evening.group, evening.group.last
    assert "7 of 18" in lobby.text
    assert "4\xa0+\xa03 players" in lobby.text
    join = lobby.buttons[0].url
    await evening.configure("seconds", 0)
    await evening.press(evening.players[0], "Start at 2 tables", group)
    red, blue = await tables_of(evening)
    stayed, moved = players_at(evening, red)[0], players_at(evening, blue)[0]

    moved.open(join)
    await evening.quiet()
    assert blue.code in buttons_of(panel_of(moved))
    assert len((await evening.room()).members) == 4

    moved.reply(board_of(evening, blue.code), "hello blue")
    stayed.reply(board_of(evening, red.code), "hello red")
    await evening.send(moved, "/leave", group)
    red, blue = await tables_of(evening)
    assert [[line.text for line in room.chat] for room in (red, blue)] == [["hello red"], ["hello blue"]]
    assert [sum(seat.stand_in for seat in room.seats) for room in (red, blue)] == [0, 1]


async def test_tables_started_just_before_a_crash_get_their_boards_and_a_rematch_mixes_them(evening):
    ann, *_ = await evening.lobby(8, names=NAMES)
    await evening.configure("seconds", 0)
    await evening.close()
    async with evening.telegram.faults.outage("502"):
        await evening.serve(connected=False)
        await evening.rooms.command(evening.code, (await evening.room()).host, "start")
        before = await tables_of(evening)
        await evening.close()
    await evening.serve()
    await evening.group.shows("Blue table")
    await evening.rooms.stop(evening.code)
    await evening.send(ann, "/go", evening.group)
    assert "Another table is still playing" in evening.group.last.text
    await evening.rooms.stop(before[1].code)
    await evening.send(ann, "/go", evening.group)
    for old, new in zip(before, await tables_of(evening), strict=True):
        assert (new.status, len(old.members.keys() & new.members.keys())) == ("playing", 2)
        assert "Round 1" in board_of(evening, new.code).text
        assert all(new.code in buttons_of(panel_of(player)) for player in players_at(evening, new))


async def test_new_opens_up_to_three_tables_and_shows_the_open_lobby(evening):
    ann, bob, cy, di = await evening.gather(4)
    group = evening.group
    first = await start_alone(evening, ann)
    await evening.send(bob, "/gnomes", group)
    second = code_on(group.last)
    assert "1 of 12" in group.last.text
    await evening.send(cy, "/gnomes", group)
    assert code_on(group.last) == second
    await evening.send(bob, "/go", group)
    await evening.send(cy, "/new", group)
    third = code_on(group.last)
    assert "1 of 6" in group.last.text
    await evening.send(di, "/join", group)
    await evening.send(di, "/leave", group)
    await evening.send(cy, "/go", group)
    rooms = [await evening.rooms.get(code) for code in (first, second, third)]
    assert [room.colour for room in rooms] == ["red", "blue", "green"]

    await evening.send(di, "/new", group)
    assert "already has three tables" in group.last.text
    await evening.send(di, "/stop", group)
    assert "several tables" in group.last.text
    ann.reply(board_of(evening, second), f"/stop@{evening.bot.services.links.username}")
    await evening.quiet()
    assert "Blue table" in group.last.text
    await evening.press(ann, "Stop", group)
    await evening.send(di, "/new", group)
    assert (await evening.rooms.get(code_on(group.last))).colour == "blue"


async def test_a_lobby_gains_room_when_a_table_in_another_topic_ends(evening):
    players = await evening.gather(4, forum=True)
    topics = [evening.group.topic(player.name) for player in players]
    codes = [await start_alone(evening, *pair) for pair in zip(players[:3], topics, strict=False)]
    await evening.send(players[3], "/new", topics[3])
    assert "1 of 6" in topics[3].last.text
    await evening.rooms.stop(codes[1])
    await evening.quiet()
    assert "1 of 12" in topics[3].last.text


async def test_a_latecomer_who_is_next_is_seated_by_the_rematch(evening, telegram):
    ann, *_ = await evening.game(3, {"seconds": 0})
    late = telegram.person("Late")
    late.join(evening.group)
    late.start()
    for _ in range(2):
        assert "seat in the next game" in (await evening.press(late, "I’m next", evening.group)).text
    assert "Joining the next game: Late" in evening.group.last.text
    assert "playing already" in (await evening.press(ann, "I’m next", evening.group)).text
    await evening.rooms.stop(evening.code)
    await evening.send(ann, "/go", evening.group)
    assert [seat.name for seat in (await evening.room()).seats] == ["Ann", "Bob", "Cy", "Late"]


async def test_requests_wait_behind_one_button_and_a_refusal_is_told(evening):
    ann, *others = await evening.gather(4)
    ann.start()
    await evening.send(ann, "/new", evening.group)
    evening.code = code_on(evening.group.last)
    await evening.configure("approve_seats", True)
    for player in others:
        await evening.press(player, "Join", evening.group)
    assert [label for label in panel_of(ann).labels if "🪑" in label] == ["🪑 Seat requests: 3"]
    bob, cy, _ = others
    await evening.press(cy, "Withdraw my request")
    await evening.press(ann, "Seat requests: 2")
    await evening.press(ann, "Turn down Bob")
    assert bob.dm.last.text.startswith("🪑 The host has turned down")
    await evening.press(bob, "Join", evening.group)
    await evening.press(ann, "Seat Di")
    assert "requests" not in " ".join(panel_of(ann).labels)
    assert [seat.name for seat in (await evening.room()).seats] == ["Ann", "Di"]


async def test_a_game_by_post_is_not_the_groups_next_default(evening):
    ann, *_ = await evening.lobby(2)
    await evening.configure("seconds", 120)
    await evening.rooms.stop(evening.code)
    await evening.send(ann, "/new", evening.group)
    await evening.press(ann, "By post", evening.group)
    assert "A game by post" in evening.group.last.text
    await evening.rooms.stop(code_on(evening.group.last))
    await evening.send(ann, "/new", evening.group)
    options = (await evening.rooms.get(code_on(evening.group.last))).options
    assert (options["seconds"], options["together"]) == (120, False)


async def test_board_in_private_lists_the_games_that_wait_first(evening):
    players = await evening.game(3, {"seconds": 0})
    room = await evening.room()
    player = players[room.clock.awaited[0]]
    await evening.send(player, "/gnomes")
    lobby = code_on(player.dm.last)
    await evening.send(player, "/board")
    listing = next(message for message in player.dm.messages if message.text.startswith("Your games"))
    assert "One is waiting" in listing.text
    assert (
        listing.text.index(room.code) < listing.text.index("waiting for you.", 40) < listing.text.index(lobby)
    )
    await evening.press(player, "Open 2")
    assert lobby in buttons_of(player.dm.last)


async def test_notify_lasts_and_calls_once_an_evening(evening):
    ann, bob = await evening.gather(2)
    group = evening.group

    async def calls_after_a_lobby():
        await evening.send(ann, "/new", group)
        await evening.send(ann, "/stop", group)
        await evening.press(ann, "Stop", group)
        return sum("asked to be called" in message.text for message in group.messages)

    await evening.send(bob, "/notify", group)
    assert group.last.silent
    assert [await calls_after_a_lobby() for _ in range(2)] == [1, 1]
    evening.clock.skip(24 * HOUR)
    assert await calls_after_a_lobby() == 2
    await evening.send(bob, "/notify", group)
    evening.clock.skip(24 * HOUR)
    assert await calls_after_a_lobby() == 2


async def test_a_late_rematch_calls_the_players_and_those_who_asked(evening, telegram):
    ann, bob, _ = await evening.game(3, {"seconds": 0})
    group, fan = evening.group, telegram.person("Fan")
    fan.join(group)
    await evening.send(fan, "/notify", group)
    await evening.rooms.stop(evening.code)
    await evening.quiet()
    evening.clock.skip(2 * HOUR)
    await evening.send(ann, "/go", group)
    assert "Who is in?\nBob, Cy" in group.text
    assert "asked to be called:\nFan" in group.text
    await evening.press(bob, "Join", group)
    assert [seat.name for seat in (await evening.room()).seats] == ["Ann", "Bob"]


async def test_someone_removed_or_locked_out_is_offered_no_seat(evening):
    _, bob, _ = await evening.lobby(3)
    await evening.as_host("remove", {"member": [2]})
    assert not bob.dm.last.buttons
    await evening.configure("locked", True)
    assert "Join" not in evening.group.last.labels
