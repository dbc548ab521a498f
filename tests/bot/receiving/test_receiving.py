"""Updates and calls over a connection that fails."""

import logging
from copy import copy
from dataclasses import replace

import pytest
from aiogram.utils.backoff import BackoffConfig

from bot.delivery.subscriptions import decode
from bot.receiving import webhook
from bot.render.drafts import Draft
from core.engine.errors import NotSaved
from core.storage.telegram.subscriptions import SubscriptionStore
from tests.bot.dm_player import panel_of
from tests.bot.evening import SITE
from tests.support.server import Server
from tests.support.settings import NOWHERE
from tests.support.waiting import until
from webapp.bot_runner import WEBHOOK_PATH
from webapp.config.settings import BadSetting, read_settings

both_ways = pytest.mark.parametrize(
    "settings", [{}, {"public_url": SITE, "webhook": True}], ids=["polling", "webhook"]
)


@both_ways
async def test_an_update_that_cannot_be_parsed_is_skipped_and_a_repeated_one_counts_once(
    evening, telegram, settings
):
    await evening.serve(**settings)
    ann, *_ = await evening.lobby(2)
    telegram.updates.unparseable()
    await evening.press(ann, "Add a computer", evening.group)
    telegram.updates.repeat()
    await evening.quiet()
    assert "3 of 18" in evening.group.last.text

    telegram.updates.restart_ids()
    await evening.press(ann, "Add a computer", evening.group)
    assert "4 of 18" in evening.group.last.text


@both_ways
async def test_a_held_update_is_stored_and_acknowledged_and_holds_up_no_other_chat(
    evening, telegram, settings
):
    await evening.serve(**settings)
    ann, bob = await evening.lobby(2)
    async with evening.rooms.live[evening.code]._lock:
        tap = ann.tap(panel_of(ann).button("Add a computer"))
        await telegram.acknowledged()
        assert tap.update.id in [row.id for row in await evening.unhandled()]
        bob.command("help")
        await bob.dm.shows("Each table has one message")
    await evening.quiet()
    assert len((await evening.room()).seats) == 3
    assert not await evening.unhandled()


@both_ways
async def test_what_was_typed_while_the_server_was_down_is_handled_when_it_returns(
    evening, telegram, settings
):
    await evening.serve(**settings)
    ann, bob = await evening.lobby(2)
    await evening.close()
    bob.send("anyone here?")
    await evening.serve()
    await ann.dm.shows("Bob: anyone here?")


def route_through_a_follower(evening):
    """The copy shares its listeners with the leader, as another server on the same database would."""
    peers = copy(evening.rooms.peers)
    peers.leading = False
    evening.bot.webhook.deliver = webhook.Webhook(peers, evening.timing.relay_seconds).deliver


async def test_a_server_that_does_not_lead_passes_an_update_on_and_acknowledges_it_once_it_is_stored(
    evening, telegram
):
    await evening.serve(public_url=SITE, webhook=True)
    ann, bob = await evening.lobby(2)
    route_through_a_follower(evening)
    async with evening.rooms.live[evening.code]._lock:
        ann.send("through the other server")
        said = telegram.updates.last
        bob.command("help")
        await telegram.acknowledged()
        assert said.id in [row.id for row in await evening.unhandled()]
    await evening.quiet()
    assert "Ann: through the other server" in evening.group.last.text
    assert said.deliveries == 1


async def test_an_update_passed_on_while_no_server_runs_the_bot_comes_again(evening, telegram, monkeypatch):
    evening.timing = replace(evening.timing, relay_seconds=0.05)
    await evening.serve(public_url=SITE, webhook=True)
    ann, *_ = await evening.lobby(1)
    route_through_a_follower(evening)
    with monkeypatch.context() as between_leaders:
        between_leaders.setitem(evening.rooms.peers._listeners, webhook.UPDATES, [])
        ann.send("is anybody there?")
        await until(lambda: telegram.webhook.failures)
    await evening.group.shows("Ann: is anybody there?")


@both_ways
async def test_updates_cut_short_by_a_shutdown_are_handled_in_order_after_the_restart(
    evening, telegram, settings
):
    evening.timing = replace(evening.timing, shutdown_seconds=0.05)
    await evening.serve(**settings)
    ann, bob = await evening.lobby(2)
    board = evening.group.last
    with telegram.faults.slow(method="getChatAdministrators") as slow:
        bob.command("stop", evening.group)
        await until(lambda: slow.struck)
        for text in ("last", "words"):
            ann.reply(board, text)
            await telegram.acknowledged()
        ann.tap(board.button("Add a computer"))
        await telegram.acknowledged()
        stored = await evening.unhandled()
        await evening.close()
    assert len(stored) == 4
    assert not any(b"Players, " in row.body for row in stored)

    for _ in range(2):
        await evening.serve()
        telegram.updates.repeat()
        await evening.quiet()
        room = await evening.room()
        assert ([line.text for line in room.chat], len(room.seats)) == (["last", "words"], 3)
        await evening.close()


@both_ways
async def test_an_update_that_can_be_neither_handled_nor_stored_is_not_acknowledged(
    evening, telegram, settings, monkeypatch
):
    refused = []

    async def refuse(bodies, _now):
        refused.extend(bodies)
        raise NotSaved("not_saved")

    await evening.serve(**settings)
    ann, *_ = await evening.lobby(1)
    monkeypatch.setattr(evening.bot.services.updates, "add", refuse)
    async with evening.rooms.live[evening.code]._lock:
        ann.send("wait for it")
        await until(lambda: refused)
        await evening.client.get("/healthz")
        assert telegram.updates.pending
    await evening.quiet()
    assert "Ann: wait for it" in evening.group.last.text


@both_ways
async def test_two_hundred_taps_behind_a_slow_call_hold_up_no_other_chat(evening, telegram, settings):
    await evening.serve(**settings)
    _, bob = await evening.lobby(2)
    start, zed = evening.group.button("Start"), telegram.person("Zed")
    with telegram.faults.slow(method="getChatAdministrators") as slow:
        bob.command("stop", evening.group)
        await until(lambda: slow.struck)
        taps = [telegram.person("Bystander").tap(start) for _ in range(200)]
        zed.command("help")
        await zed.dm.shows("Each table has one message")
        assert not any(tap.answer for tap in taps)
    assert all([(await tap.answered()).text for tap in taps])


async def test_a_flood_of_taps_whose_answers_hang_leaves_connections_for_other_chats(evening, telegram):
    _, bob = await evening.lobby(2)
    start = evening.group.button("Start")
    with telegram.faults.slow(method="answerCallbackQuery"):
        for _ in range(200):
            bob.tap(start, after=0)
        await telegram.acknowledged()
        (zed := telegram.person("Zed")).command("help")
        await zed.dm.shows("Each table has one message")


@pytest.mark.long
async def test_an_update_that_reaches_one_server_as_the_leader_dies_is_not_lost(telegram, postgres, tmp_path):
    settings = {"BOT_TOKEN": telegram.token, "TELEGRAM_API_URL": telegram.url, "PUBLIC_URL": SITE}
    settings |= {"WEBHOOK": "on", "DATABASE_URL": postgres.new_database()}
    ann = telegram.person("Ann")
    async with Server(tmp_path, **settings) as leader:
        await telegram.until(lambda: telegram.webhook.url, within=60)
        async with Server(tmp_path, **settings) as other:
            telegram.webhook.route_to(other.url)
            ann.command("new")
            await ann.dm.shows("1. Ann", within=60)
            await telegram.acknowledged()
            await leader.kill()
            ann.send("still here")
            await ann.dm.shows("Ann: still here", within=60)


async def test_a_server_that_loses_the_lead_during_a_tap_has_telegram_send_it_again(evening, telegram):
    evening.set_timing(relay_seconds=0.05)
    await evening.serve(public_url=SITE, webhook=True)
    ann, *_ = await evening.lobby(2)
    peers = evening.rooms.peers

    async with evening.rooms.live[evening.code]._lock:
        failures, accept = telegram.webhook.failures, evening.bot.webhook.inbox.accept

        async def accept_and_lose_the_lead(update):
            peers.leading = False
            return await accept(update)

        evening.bot.webhook.inbox.accept = accept_and_lose_the_lead
        ann.tap(evening.group.button("Add a computer"))
        await until(lambda: telegram.webhook.failures > failures or not telegram.updates.pending)
        assert telegram.updates.pending
        evening.bot.webhook.inbox.accept, peers.leading = accept, True
    await evening.quiet()
    assert len((await evening.room()).seats) == 3


async def test_a_tick_is_stored_before_the_panel_shows_it(evening, telegram):
    await evening.game(3)
    await evening.reach("packing")
    _, (merchant, _) = await evening.cast()

    with telegram.faults.slow(method="editMessageText"):
        await merchant.press(panel_of(merchant).buttons[0])
        stored = await SubscriptionStore(evening.bot.services.database).of_room(evening.code)
    assert [each.chat for each in stored if decode(each).draft != Draft()] == [merchant.id]


async def test_polling_takes_over_from_a_webhook_left_set(evening, telegram):
    await evening.serve(public_url=SITE, webhook=True)
    await telegram.until(lambda: telegram.webhook.url)
    await evening.close()
    await evening.serve(webhook=False)
    await evening.lobby(1)
    assert "1. Ann" in evening.group.last.text


async def test_the_webhook_takes_only_telegrams_updates_however_long(evening, telegram):
    await evening.serve(public_url=SITE, webhook=True)
    ann, *_ = await evening.lobby(1)
    await evening.send(ann, "я" * 4096)
    assert ann.dm.find("Too long")

    post, header = evening.client.post, "X-Telegram-Bot-Api-Secret-Token"
    for secret in ({}, {header: "guess"}, {header: "é"}):
        assert (await post(WEBHOOK_PATH, json={"update_id": 1}, headers=secret)).status == 403
    assert (await post(WEBHOOK_PATH, json=[], headers={header: telegram.webhook.secret})).status == 422


@pytest.mark.parametrize("fault", ["network_failure", "server_error", "lost_reply"])
async def test_polls_and_edits_that_fail_are_made_again(evening, telegram, fault):
    ann, *_ = await evening.lobby(2)
    getattr(telegram.faults, fault)("getUpdates")
    getattr(telegram.faults, fault)("editMessageText", chat=evening.group)
    await evening.press(ann, "Add a computer")
    await evening.press(ann, "Add a computer")

    assert "4 of 18" in evening.group.last.text
    assert sum("of 18" in message.text for message in evening.group.messages) == 1


async def test_an_edit_whose_reply_was_lost_can_still_be_undone(evening, telegram, caplog):
    evening.set_timing(retries=BackoffConfig(60, 120, 2, 0))
    ann, *_ = await evening.lobby(2)
    telegram.faults.lost_reply("editMessageText", chat=ann.dm)
    await ann.press("Menu")
    await until(lambda: "A message is delayed" in caplog.text)
    await ann.press("Back")

    telegram.skip(60)
    await evening.pass_time(0)
    assert panel_of(ann).button("Menu")


@pytest.mark.parametrize(
    ("settings", "hint"),
    [
        ({"bot_token": "7000000000:not-the_right_token"}, "Telegram rejects BOT_TOKEN"),
        ({"telegram_api_url": NOWHERE}, "Telegram cannot be reached"),
    ],
)
async def test_without_telegram_the_server_serves_and_the_log_has_a_hint_but_no_token(
    evening, caplog, settings, hint
):
    caplog.set_level(logging.DEBUG, "bot")
    await evening.serve(connected=False, **settings)
    await until(lambda: hint in caplog.text)

    assert (await evening.client.post("/api/guests", json={"name": "Ann"})).status == 200
    assert (await evening.client.get("/telegram", allow_redirects=False)).status == 503
    assert evening.bot.settings.token.partition(":")[2] not in caplog.text


def test_botfathers_whole_message_as_the_token_gets_a_hint_that_does_not_repeat_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(BadSetting, match="BOT_TOKEN: paste only the token") as refused:
        read_settings(
            bot_token="Done! Use this token to access the HTTP API:\n7000000000:made-up\nKeep it safe"
        )
    assert "made-up" not in str(refused.value)


async def test_failures_in_a_game_leave_no_token_or_hand_in_the_log(evening, telegram, caplog):
    caplog.set_level(logging.DEBUG)
    caplog.set_level(logging.WARNING, "sqlalchemy")
    await evening.game(3)
    telegram.faults.network_failure("editMessageText", times=2)
    telegram.faults.server_error("sendMessage")
    await evening.play_until("packing")

    assert "A message is delayed" in caplog.text
    assert telegram.token.partition(":")[2] not in caplog.text
    assert "Your hand" not in caplog.text


async def test_a_slow_tap_on_forget_me_is_not_stored_with_the_name_that_it_erases(evening, telegram):
    ann, *_ = await evening.lobby(1)
    await evening.send(ann, "/forget")
    async with evening.rooms.live[evening.code]._lock:
        ann.tap(ann.dm.last.buttons[-1])
        await telegram.acknowledged()
        assert not await evening.unhandled()
    await evening.quiet()
    assert not (await evening.room()).members
