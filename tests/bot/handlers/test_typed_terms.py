"""Haggling in words, in the group and in private."""

import pytest
from msgspec.structs import replace

from tests.bot.dm_player import move_button, panel_of


@pytest.fixture
async def gate(evening):
    """The sheriff and two merchants at the gate. The first has 20 coins, a cheese and a pepper.

    The timer is off, so that a test can skip time without ending the inspection.
    """
    await evening.game(3, {"seconds": 0})
    await evening.reach("inspection")
    sheriff, merchants = await evening.cast()
    await evening.rig(merchants[0], coins=20, stall=["cheese", "pepper"])
    return sheriff, *merchants


def board_of(evening):
    return next(each for each in reversed(evening.group.messages) if each.from_bot and each.buttons)


async def offers(evening):
    return [(offer.coins, offer.stall, offer.promised) for offer in (await evening.state()).offers]


async def sent(evening, message):
    await evening.quiet()
    return message


async def answers(evening, place, act):
    """The bot's new messages without buttons that follow an act."""
    before = len(place.chat.by_id)
    act()
    await evening.quiet()
    new = [each for each in place.chat.by_id.values() if each.id > before]
    return [each.text for each in new if each.from_bot and not each.buttons]


async def test_a_command_a_reply_and_a_private_message_each_make_the_offer(evening, gate):
    _, merchant, _ = gate
    group = evening.group

    command = await sent(evening, merchant.command("bribe 5 + cheese", group))
    await group.until(lambda: command.reaction == "👌")
    assert await offers(evening) == [(5, ("cheese",), ())]

    reply = await sent(evening, merchant.reply(board_of(evening), "6 монет и курицу"))
    await group.until(lambda: reply.reaction == "👌")
    assert await offers(evening) == [(6, (), ("chickens",))]

    await evening.send(merchant, "/Bribe семь")
    assert await offers(evening) == [(7, (), ())]
    await evening.send(merchant, "8")
    assert await offers(evening) == [(8, (), ())]
    assert merchant.dm.last is panel_of(merchant)
    assert (await evening.room()).chat == ()


async def test_the_offer_stands_in_a_group_that_forbids_reactions(evening, gate):
    evening.group.forbidden.add("reactions")
    await evening.send(gate[1], "/bribe 5", evening.group)
    assert await offers(evening) == [(5, (), ())]


async def test_the_sheriff_names_a_price_by_name_username_mention_or_reply(evening, gate):
    sheriff, merchant, _ = gate
    group, prices = evening.group, []
    merchant.profile["username"] = "Far_Away"

    async def note():
        await evening.quiet()
        prices.append((await evening.merchant(merchant)).bag.asked)

    sheriff.reply(board_of(evening), f"8 {merchant.name}")
    await note()
    sheriff.reply(board_of(evening), "7 @far_away")
    await note()
    sheriff.reply(merchant.send("too dear", group), f"/bribe@{evening.telegram.username} 6")
    await note()
    mention = {"type": "text_mention", "offset": 9, "length": 6, "user": merchant.wire()}
    typed = sheriff.send("", group).wire() | {"text": "/bribe 5 Cousin", "entities": [mention]}
    evening.telegram.updates.push("message", typed)
    await note()
    assert prices == [8, 7, 6, 5]


async def test_a_sum_that_an_editor_asks_for_names_the_price(evening, gate):
    sheriff, merchant, _ = gate
    await evening.press(sheriff, move_button(sheriff, "ask", evening.players.index(merchant)))
    await evening.send(sheriff, "восемь монет")
    assert (await evening.merchant(merchant)).bag.asked == 8


async def test_talk_goes_to_the_table_and_a_muted_player_can_haggle_but_not_talk(evening, gate):
    merchant = next(each for each in gate[1:] if each is not evening.players[0])
    await sent(evening, merchant.reply(board_of(evening), "5?"))
    assert ([line.text for line in (await evening.room()).chat], await offers(evening)) == (["5?"], [])

    room = await evening.room()
    await evening.as_host(
        "mute", {"member": [room.members[room.seats[evening.players.index(merchant)].person].number]}
    )
    await sent(evening, merchant.reply(board_of(evening), "5"))
    assert await offers(evening) == [(5, (), ())]
    told = await answers(evening, evening.group, lambda: merchant.reply(board_of(evening), "5 is plenty"))
    assert told == ["The host has muted you."]


async def test_a_refusal_names_its_cause_and_its_player_in_the_language_of_the_chat(evening, gate):
    _, merchant, _ = gate
    group = evening.group
    await evening.send(merchant, "/language ru")

    assert await answers(evening, group, lambda: merchant.command("bribe 21", group)) == [
        f"🤷 {merchant.name} · You don’t have that many coins: your purse holds 20."
    ]
    assert await answers(evening, merchant.dm, lambda: merchant.send("21")) == [
        "Столько монет у вас нет: в кошельке 20."
    ]
    [told] = await answers(evening, group, lambda: merchant.command("bribe 5 + <b>", group))
    assert "I don’t know “<”" in told
    await evening.as_host("pause")
    [told] = await answers(evening, group, lambda: merchant.reply(board_of(evening), "5"))
    assert "paused" in told
    assert await offers(evening) == []


async def test_whoever_cannot_haggle_is_told_why(evening):
    ann, bob, _ = await evening.gather(3)
    group, onlooker = evening.group, evening.telegram.person("Zed")
    onlooker.join(group)

    async def told(player, line, place=group):
        [text] = await answers(evening, place, lambda: player.command(line, place))
        return text

    assert "5 + 2 cheese" in await told(ann, "bribe")
    assert "/new" in await told(ann, "bribe 5")
    await evening.lobby()
    assert "No game is being played" in await told(ann, "bribe 5")
    await evening.press(ann, "▶️", group)
    assert "when the bags are at the gate" in await told(ann, "bribe 5")
    assert "You have no seat" in await told(onlooker, "bribe 5")
    group.anonymous.add(bob.id)
    assert "anonymous" in await told(bob, "bribe 5")
    await evening.send(onlooker, "/gnomes")
    assert await told(onlooker, "bribe 5", onlooker.dm) == "There are no bribes in this game."


async def test_an_edit_corrects_terms_and_nothing_else_acts_twice(evening, gate):
    _, merchant, _ = gate
    group, made = evening.group, []

    async def note():
        await evening.quiet()
        state = await evening.state()
        made.append((state.offers_made, *(offer.coins for offer in state.offers)))

    message = merchant.command("brib 5", group)
    for text in ("/bribe 5 + chese", "/bribe 5", None, "/bribe 6", "/bribe 5"):
        merchant.edit(message, text and text.replace("/bribe", f"/bribe@{evening.telegram.username}"))
        await note()
    assert made == [(0,), (1, 5), (1, 5), (2, 6), (3, 5)]

    reply, talk = merchant.reply(board_of(evening), "7"), merchant.reply(board_of(evening), "9?")
    merchant.edit(reply, "8")
    merchant.edit(talk, "9")
    await note()
    assert made[-1] == (5, 8)

    evening.clock.skip(200)
    assert await answers(evening, group, lambda: merchant.edit(reply)) == []
    [told] = await answers(evening, group, lambda: merchant.edit(reply, "3"))
    assert "late" in told


async def test_terms_that_come_again_after_a_restart_or_come_late_do_not_act(evening, gate):
    _, merchant, _ = gate
    updates = evening.telegram.updates
    await evening.send(merchant, "/bribe 5", evening.group)
    first = updates.last
    await evening.send(merchant, "6")
    second = updates.last
    await evening.send(merchant, "7")
    await evening.restart()
    for update in (first, second):
        updates.push("message", update.payload)
    await evening.quiet()
    assert await offers(evening) == [(7, (), ())]

    updates.date = lambda: evening.clock() - 200
    merchant.command("bribe 8", evening.group)
    updates.date = evening.clock
    await evening.quiet()
    assert await offers(evening) == [(7, (), ())]
    assert evening.group.find("reached me late")


async def test_contraband_named_in_the_group_is_offered_with_one_tap_in_private(evening, gate):
    _, merchant, _ = gate
    message = await sent(evening, merchant.command("bribe 3 + pepper + silk", evening.group))
    await evening.group.until(lambda: message.reaction == "🙊")
    assert await offers(evening) == []
    assert evening.group.last.id < message.id

    await evening.send(merchant, "четыре монеты")
    assert await offers(evening) == []
    await evening.press(
        merchant, next(each for each in panel_of(merchant).buttons if (each.data or "").startswith("n:d"))
    )
    assert await offers(evening) == [(4, ("pepper",), ("silk",))]


@pytest.mark.parametrize("reachable", [True, False])
async def test_the_group_gets_the_same_bytes_whatever_cards_are_hidden(evening, gate, reachable):
    sheriff, merchant, _ = gate
    group, start = evening.group, await evening.room()
    if not reachable:
        merchant.block()
    lines = [
        *((merchant, text) for text in ("silk", "2 pepper", "silk from the stall", "9 silk", "silk to open")),
        *((merchant, text) for text in ("99 + silk", "chicken from the stall", "2 + apple")),
        (sheriff, f"silk {merchant.name}"),
        (sheriff, f"chicken {merchant.name}"),
    ]

    async def group_gets(hidden, inside):
        await evening.rooms.live[evening.code].change(
            lambda change: change.set(state=start.state, played=start.played)
        )
        bag = (await evening.merchant(merchant)).bag
        await evening.rig(
            merchant, stall=["cheese", hidden], bag=replace(bag, cards=(inside,) * len(bag.cards))
        )
        seen = []
        for player, text in lines:
            before = len(group.log)
            message = await sent(evening, player.command(f"bribe {text}", group))
            await group.until(lambda typed=message: typed.reaction or group.last.id > typed.id)
            calls = [(what, m.html, m.keyboard, m.silent) for what, m in group.log[before:] if m.from_bot]
            seen.append((message.reaction, calls))
        return seen

    first = await group_gets("silk", "apples")
    assert all(reaction or calls for reaction, calls in first)
    assert await group_gets("pepper", "silk") == first
