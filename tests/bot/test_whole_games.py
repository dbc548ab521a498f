import asyncio
from random import Random

import pytest

from core.storage.telegram.subscriptions import SubscriptionStore
from tests.bot.dm_player import panel_of, play_to_the_end
from tests.bot.evening import SITE
from tests.support.sweeps import long


@pytest.mark.parametrize(("language", "final"), [("ru", "Итоги"), *long(("en", "Final score"))])
async def test_friends_play_a_whole_game_with_buttons_alone(evening, language, final):
    players = await evening.game(3, language=language)
    await evening.play_until("over", Random(1))

    room = await evening.room()
    for player, score in zip(players, room.game.outcome(room.state).scores, strict=True):
        assert f"{player.name} · {score}\n" in evening.group.last.text
        assert final in panel_of(player).text
    opened = [case for case in room.state.ledger if case.opened]
    assert sum(bool(message.photo) for message in evening.group.messages[:-1]) == len(opened) > 0


async def test_a_game_is_played_by_webhook_as_by_polling(evening, telegram):
    await evening.serve(public_url=SITE, webhook=True)
    players = await evening.game(3)
    await asyncio.gather(*map(play_to_the_end, players))

    await evening.group.shows("Final score")
    assert telegram.webhook.url.startswith(SITE)
    assert not telegram.calls["getUpdates"]


async def test_one_person_plays_at_once_against_the_computer(evening, telegram, monkeypatch):
    save = SubscriptionStore.add

    async def save_slowly(store, subscription):
        await asyncio.sleep(0.1)
        await save(store, subscription)

    # The second of two quick taps must find the first one's table, however slow the disk.
    monkeypatch.setattr(SubscriptionStore, "add", save_slowly)
    await evening.serve()
    ann = telegram.person("Ann")
    await evening.send(ann, "/start")
    button = ann.dm.button("Play now")
    ann.tap(button)
    await evening.press(ann, button)

    (table,) = await evening.rooms.of((await evening.people.from_telegram(ann.id, "Ann", "en")).id)
    evening.code = table.code
    await evening.configure("pace", "instant")
    await play_to_the_end(ann)
    assert panel_of(ann).text.count("🤖") == 2
    assert not any("At the table" in message.text for message in ann.dm.history)


@pytest.mark.long
async def test_six_players_with_deputies_and_every_option_reach_the_final_score(evening):
    options = {"black_market": True, "royal": True, "hand": 7, "burn": True}
    players = await evening.game(6, options)
    for player in players:
        await evening.rig(player, stall=["apples", "silk", "silk", "silk"], coins=5)
    await evening.play_until("over", Random(2))

    seen = "\n".join(message.text for message in evening.group.history)
    assert "📜 Black market: 3🌶 → 30 · 3🍯 → 32 · 3🧣 → 34" in seen
    assert "🗳" in seen
    assert "on the black market for an order worth 34" in seen
    assert evening.group.last.text.count("🪙") == 6
    for label in ("📜", "1"):
        await evening.press(players[0], label)
    assert "📜 Black market: " in players[0].dm.last.text


async def test_rematch_is_one_tap_to_ask_for_and_one_to_start_and_the_result_stays(evening):
    ann, bob, _ = await evening.game(3)
    await evening.hurry_to_the_end()
    result = evening.group.last

    ann.dm.counts.reset()
    assert "asked the host" in (await evening.press(bob, "Rematch", result)).text
    assert (ann.dm.counts.messages, (await evening.room()).status) == (1, "over")
    await evening.press(ann, "Rematch", result)
    assert "Round 1 of 3" in evening.group.last.text
    assert not result.deleted
