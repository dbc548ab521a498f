import asyncio

from msgspec.structs import asdict

from bot.render.taps import Op, Tap
from tests.bot.dm_player import move_button, panel_of


async def test_four_presses_of_inspect_and_a_repeated_update_open_the_bag_once(evening, telegram):
    await evening.game(3)
    await evening.reach("packing")
    sheriff, (merchant, _) = await evening.cast()
    await evening.rig(merchant, hand=["apples", "apples"])
    await evening.reach("inspection")

    button = panel_of(sheriff).button(f"🔍 Inspect {merchant.name}")
    taps = [sheriff.tap(button) for _ in range(4)]
    answers = await asyncio.gather(*(tap.answered() for tap in taps))
    telegram.updates.repeat(taps[0].update)
    await evening.quiet()

    assert len((await evening.state()).ledger) == 1
    assert (await evening.merchant(merchant)).coins == 54
    assert [answer.text for answer in answers] == [""] * 4


async def test_a_bystander_hammering_an_old_lobby_gets_toasts_and_the_group_gets_nothing(evening, telegram):
    ann, *_ = await evening.lobby(3)
    start, add = evening.group.button("Start"), evening.group.button("Add a computer")
    await evening.press(ann, start)
    (zed := telegram.person("Zed")).join(evening.group)
    await evening.quiet()
    before = len(evening.group.log), (await evening.room()).version

    answers = [await zed.press(button) for button in (start, add) * 15]
    await evening.quiet()
    assert all(answer.text for answer in answers)
    assert (len(evening.group.log), (await evening.room()).version) == before


async def test_a_button_of_an_earlier_round_or_game_is_refused_and_the_panel_comes_back(evening):
    ann, *_ = await evening.game(3)
    await evening.reach("inspection")
    sheriff, (merchant, _) = await evening.cast()
    old = panel_of(sheriff).button(f"🔍 Inspect {merchant.name}")
    played = move_button(sheriff, "pass")

    async def refused(button):
        version, panel = (await evening.room()).version, panel_of(sheriff)
        assert "no longer on offer" in (await evening.press(sheriff, button)).text
        assert (await evening.room()).version == version
        assert panel_of(sheriff).id > panel.id
        assert panel_of(sheriff).text == panel.text

    await evening.press(sheriff, played)
    await evening.reach("market")
    await evening.reach("packing")
    await refused(old)
    await refused(played)
    await evening.hurry_to_the_end()
    await evening.press(ann, "Rematch")
    await evening.reach("inspection")
    await refused(old)


async def test_an_offer_that_drops_while_the_sheriff_accepts_moves_nothing(evening):
    await evening.game(3)
    await evening.reach("inspection")
    sheriff, (merchant, _) = await evening.cast()
    await evening.press(merchant, "10🪙")
    accept = panel_of(sheriff).button("10🪙")
    await evening.press(merchant, "1🪙")

    assert (await evening.press(sheriff, accept)).text
    assert not (await evening.state()).ledger
    assert panel_of(sheriff).button(f"Pass {merchant.name} for 1🪙")


async def test_quick_taps_on_a_keyboard_that_has_not_caught_up_all_count(evening, telegram):
    await evening.game(3)
    await evening.reach("packing")
    _, (merchant, _) = await evening.cast()
    await evening.rig(merchant, hand=["apples"] * 4 + ["silk", "mead"])

    panel = panel_of(merchant)
    apple, _, third, _, mead, _ = panel.buttons[:6]
    with telegram.faults.slow(merchant.dm):
        for button in (apple, third, third, mead, panel.button("Pack the bag")):
            await merchant.press(button)
    assert (await evening.merchant(merchant)).bag.cards == ("apples", "apples", "mead")


async def test_too_many_or_too_few_cards_are_explained(evening):
    await evening.game(3)
    await evening.reach("packing")
    _, (merchant, _) = await evening.cast()

    assert "at least 1" in (await evening.press(merchant, "Pack the bag")).text
    answers = [await evening.press(merchant, card) for card in panel_of(merchant).buttons[:6]]
    assert [answer.text for answer in answers] == [""] * 5 + ["No more than 5. Untick one first."]
    await evening.press(merchant, "✓")
    assert sum(label.startswith("✓") for label in panel_of(merchant).labels) == 4


async def test_every_term_of_a_deal_can_be_set_with_buttons(evening):
    await evening.game(4)
    await evening.reach("packing")
    sheriff, (merchant, rival, _) = await evening.cast()
    await evening.rig(merchant, hand=["apples"] * 3, stall=["cheese", "mead"])
    await evening.reach("inspection")

    steps = [
        "Offer more",
        "Next",
        "27",
        "From your stall",
        "Mead",
        "Promised",
        "Silk",
        "×2",
        "Demand",
        rival.name,
    ]
    for label in steps:
        await evening.press(merchant, label)
    await evening.press(merchant, f"Offer 27🪙 1🍯 💼(2🧣) + 🔍{rival.name}")
    (offer,) = (await evening.state()).offers
    assert (offer.coins, offer.stall, offer.promised) == (27, ("mead",), ("silk", "silk"))
    assert evening.players[offer.inspect] is rival
    assert panel_of(sheriff).labels[0] == f"🤝 Pass {merchant.name} for 27🪙 1🍯 💼(2🧣) + 🔍{rival.name}"
    assert "1 contraband from the stall + 2 contraband from the bag" in evening.group.last.text


async def test_a_price_is_named_by_typing_and_met_in_one_tap(evening):
    await evening.game(3)
    await evening.reach("inspection")
    sheriff, (merchant, _) = await evening.cast()

    await evening.press(sheriff, f"Ask {merchant.name} to pay")
    await evening.send(sheriff, "99")
    assert sheriff.dm.find("from 1 to 50")
    await evening.send(sheriff, " 33 ")
    await evening.press(merchant, "Agree to 33 coins")
    await evening.press(sheriff, "33🪙")
    assert (await evening.merchant(sheriff)).coins == 83


async def test_a_fine_beyond_the_purse_is_paid_in_goods_by_button(evening):
    await evening.game(3)
    await evening.reach("packing")
    sheriff, (merchant, _) = await evening.cast()
    await evening.rig(merchant, hand=["silk"], stall=["apples", "cheese", "chickens"], coins=1)
    await evening.reach("inspection")

    await evening.press(sheriff, f"🔍 Inspect {merchant.name}")
    assert "🧀 · This pays the debt exactly." in panel_of(merchant).text
    await evening.press(merchant, "🧀")
    assert (await evening.merchant(sheriff)).stall == ("cheese",)


async def test_a_waiting_merchant_preselects_and_is_not_called_when_the_turn_comes(evening):
    await evening.game(3)
    sheriff, (first, second) = await evening.cast()
    await evening.press(sheriff, f"{first.name} starts")

    await evening.press(second, panel_of(second).buttons[0])
    await evening.press(second, "Discard 1")
    assert "Chosen for your turn: Discard 1" in panel_of(second).text
    await evening.press(second, "Cancel")
    await evening.press(second, "Keep my hand")
    await evening.press(first, "Keep my hand")
    assert (await evening.state()).phase == "packing"
    assert (await evening.merchant(second)).discarded == ()


async def test_forged_buttons_change_nothing(evening, telegram):
    await evening.game(3)
    await evening.reach("packing")
    _, (merchant, _) = await evening.cast()
    zed = telegram.person("Zed")
    elsewhere = telegram.group("Elsewhere", zed)
    await evening.send(zed, "/start")
    before = await evening.room()
    key, code = Tap.unpack(panel_of(merchant).buttons[0].data).key, evening.code

    forged = ["n", "n:p", "n:?:::0::0", f"n:t:{code}:{key}:x::0", "n:p:NOROOM:k:0::0", "n:1::chess:0::0"]
    forged += [Tap(op=op, room=code, key=key, field=9, mark="0", number=-1).pack() for op in Op]
    for data in forged:
        await merchant.forge(data, panel_of(merchant))
        await zed.forge(data, zed.dm.last)
        await zed.forge(data, elsewhere.history[0])
    for op in (Op.STOP, Op.PEEK):
        assert "closed" in (await zed.forge(Tap(op=op, room=code, key="1").pack(), elsewhere.history[0])).text
    await evening.quiet()
    assert asdict(await evening.room()) == asdict(before)


async def test_promising_royal_goods_fits_a_phone_and_the_text_names_each_picture(evening):
    await evening.game(4, {"royal": True})
    await evening.reach("inspection")
    _, (merchant, *_) = await evening.cast()
    for label in ("Promise cards", "👑🔵", "×1"):
        await evening.press(merchant, label)
    assert len(panel_of(merchant).keyboard) <= 10
    assert "👑🔵 Blue cheese" in panel_of(merchant).text
    await evening.press(merchant, "Offer")
    assert [offer.promised for offer in (await evening.state()).offers] == [("blue_cheese",)]
