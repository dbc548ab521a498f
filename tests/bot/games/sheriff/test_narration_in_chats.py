import pytest

from bot.games.sheriff.narration.verdicts import ICONS
from tests.bot.dm_player import move_button, play_to_the_end
from tests.bot.games.sheriff.test_board import board_of, button, press, refused


def verdicts(chat):
    return [message for message in chat.messages if message.text.startswith(tuple(ICONS.values()))]


async def inspect(evening, sheriff, merchant):
    await evening.press(sheriff, move_button(sheriff, "inspect", evening.players.index(merchant)))


async def test_the_group_is_told_of_a_bag_and_so_is_a_player_of_another_language_in_private(evening):
    await evening.game(3)
    await evening.reach("inspection")
    sheriff, (merchant, foreigner) = await evening.cast()
    await evening.send(foreigner, "/language")
    await evening.press(foreigner, "Русский")
    await inspect(evening, sheriff, merchant)

    [public], [private] = verdicts(evening.group), verdicts(foreigner.dm)
    assert f"tg://user?id={merchant.id}" in public.html
    assert (public.silent, bool(public.photo), bool(private.photo)) == (True, True, True)
    assert "Sheriff" in public.text
    assert "шериф" in private.text.lower()
    assert verdicts(sheriff.dm) == verdicts(merchant.dm) == []


@pytest.mark.parametrize(("narration", "most", "apart"), [("lively", 7, 4), ("quiet", 2, 1)])
async def test_a_round_of_five_with_every_bag_opened_posts_few_messages(evening, narration, most, apart):
    await evening.game(5, {"narration": narration})
    await evening.reach("inspection")
    gate = evening.group.last.id
    sheriff, merchants = await evening.cast()
    for merchant in merchants:
        await inspect(evening, sheriff, merchant)

    told = verdicts(evening.group)
    assert len(told) == apart
    assert all(f"tg://user?id={each.id}" in "".join(message.html for message in told) for each in merchants)
    # Ids count deleted messages too. From this gate to the next market is one round's worth.
    assert "Round 2" in evening.group.last.text
    assert evening.group.last.id - gate + 1 <= most


async def test_a_game_against_computers_tells_every_bag_in_private(evening, telegram):
    await evening.serve()
    ann = telegram.person("Ann")
    await evening.send(ann, "/start")
    await evening.press(ann, "Play now")
    (table,) = await evening.rooms.of((await evening.people.from_telegram(ann.id, "Ann", "en")).id)
    evening.code = table.code
    await evening.configure("pace", "instant")
    await play_to_the_end(ann, within=20)
    await evening.quiet()

    paragraphs = [part for message in verdicts(ann.dm) for part in message.text.split("\n\n")]
    assert (
        len(set(paragraphs))
        == len(paragraphs)
        == sum(m.record.bags for m in (await evening.state()).merchants)
    )


async def test_an_onlooker_who_guessed_right_is_named_and_an_order_joins_the_last_verdict(evening, telegram):
    await evening.game(3, {"black_market": True})
    await evening.reach("inspection")
    sheriff, (merchant, other) = await evening.cast()
    await evening.rig(other, stall=["silk"] * 3)
    for name, verb in (("Oleg", "pass"), ("Kira", "inspect")):
        onlooker = telegram.person(name)
        onlooker.join(evening.group)
        await press(evening, onlooker, button(evening, verb, merchant))
    for each in (merchant, other):
        await inspect(evening, sheriff, each)
    sent = evening.group.last.id
    await press(evening, other, "Order for silk")

    first, second = verdicts(evening.group)
    assert first.text.endswith("👀 Oleg called it." if first.text.startswith("😇") else "👀 Kira called it.")
    assert second.text.endswith("on the black market for an order worth 34.")
    assert evening.group.last.id == sent + 1, "Only the next round's board is a new message."


async def test_with_together_a_merchant_packs_in_private_and_declares_on_the_board_in_secret(evening):
    await evening.game(3, {"together": True})
    sheriff, (merchant, other) = await evening.cast()
    assert sheriff.dm.last.text.startswith("🏰 The game has begun!")
    for each in (merchant, other):
        await evening.press(each, "Keep my hand")
    assert not any(label.startswith("▾") for label in merchant.dm.last.labels)
    await evening.press(merchant, "💡")
    await press(evening, merchant, declare := button(evening, "declare"))

    assert "already declared" in await refused(evening, merchant, declare)
    assert "“" not in board_of(evening).text
    await evening.press(other, "💡")
    await evening.press(other, "Say")
    assert (await evening.state()).phase == "inspection"


async def test_in_private_the_panel_follows_a_verdict_only_while_its_owner_has_a_part(evening):
    await evening.game(4)
    await evening.reach("inspection")
    sheriff, (first, second, last) = await evening.cast()
    for reader in (first, second):
        await evening.send(reader, "/language")
        await evening.press(reader, "Русский")

    await inspect(evening, sheriff, first)
    assert (bool(first.dm.last.photo), bool(second.dm.last.buttons)) == (True, True)
    for merchant in (second, last):
        await inspect(evening, sheriff, merchant)
    assert all("Раунд 2" in reader.dm.last.text and reader.dm.last.buttons for reader in (first, second))


async def test_a_panel_that_waits_below_a_picture_comes_even_if_the_server_restarts_meanwhile(evening):
    evening.set_timing(picture_view_seconds=600)
    await evening.game(3)
    await evening.reach("inspection")
    sheriff, (merchant, reader) = await evening.cast()
    await evening.send(reader, "/language ru")
    await inspect(evening, sheriff, merchant)
    await evening.rooms.stop(evening.code)
    await evening.quiet()
    assert reader.dm.last.photo

    await evening.restart()
    await reader.dm.shows("остановлена")
