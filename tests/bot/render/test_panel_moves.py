"""What a Sheriff player reads and does in the private chat."""

import pytest

from tests.bot.dm_player import move_button, panel_of


async def at_the_gate(evening, players=3, **holding):
    await evening.game(players)
    await evening.reach("packing")
    sheriff, merchants = await evening.cast()
    await evening.rig(merchants[0], **{"hand": ["apples"] * 3} | holding)
    await evening.reach("inspection")
    return sheriff, *merchants


async def press_all(evening, player, *labels):
    for label in labels:
        await evening.press(player, label)


async def test_the_sheriff_reads_the_offer_first_and_rejects_it(evening):
    sheriff, merchant, _ = await at_the_gate(evening)
    await evening.press(merchant, "3🪙")
    assert "offers 3 coins" in panel_of(sheriff).text[:40]
    assert "“3 apples”. If true, opening costs you 6." in panel_of(sheriff).text

    await evening.press(sheriff, f"🙅 Reject {merchant.name}’s 3🪙")
    assert (await evening.state()).offers == ()
    assert "turned down" in panel_of(merchant).text[:40]


async def test_a_price_with_goods_is_named_and_met(evening):
    sheriff, merchant, _ = await at_the_gate(evening, stall=["cheese", "cheese"])
    await press_all(evening, sheriff, f"Ask {merchant.name} to pay", "2", "From their stall", "Cheese")
    await evening.press(sheriff, f"Ask {merchant.name} for 2 coins and 1 cheese")
    assert "2 coins" in panel_of(merchant).text[:40]
    assert "At that price you gain 1." in panel_of(merchant).text

    await evening.press(merchant, "Agree to 2 coins and 1 cheese")
    await evening.press(sheriff, f"Pass {merchant.name} for 2🪙 1🧀")
    paid = await evening.merchant(sheriff)
    assert (paid.coins, paid.stall) == (52, ("cheese",))


async def test_a_typed_sum_is_the_price_unless_goods_are_ticked(evening):
    sheriff, merchant, _ = await at_the_gate(evening, stall=["cheese"])
    ask = f"Ask {merchant.name} to pay"
    await evening.press(sheriff, ask)
    await evening.send(sheriff, "9")
    assert panel_of(merchant).button("Agree to 9 coins")

    await press_all(evening, sheriff, ask, "From their stall", "Cheese", "Coins")
    await evening.send(sheriff, "4")
    assert panel_of(merchant).button("Agree to 9 coins")
    assert panel_of(sheriff).button("for 4 coins and 1 cheese")


async def test_a_favour_is_promised_in_words_and_shown_to_whoever_owes_it(evening):
    sheriff, *merchants = await at_the_gate(evening)
    merchant = evening.players[(evening.players.index(sheriff) + 1) % 3]
    other = next(each for each in merchants if each is not merchant)
    await press_all(evening, merchant, "Promise a favour", "Promise it")
    assert "You are the sheriff in round 2." in panel_of(merchant).text
    await evening.press(merchant, "Offer a favour")
    assert "a favour (a free pass later)" in panel_of(sheriff).text

    await press_all(evening, sheriff, "🤝", f"Pass {other.name}")
    await evening.reach("inspection")
    assert "you promised to let this one through for free" in panel_of(merchant).text


async def test_a_rival_reads_the_full_terms_and_the_bidding_one_tap_away(evening):
    sheriff, merchant, rival = await at_the_gate(evening, stall=["silk"])
    await evening.press(merchant, "2🪙")
    await evening.press(sheriff, move_button(sheriff, "reject"))
    await press_all(evening, merchant, "Give goods", "Silk", "Offer 1 silk")
    assert "1 silk from the stall" in panel_of(rival).text

    await evening.press(rival, "Read the offers")
    steps = [line for line in panel_of(rival).text.splitlines() if line.startswith("•")]
    assert steps == [
        f"• {merchant.name} offers 2 coins",
        f"• {sheriff.name} turns down 2 coins",
        f"• {merchant.name} offers 1 silk from the stall",
    ]


async def test_the_whole_table_is_one_tap_away_and_ticks_outlast_the_look(evening):
    await evening.game(3)
    await evening.reach("packing")
    _, (merchant, rival) = await evening.cast()
    await evening.rig(merchant, hand=["apples", "silk"])
    await evening.rig(rival, coins=37)
    await evening.press(merchant, "Silk")
    assert "37🪙" not in panel_of(merchant).text

    await evening.press(merchant, "Show the table")
    assert "37🪙" in panel_of(merchant).text
    await evening.press(merchant, "Back")
    assert panel_of(merchant).button("Seal 1🧣")


@pytest.mark.parametrize(("language", "shown"), [("en", False), ("ru", True)])
async def test_a_player_who_cannot_read_the_group_is_shown_the_stalls(evening, language, shown):
    await evening.game(3)
    await evening.reach("packing")
    _, (merchant, rival) = await evening.cast()
    await evening.rig(rival, coins=37)
    await evening.send(merchant, "/language")
    await evening.press(merchant, {"en": "English", "ru": "Русский"}[language])
    await evening.send(merchant, "/hand")
    assert (f"{rival.name}: 37🪙" in panel_of(merchant).text) is shown
