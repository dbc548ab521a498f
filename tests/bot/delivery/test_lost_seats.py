"""What a friend hears when the host gives their seat away."""

import pytest

from core.rooms.rules import match, seat_changes

GIVEN, RESTORED = "the host gave your seat to another player", "Your seat is yours again"


async def absent_friend(evening, telegram, how):
    """Bob is away, and Zed has asked for a seat."""
    _, bob, _ = await evening.game(3)
    if how == "left":
        await evening.rooms.command(evening.code, (await evening.room()).seats[1].person, "leave")
    else:
        await evening.rooms.change(evening.code, lambda change: match.stand_in(change, 1))
    (zed := telegram.person("Zed")).join(evening.group)
    await evening.press(zed, "My moves", evening.group)
    await evening.press(zed, "Take a seat")
    bob.dm.counts.reset()
    return bob, await evening.people.from_telegram(zed.id, zed.name, "en")


async def give_the_seat(evening, newcomer):
    await evening.rooms.change(evening.code, lambda change: seat_changes.promise(change, newcomer.id, 1))


@pytest.mark.parametrize("how", ["left", "silent"])
async def test_the_friend_gets_one_message_and_another_if_it_is_called_off(evening, telegram, how):
    bob, zed = await absent_friend(evening, telegram, how)
    await give_the_seat(evening, zed)
    await evening.quiet()
    await evening.pass_time(0)
    assert (bob.dm.counts.messages, bob.dm.last.silent) == (1, False)
    assert GIVEN in bob.dm.last.text
    assert bob.dm.last.text.splitlines()[-1].startswith("Friends")

    await evening.rooms.command(evening.code, zed.id, "leave")
    await evening.quiet()
    assert (bob.dm.counts.messages, RESTORED in bob.dm.last.text) == (2, True)
    for chat in (evening.group, evening.players[2].dm):
        assert not any(GIVEN in message.text for message in chat.history)


async def test_the_message_outlives_an_outage_and_a_restart(evening, telegram):
    bob, zed = await absent_friend(evening, telegram, "left")
    async with telegram.faults.outage("502"):
        await give_the_seat(evening, zed)
        await evening.close()
    await evening.serve()
    await bob.dm.shows(GIVEN)
    await evening.quiet()
    await evening.restart()
    await evening.pass_time(0)
    assert bob.dm.counts.messages == 1
