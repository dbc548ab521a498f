"""Timers while Telegram is down."""

import asyncio
import math

import pytest
from aiogram.utils.backoff import BackoffConfig

from tests.bot.dm_player import has_turn, panel_of
from tests.bot.evening import SITE
from tests.bot.games.gnomes.meeting import Meeting
from tests.support.waiting import until

QUICK = BackoffConfig(min_delay=0.05, max_delay=0.1, factor=2, jitter=0)
SLACK = 4
"""Seconds by which a deadline may be off: the gap between two probes, and the test's own running time."""


@pytest.fixture(autouse=True)
def short_waits(evening):
    evening.set_timing(
        quick_retries=QUICK, probe_seconds=1, request_seconds=60, arrival_seconds=1, slow_call_seconds=3
    )


async def time_left(evening):
    return (await evening.room()).deadline - evening.clock()


async def run_down_to(evening, seconds):
    """With Telegram up, which the bot gets the chance to notice."""
    evening.clock.skip(await time_left(evening) - seconds)
    skipped_to = evening.rooms.uptime.seconds()
    await until(lambda: evening.bot.connection.worked_at >= skipped_to)


async def sit_through(evening, seconds):
    """Lets that much time pass, stopping short of each deadline until the bot has moved it."""
    end = evening.clock() + seconds
    while (deadline := (await evening.room()).deadline) < end + 3:
        evening.clock.skip(max(deadline - 2.5 - evening.clock(), 0))

        async def moved(deadline=deadline):
            await evening.rooms.wake(evening.code)
            return (await evening.room()).deadline != deadline

        await until(moved)
    evening.clock.skip(max(end - evening.clock(), 0))


async def settled_at(evening, seconds):
    async def settled():
        return not evening.bot.connection.down and abs(await time_left(evening) - seconds) < SLACK

    await until(settled, 10)


async def times_out(evening):
    """Whether the deadline stands and the default is played, after the bot has had time to step in."""
    before = await evening.room()
    evening.clock.skip(before.deadline - evening.clock() - 0.6)
    await asyncio.sleep(0.7)
    await evening.rooms.wake(evening.code)
    return (await evening.state()) != before.state


async def person_of(evening, player):
    return (await evening.room()).seats[evening.players.index(player)].person


@pytest.mark.parametrize(
    ("kind", "webhook"),
    [("502", False), ("reset", False), ("refused", False), ("hang", False), ("502", True)],
)
async def test_an_outage_costs_a_turn_nothing_and_adds_nothing(evening, telegram, kind, webhook):
    await evening.serve(public_url=SITE, webhook=webhook)
    await evening.game(3)
    sheriff, (merchant, _) = await evening.cast()
    state = await evening.state()
    await run_down_to(evening, 30)

    async with telegram.faults.outage(kind):
        await until(lambda: evening.bot.connection.down)
        await sit_through(evening, 200)
    await settled_at(evening, 30)
    assert await evening.state() == state

    await evening.press(sheriff, f"{merchant.name} starts")
    assert has_turn(merchant)


async def test_an_advance_is_taken_back(evening, telegram):
    await evening.game(3)
    await run_down_to(evening, 5)
    async with telegram.faults.outage("502"):
        await until(lambda: evening.bot.connection.down)
        await sit_through(evening, 3)
        assert await time_left(evening) > 5 + SLACK + 1
        advanced = (await evening.room()).deadline

    async def taken_back():
        return (await evening.room()).deadline < advanced - 5

    await until(taken_back)


async def test_a_turn_that_begins_in_an_outage_is_whole_when_its_message_comes(evening, telegram):
    await evening.lobby(3)
    async with telegram.faults.outage("502"):
        await evening.rooms.command(evening.code, (await evening.room()).host, "start")
        state = await evening.state()
        await sit_through(evening, 200)
    await (await evening.cast())[0].dm.shows("👉")
    await settled_at(evening, 60)
    assert await evening.state() == state


async def test_time_is_given_back_when_only_the_awaited_players_chat_fails(evening, telegram):
    await evening.game(3)
    sheriff, (merchant, _) = await evening.cast()
    failure = telegram.faults.server_error(chat=merchant.dm, times=math.inf)
    await sheriff.press(f"{merchant.name} starts")
    await until(lambda: failure.struck)
    state = await evening.state()
    await sit_through(evening, 100)
    failure.end()

    await merchant.dm.shows("Your turn at the market")
    await settled_at(evening, 60)
    assert await evening.state() == state


async def test_a_one_second_timer_outlasts_calls_that_hang_in_silence(evening, telegram):
    await evening.lobby(3)
    await evening.configure("seconds", 1)
    async with telegram.faults.outage("hang"):
        await evening.rooms.command(evening.code, (await evening.room()).host, "start")
        state = await evening.state()
        await asyncio.sleep(2.5)
        assert await evening.state() == state

    async def timed_out():
        return await evening.state() != state

    await until(timed_out)


async def test_a_tap_behind_a_dead_poll_is_fetched_and_beats_the_default(evening, telegram):
    await evening.game(3)
    sheriff, (_, second) = await evening.cast()
    await until(lambda: telegram.updates.polling)
    telegram.faults.dead_poll()
    await until(lambda: not telegram.updates.polling)
    sheriff.tap(sheriff.dm.button(f"{second.name} starts"))

    assert not await times_out(evening)
    await second.dm.shows("Your turn at the market", within=5)


async def test_a_webhook_that_telegram_cannot_reach_holds_the_timer(evening, telegram, unused_tcp_port):
    await evening.serve(public_url=SITE, webhook=True)
    await evening.game(3)
    sheriff, (_, second) = await evening.cast()
    state = await evening.state()
    telegram.webhook.route_to(f"http://127.0.0.1:{unused_tcp_port}")
    evening.clock.skip(5)
    sheriff.tap(sheriff.dm.button(f"{second.name} starts"))
    await until(lambda: evening.bot.connection.down)
    await sit_through(evening, 100)
    assert await evening.state() == state

    telegram.webhook.route_to(evening.client.make_url(""))
    await second.dm.shows("Your turn at the market")


async def test_a_bot_that_cannot_start_holds_the_timer(evening, telegram):
    await evening.game(3)
    state = await evening.state()
    await run_down_to(evening, 30)
    await evening.close()
    async with telegram.faults.outage("502"):
        await evening.serve(connected=False)
        await until(lambda: evening.bot.connection and evening.bot.connection.down)
        await sit_through(evening, 200)
    await until(lambda: evening.bot.services, 10)
    await settled_at(evening, 30)
    assert await evening.state() == state


async def test_the_host_keeps_the_time_to_answer_a_nudge_and_is_called_once(evening, telegram):
    ann, bob, _ = await evening.lobby(3)
    await evening.press(bob, "Nudge the host")
    call = panel_of(ann)
    await run_down_to(evening, 30)
    async with telegram.faults.outage("reset"):
        await until(lambda: evening.bot.connection.down)
        await sit_through(evening, 200)
    await settled_at(evening, 30)
    await evening.quiet()

    assert not (await evening.room()).host_away
    assert panel_of(ann) is call


async def test_a_gnome_without_a_dm_plays_on_the_board_and_so_is_waited_for(evening, telegram):
    meeting = await Meeting(evening).open(3)
    await meeting.reach("turn")
    for player in evening.players:
        player.block()
    await evening.quiet()
    async with telegram.faults.outage("502"):
        await until(lambda: evening.bot.connection.down)
        assert not await times_out(evening)


async def test_with_telegram_up_a_timer_runs_out_on_time(evening):
    await evening.game(3)
    await run_down_to(evening, 1.5)
    assert await times_out(evening)


async def test_whoever_blocked_the_bot_times_out_in_an_outage_too(evening, telegram):
    await evening.game(3)
    (await evening.cast())[0].block()
    await evening.quiet()
    async with telegram.faults.outage("502"):
        await until(lambda: evening.bot.connection.down)
        assert await times_out(evening)


async def test_whoever_is_looking_at_the_page_times_out_in_an_outage_too(evening, telegram):
    await evening.game(3)
    with evening.rooms.presence.looking(evening.code, await person_of(evening, (await evening.cast())[0])):
        async with telegram.faults.outage("502"):
            await until(lambda: evening.bot.connection.down)
            assert await times_out(evening)


async def test_a_table_of_guests_is_untouched_by_an_outage(evening, telegram):
    await evening.serve()
    host, *others = [await evening.people.guest(name, "en") for name in ("Ann", "Bob", "Cy")]
    evening.code = (await evening.rooms.create(host, "sheriff", {})).code
    for guest in others:
        await evening.rooms.join(evening.code, guest)
    await evening.rooms.command(evening.code, host.id, "start")
    async with telegram.faults.outage("502"):
        await until(lambda: evening.bot.connection.down)
        assert await times_out(evening)


@pytest.mark.parametrize("restarted", [False, True])
async def test_a_rejected_token_holds_no_timer(evening, telegram, restarted):
    await evening.game(3)
    if restarted:
        await evening.close()
        await evening.serve(connected=False, bot_token="7000000000:not-the_right_token")
    else:
        telegram.token = "7000000000:revoked"
    evening.clock.skip(5)
    await until(lambda: evening.bot.connection and evening.bot.connection.token_rejected)
    assert await times_out(evening)
