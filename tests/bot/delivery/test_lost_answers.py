"""Calls that may have gone through without the bot hearing of it, and calls that surely did not."""

import asyncio
import math

import pytest
from aiogram.utils.backoff import BackoffConfig

from core.rooms.rules import lost_time
from tests.bot.dm_player import has_turn, panel_of
from tests.bot.evening import code_on
from tests.support.waiting import until

AT_ONCE = BackoffConfig(min_delay=0.01, max_delay=0.02, factor=2, jitter=0)


@pytest.fixture(autouse=True)
def quick_retries(evening):
    evening.set_timing(retries=AT_ONCE)


def lose_answers(telegram, chat, method="sendMessage"):
    return telegram.faults.lost_reply(method, chat=chat, times=math.inf)


def copies(chat, text):
    return sum(text in message.text for message in chat.messages)


@pytest.mark.parametrize(("command", "text"), [("/new", "1 of 18"), ("/gnomes", "1 of"), ("/help", "/rules")])
async def test_a_lobby_or_an_answer_is_repeated_once_even_across_a_restart(evening, telegram, command, text):
    ann, *_ = await evening.gather(3)
    before = len(evening.group.messages)
    lose_answers(telegram, evening.group)
    await evening.send(ann, command, evening.group)
    await evening.restart()
    await evening.send(ann, "/start")

    assert [text in message.text for message in evening.group.messages[before:]] == [True, True]


async def test_a_lobby_that_was_given_up_is_live_again_with_its_next_change(evening, telegram):
    ann, bob, cy = await evening.gather(3)
    loss = lose_answers(telegram, evening.group)
    await evening.send(ann, "/new", evening.group)
    evening.code = code_on(evening.group.last)
    await evening.pass_time(0)
    loss.end()
    await evening.press(bob, "Join", evening.group)
    await evening.press(cy, "Join", evening.group)

    assert (copies(evening.group, "of 18"), "3 of 18" in evening.group.last.text) == (3, True)


async def test_a_board_that_was_given_up_lives_on_in_the_message_before_it(evening, telegram):
    ann, *_ = await evening.lobby(3)
    lobby, loss = evening.group.last, lose_answers(telegram, evening.group)
    await evening.press(ann, "▶️", evening.group)
    sheriff, (merchant, _) = await evening.cast()
    before = lobby.text
    await evening.press(sheriff, f"{merchant.name} starts")

    assert loss.struck == 2
    assert "Round 1 of 3" in before
    assert lobby.text != before


async def test_a_turn_is_repeated_once_and_a_tap_on_a_copy_brings_a_live_panel(evening, telegram):
    await evening.game(3)
    sheriff, (merchant, _) = await evening.cast()
    loss = lose_answers(telegram, merchant.dm)
    await evening.press(sheriff, f"{merchant.name} starts")
    await evening.rooms.change(evening.code, lambda change: lost_time.give_back(change, 5))
    await evening.quiet()
    assert loss.struck == 2

    loss.end()
    await evening.press(merchant, "Menu")
    assert merchant.dm.last.button("Leave")


async def test_a_proof_is_repeated_once(evening, telegram):
    sheriff, liar, _ = await evening.promise_falsely()
    lose_answers(telegram, liar.dm)
    await evening.press(sheriff, "🤝")
    assert copies(liar.dm, "🤫") == 2


async def test_the_picture_of_the_scores_is_repeated_once(evening, telegram):
    await evening.game(3)
    lose_answers(telegram, evening.group, "sendPhoto")
    await evening.hurry_to_the_end()
    await evening.pass_time(0)
    assert copies(evening.group, "Final score") == 2


@pytest.mark.parametrize("kind", ["502", "reset", "refused", "hang"])
async def test_after_a_long_outage_each_chat_has_one_live_message(evening, telegram, kind):
    evening.set_timing(request_seconds=1, probe_seconds=0.5)
    players = await evening.lobby(3)
    room = await evening.room()
    async with telegram.faults.outage(kind):
        await evening.rooms.command(room.code, room.host, "start")
        if kind == "refused":
            await asyncio.sleep(0.3)
        else:
            to_the_group = lambda: [call for call in telegram.log if call.chat_id == evening.group.id]  # noqa: E731
            before = len(to_the_group())
            await until(lambda: len(to_the_group()) >= before + 3)
    await evening.quiet()

    assert copies(evening.group, "Round 1 of 3") == 1
    assert [copies(player.dm, "Round 1 of 3") for player in players] == [1, 1, 1]
    assert has_turn((await evening.cast())[0])
    assert "sendChatAction" in telegram.calls or kind == "refused"


async def test_an_outage_of_one_chat_does_not_use_up_the_repeat(evening, telegram):
    ann, *_ = await evening.gather(3)
    failure = telegram.faults.server_error(chat=evening.group, times=8)
    await evening.send(ann, "/new", evening.group)
    assert (failure.struck, copies(evening.group, "1 of 18")) == (8, 1)


async def test_a_refused_connection_does_not_use_up_the_repeat(evening, telegram):
    ann, *_ = await evening.lobby(3)
    room, lobby, sender = await evening.room(), evening.group.last, evening.bot.services.delivery.sender
    async with telegram.faults.outage("refused"):
        await evening.rooms.command(room.code, room.host, "start")
        await until(lambda: sender.stalled_since(evening.group.id, math.inf) is not None)
        loss = telegram.faults.network_failure("sendMessage", chat=evening.group)
    await evening.quiet()

    assert (loss.struck, "Round 1 of 3" in panel_of(ann).text) == (1, True)
    assert "Round 1 of 3" in evening.group.last.text
    # A board that was given up would have been written over the lobby.
    assert evening.group.last.id > lobby.id


async def test_empty_polls_that_return_at_once_come_further_and_further_apart(evening, telegram):
    empty = telegram.faults.empty_polls()
    await evening.serve()
    await until(lambda: empty.struck >= 3)
    first, second, third = [call.at for call in telegram.log if call.method == "getUpdates"][:3]
    assert second - first > 0.4
    assert third - second > 0.7
