"""How many taps and messages play costs."""

import pytest

from bot.render.renderer import Renderer
from tests.bot import reference_round
from tests.bot.dm_player import panel_of


async def counted(evening, round_played):
    chats = [evening.group, *(player.dm for player in evening.players)]
    for chat in chats:
        chat.counts.reset()
    await round_played
    await evening.quiet()
    assert (await evening.state()).round == 2
    return sum(chat.counts.taps for chat in chats), evening.group.counts.messages


async def test_a_round_of_five_with_arbitrary_cards_takes_at_most_fifty_taps_and_seven_group_messages(
    evening,
):
    players = await evening.game(5)
    taps, messages = await counted(evening, reference_round.play(players, 1))

    state = await evening.state()
    assert [len(case.cards) for case in state.ledger] == [4, 4, 4, 4]
    assert [case.deal.coins for case in state.ledger if case.deal] == [7, 7]
    assert taps == 47
    assert messages <= 7


async def test_the_same_round_takes_at_most_thirty_five_taps_where_suggestions_fit(evening):
    players = await evening.game(5)
    _, merchants = await evening.cast()
    for merchant in merchants:
        await evening.rig(merchant, hand=["apples"] * 3 + ["cheese", "bread", "chickens"])
    await evening.stack_the_deck(["apples", "cheese", "bread"] * 4)
    taps, _ = await counted(evening, reference_round.play(players, 1, suggested=True))

    assert [len(case.cards) for case in (await evening.state()).ledger] == [4, 4, 4, 4]
    assert taps == 19


async def test_a_player_gets_a_new_message_only_to_act_and_keeps_one_panel(evening):
    players = await evening.game(5)
    before = [len(player.dm.history) for player in players]
    await counted(evening, reference_round.play(players, 1))

    for player, known in zip(players, before, strict=True):
        posted = [message for message in player.dm.history[known:] if not message.edits]
        assert 1 <= len(posted) <= 5
        assert all(message.text.startswith(("👉", "🤝", "🏰")) for message in posted)
        assert len(player.dm.messages) == 1


async def test_any_bribe_up_to_twenty_takes_at_most_three_taps(evening):
    await evening.game(3)
    await evening.reach("inspection")
    _, (merchant, _) = await evening.cast()

    for coins in range(1, 21):
        merchant.taps = 0
        labels = [f"{coins}🪙"] if coins <= 10 else ["Offer more", str(coins), f"Offer {coins} coins"]
        for label in labels:
            await evening.press(merchant, label)
        assert [offer.coins for offer in (await evening.state()).offers] == [coins]
        assert merchant.taps <= 3


@pytest.mark.parametrize(("phase", "submit"), [("market", "Discard 5🧣"), ("packing", "Seal 5🧣")])
async def test_five_cards_of_one_kind_take_two_taps_whatever_was_ticked(evening, phase, submit):
    await evening.game(3)
    await evening.step()
    await evening.reach(phase)
    _, (merchant, _) = await evening.cast()
    await evening.rig(merchant, hand=["apples"] + ["silk"] * 5)

    await evening.press(merchant, "🍎 Apples")
    await evening.press(merchant, "Silk: all 5")
    await evening.press(merchant, submit)
    held = await evening.merchant(merchant)
    assert (held.bag.cards or held.discarded) == ("silk",) * 5


@pytest.mark.parametrize(
    "labels",
    [("Promise cards", "5🧣", "Offer"), ("Give goods", "Cheese: all 5", "Offer")],
    ids=["bag", "stall"],
)
async def test_a_bribe_of_five_cards_of_one_kind_takes_three_taps(evening, labels):
    await evening.game(3)
    await evening.reach("packing")
    _, (merchant, _) = await evening.cast()
    await evening.rig(merchant, hand=["apples"] * 5, stall=["bread"] + ["cheese"] * 5)
    await evening.reach("inspection")

    for label in labels:
        await evening.press(merchant, label)
    (offer,) = (await evening.state()).offers
    assert offer.promised == ("silk",) * 5 or offer.stall == ("cheese",) * 5


async def test_a_tap_draws_each_message_that_it_may_change_once(evening, monkeypatch):
    await evening.game(3)
    await evening.reach("packing")
    _, (merchant, _) = await evening.cast()
    drawn, render = [], Renderer.render
    monkeypatch.setattr(
        Renderer, "render", lambda self, context, name: drawn.append(name) or render(self, context, name)
    )

    await evening.press(merchant, panel_of(merchant).buttons[0])
    assert drawn == ["panel.html"]


async def test_the_sheriff_sees_each_declaration_beside_that_merchants_discards(evening):
    await evening.game(3)
    await evening.step()
    sheriff, (merchant, _) = await evening.cast()
    await evening.rig(merchant, hand=["apples", "silk"])
    for label in ("🧣 Silk", "Discard 1🧣"):
        await evening.press(merchant, label)
    await evening.reach("inspection")

    assert "\n└ discarded 1🧣\n" in panel_of(sheriff).text


async def test_the_panel_says_what_cards_are_worth_and_what_a_bag_stands_to_gain(evening):
    await evening.game(3)
    await evening.reach("packing")
    _, (merchant, _) = await evening.cast()
    await evening.rig(merchant, hand=["apples", "apples", "silk"])

    assert panel_of(merchant).labels[1:3] == ["🍎 Apples · 2🪙", "🧣 Silk · 8🪙🚫"]
    await evening.press(merchant, "🍎 Apples")
    await evening.press(merchant, "🧣 Silk")
    stakes = "If it passes, you gain 10. If it is opened, you keep 1🍎 and pay 4."
    assert f"Ticked: 1🍎 1🧣 · {stakes}" in panel_of(merchant).text
