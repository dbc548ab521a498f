"""How verdicts, terms and guesses find their way while two tables share a group."""

from bot.render.taps import read_tap
from tests.bot.handlers.test_several_tables import NAMES, board_of, players_at, tables_of


async def two_gates(evening):
    """Brings two tables of four to the gate, and leaves `evening` at the first. Returns their codes."""
    everyone = await evening.game(8, {"seconds": 0}, names=NAMES)
    rooms = await tables_of(evening)
    for room in reversed(rooms):
        evening.players = everyone
        evening.code, evening.players = room.code, players_at(evening, room)
        await evening.reach("packing")
        for merchant in (await evening.cast())[1]:
            await evening.rig(merchant, hand=["apples"])
        await evening.reach("inspection")
    return [room.code for room in rooms]


def verdicts_in(messages):
    return sum(line.startswith("😇") for message in messages for line in message.text.split("\n"))


async def test_each_opened_merchant_is_told_and_the_next_gate_repeats_no_verdict(evening):
    red, _ = await two_gates(evening)
    group, (sheriff, merchants) = evening.group, await evening.cast()
    for merchant in merchants:
        await evening.press(sheriff, f"🔍 {merchant.name}", board_of(evening, red))
    for merchant in merchants:
        [told] = [message.text for message in merchant.dm.messages if "😇" in message.text]
        assert merchant.name in told
        assert "🔴 Red table" in told
    assert verdicts_in(sheriff.dm.messages) == 0

    await evening.reach("declaring")
    await evening.step()
    await evening.step()
    # With its budget unspent, the bot posts the gate as soon as it has planned it.
    evening.telegram.skip(60)
    known = len(group.history)
    await evening.step()
    [gate] = [message for message in group.history[known:] if not message.edits]
    assert (verdicts_in([gate]), verdicts_in(group.messages)) == (0, 3)
    assert gate.alerted == [(await evening.cast())[0].id]


async def test_terms_go_to_the_senders_table_and_a_guess_to_the_table_that_was_tapped(evening):
    red, blue = await two_gates(evening)
    group, (_, (first, second, third)) = evening.group, await evening.cast()
    await evening.send(first, "/bribe 3", group)
    second.reply(board_of(evening, red), "4")
    third.reply(board_of(evening, blue), "5")
    await evening.quiet()
    third.reply(board_of(evening, blue), f"/bribe@{evening.bot.services.links.username} 6")
    await evening.quiet()
    assert "seat" in group.last.text

    guess = next(each for each in board_of(evening, blue).buttons if each.label.startswith("🔍"))
    assert read_tap(guess.data).room == blue
    assert "Your call: lying" in (await evening.press(first, guess)).text
    red, blue = [await evening.rooms.get(code) for code in (red, blue)]
    assert [[offer.coins for offer in room.state.offers] for room in (red, blue)] == [[3, 4], []]
    assert [len(room.guesses) for room in (red, blue)] == [0, 1]


async def test_a_full_lobby_offers_no_seat_until_someone_leaves(evening, telegram):
    *_, last = await evening.lobby(18, names=[f"Friend {letter}" for letter in "ABCDEFGHIJKLMNOPQR"])
    group, late = evening.group, telegram.person("Late")
    lobby = group.last
    assert ("18 of 18" in lobby.text, lobby.button("Join")) == (True, None)
    late.join(group)
    await evening.send(late, "/join", group)
    assert "18" in group.last.text
    assert len((await evening.room()).seats) == 18
    await evening.send(last, "/leave", group)
    assert board_of(evening, evening.code).button("Join")
