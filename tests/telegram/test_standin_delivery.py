"""Polling, webhooks, flood limits and injected faults."""

import asyncio

import pytest
from aiogram.exceptions import (
    ClientDecodeError,
    TelegramBadRequest,
    TelegramConflictError,
    TelegramNetworkError,
    TelegramRetryAfter,
    TelegramServerError,
)
from aiohttp import test_utils, web

from tests.telegram.standin import Telegram, fixtures
from tests.telegram.standin.updates import StoppedClock

telegram, api = fixtures.telegram, fixtures.api
HOOK = "https://game.example/hook"
# At this speed a second lasts 1000 s, so only `skip` moves the limits, however loaded the machine is.
FROZEN, SECOND = 1 / 1000, 1000


@pytest.fixture
def ann(telegram):
    return telegram.person("Ann", started=True)


async def texts(api, **arguments):
    return [update.message.text for update in await api.get_updates(**arguments)]


async def test_updates_come_again_until_an_offset_confirms_them(telegram, api, ann):
    ann.send("one")
    ann.send("two")
    (first,) = await api.get_updates(limit=1)
    telegram.skip(1)
    assert await texts(api) == ["one", "two"]
    assert await texts(api, offset=first.update_id + 1) == ["two"]
    assert await texts(api, offset=first.update_id + 2) == []
    telegram.updates.repeat()
    assert await texts(api, offset=first.update_id + 2) == ["two"]
    assert await texts(api, offset=first.update_id + 2) == []
    telegram.updates.restart_ids()
    ann.send("three")
    assert await texts(api, offset=first.update_id + 2) == ["three"]


async def test_asking_again_at_once_for_the_same_offset_brings_one_update():
    async with Telegram(clock=StoppedClock()) as telegram, telegram.client() as api:
        ann = telegram.person("Ann")
        ann.send("one")
        ann.send("two")
        assert [await texts(api), await texts(api)] == [["one", "two"], ["one"]]


async def test_a_second_poller_ends_the_first_and_waits_for_news(telegram, api, ann):
    first = asyncio.create_task(texts(api, timeout=30))
    await telegram.until(lambda: telegram.updates.polling)
    second = asyncio.create_task(texts(api, timeout=30))
    with pytest.raises(TelegramConflictError, match="other getUpdates"):
        await first
    ann.send("news")
    assert await second == ["news"]


async def test_allowed_updates_stick(api, ann):
    await api.get_updates(allowed_updates=["callback_query"])
    await api.get_updates()
    ann.send("lost")
    await api.get_updates(allowed_updates=[])
    ann.send("heard")
    assert await texts(api) == ["heard"]


async def test_taps_expire_long_before_messages(telegram, api, ann):
    await api.send_message(
        ann.id, "x", reply_markup={"inline_keyboard": [[{"text": "Go", "callback_data": "1"}]]}
    )
    ann.tap(ann.dm.button("Go"))
    ann.send("still here")
    telegram.skip(151)
    assert await texts(api) == ["still here"]


async def test_an_unparseable_update_breaks_stock_polling(telegram, api):
    telegram.updates.unparseable()
    with pytest.raises(ClientDecodeError):
        await api.get_updates()


async def test_a_webhook_gets_its_secret_and_is_retried(telegram, api, ann):
    received = []

    async def hook(request):
        update = await request.json()
        received.append((request.headers["X-Telegram-Bot-Api-Secret-Token"], update["message"]["text"]))
        return web.Response(status=500 if len(received) == 1 else 200)

    app = web.Application()
    app.router.add_post("/hook", hook)
    async with test_utils.TestServer(app) as server:
        telegram.webhook.route_to(server.make_url("/"))
        await api.set_webhook(HOOK, secret_token="s3cret")
        ann.send("Hi")
        await telegram.acknowledged()
        telegram.updates.repeat()
        await telegram.acknowledged()
    assert received == [("s3cret", "Hi")] * 3
    assert "500" in (await api.get_webhook_info()).last_error_message
    with pytest.raises(TelegramConflictError, match="webhook is active"):
        await api.get_updates()
    await api.delete_webhook()
    assert await texts(api) == []


async def test_a_webhook_needs_https_and_a_secret(telegram, api):
    with pytest.raises(TelegramBadRequest, match="HTTPS"):
        await api.set_webhook("http://game.example/hook", secret_token="s")
    with pytest.raises(TelegramBadRequest, match="unallowed characters"):
        await api.set_webhook(HOOK, secret_token="a:b")
    await api.set_webhook(HOOK)
    assert len(telegram.violations) == 3
    telegram.violations.clear()


async def test_a_chat_takes_a_short_burst_then_one_a_second(telegram, api, ann):
    telegram.limits.speed = FROZEN
    for _ in range(5):
        await api.send_message(ann.id, "x")
    with pytest.raises(TelegramRetryAfter) as flood:
        await api.send_message(ann.id, "x")
    telegram.skip(flood.value.retry_after)
    await api.send_message(ann.id, "x")
    with pytest.raises(TelegramRetryAfter):
        await api.send_message(ann.id, "x")
    assert (ann.dm.counts.messages, ann.dm.counts.floods, telegram.floods) == (6, 2, 2)


async def test_a_group_takes_twenty_in_any_minute_edits_included(telegram, api, ann):
    telegram.limits.speed = FROZEN
    board = await api.send_message(telegram.group("Friends", ann).id, "Board")
    for number in range(19):
        telegram.skip(2 * SECOND)
        await board.edit_text(str(number))
    telegram.skip(21 * SECOND)
    with pytest.raises(TelegramRetryAfter):
        await board.edit_text("at 59 s")
    telegram.skip(SECOND)
    await board.edit_text("at 60 s")
    with pytest.raises(TelegramRetryAfter):
        await board.edit_text("the window slides, and does not reset")


async def test_all_chats_share_thirty_a_second(telegram, api, ann):
    telegram.limits.speed = FROZEN
    for _ in range(30):
        await api.send_message(telegram.person("Guest", started=True).id, "x")
    with pytest.raises(TelegramRetryAfter):
        await api.send_message(ann.id, "x")


async def test_a_flood_wait_holds_one_chat(telegram, api, ann):
    group = telegram.group("Friends", ann)
    telegram.faults.flood_wait(300, group)
    with pytest.raises(TelegramRetryAfter) as flood:
        await api.send_message(group.id, "x")
    await api.send_message(ann.id, "x")
    telegram.skip(flood.value.retry_after)
    await api.send_message(group.id, "x")
    assert group.counts.messages == 1


async def test_failures_strike_as_often_as_ordered(telegram, api, ann):
    telegram.faults.network_failure("sendMessage")
    telegram.faults.server_error(chat=ann.dm, times=2)
    telegram.faults.lost_reply()
    for number, error in enumerate(
        [TelegramNetworkError, TelegramServerError, TelegramServerError, TelegramNetworkError]
    ):
        with pytest.raises(error):
            await api.send_message(ann.id, str(number))
    await api.send_message(ann.id, "4")
    assert [message.text for message in ann.dm.messages] == ["3", "4"]


async def test_a_slow_chat_delays_no_other(telegram, api, ann):
    group = telegram.group("Friends", ann)
    with telegram.faults.slow(group) as slow:
        held = asyncio.create_task(api.send_message(group.id, "late"))
        await telegram.until(lambda: slow.struck)
        await api.send_message(ann.id, "prompt")
        assert group.messages == []
    await held
    assert group.text == "late"
