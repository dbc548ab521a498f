import re

import pytest
from playwright.async_api import expect

from tests.browser.rigging import bring_to_the_gate, deal, roles, seat_of
from tests.support.waiting import until

pytestmark = pytest.mark.browser


async def test_after_two_minutes_offline_a_phone_with_a_fast_clock_shows_the_table_and_the_right_time(site):
    table = await site.table().start(3, seconds=300)
    waiting, packer = await table.reach("pack")
    page = await site.device(token=await table.people.issue_token(table.ids[waiting]))
    await page.clock.set_fixed_time(site.clock() + 300)
    await page.goto(f"/r/{table.code}")
    await expect(page.get_by_role("timer")).to_have_text(re.compile(r"5:00|4:[2-5]\d"))
    await page.evaluate("window.neverReloaded = true")

    await page.context.set_offline(True)
    await expect(page.get_by_text("No connection")).to_be_visible()
    site.clock.skip(120)
    await table.do(packer, "pack", cards=(await table.screen(packer)).view.own.hand[:1])
    await page.context.set_offline(False)

    await expect(page.locator(f"#stall-{await seat_of(table, packer)}")).to_contain_text("Sealed")
    await expect(page.get_by_text("No connection")).to_be_hidden()
    minutes, seconds = map(int, (await page.get_by_role("timer").inner_text()).split(":"))
    assert minutes * 60 + seconds == pytest.approx((await table.room()).deadline - site.clock(), abs=10)
    assert await page.evaluate("window.neverReloaded")


async def test_a_socket_that_dies_without_a_word_is_noticed_and_replaced(site):
    table = await site.table().open(2)
    page = await site.device(token=await table.people.issue_token(table.ids["Ann"]))
    await page.clock.install()
    await page.goto(f"/r/{table.code}")
    await expect(page.locator(".seat .name")).to_have_count(2)
    [viewer] = site.viewers(table)

    async def say_nothing(_frame):
        pass

    viewer.send = say_nothing
    await table.join("Cy")
    await page.clock.run_for(30_000)
    await expect(page.locator(".seat .name")).to_have_count(3)


@pytest.mark.smoke
async def test_ticked_cards_and_the_focus_outlive_other_peoples_moves(site):
    table = await site.table().start(4, seconds=0)
    me, *others = await table.reach("pack")
    page = await site.page_of(table, me)
    boxes = await page.get_by_role("checkbox").all()
    for box in boxes[:3]:
        await box.check()
    for name in others:
        await table.do(name, "pack", cards=(await table.screen(name)).view.own.hand[:2])
        await table.do(name, "say", text="hurry up")
    await expect(page.locator(".stall").get_by_text("Sealed")).to_have_count(2)
    assert [await box.is_checked() for box in boxes] == [True] * 3 + [False] * 3
    await expect(boxes[2]).to_be_focused()


async def test_a_half_typed_bribe_outlives_other_peoples_moves_even_as_its_form_shrinks(site):
    table = await site.table().start(4, seconds=0)
    (sheriff,), (me, second, third) = await roles(table)
    await bring_to_the_gate(table, ("silk", "apples"), ("cheese", "cheese"), ("bread", "bread"))
    page = await site.page_of(table, me)
    await page.get_by_role("button", name="Deal…").click()
    await page.get_by_role("checkbox", name=third).check()
    coins = page.get_by_role("spinbutton", name="Coins")
    await coins.click()
    await page.keyboard.type("1")

    await table.do(third, "offer_pass", coins=3)
    await table.do(sheriff, "ask", {"bag": await seat_of(table, me)}, coins=9)
    await table.do(sheriff, "pass", {"bag": await seat_of(table, second)})
    await expect(page.get_by_role("checkbox", name=second)).to_have_count(0)

    await expect(coins).to_be_focused()
    await page.keyboard.type("2")
    await page.keyboard.press("Enter")
    await expect(page.locator("dialog[open]")).to_have_count(0)
    offer = (await table.screen(me)).view.plea(await seat_of(table, me))
    assert (offer.coins, offer.inspect) == (12, await seat_of(table, third))


async def test_ticked_cards_are_still_ticked_after_a_pause(site):
    table = await site.table().start(3, seconds=0)
    name, _ = await table.reach("pack")
    await deal(table, name, hand="apples, silk")
    page = await site.page_of(table, name)
    await page.get_by_role("checkbox", name="Silk").check()
    await table.do("Ann", "pause")
    await expect(page.get_by_role("checkbox")).to_have_count(0)
    await table.do("Ann", "resume")
    await expect(page.get_by_role("checkbox", name="Silk")).to_be_checked()
    await expect(page.locator("output")).to_contain_text("+8 if passed")


async def test_a_sixth_card_cannot_be_ticked(site):
    table = await site.table().start(3, seconds=0)
    name, _ = await table.reach("pack")
    page = await site.page_of(table, name)
    await expect(page.get_by_role("button", name="Seal the bag")).to_be_disabled()
    for box in await page.get_by_role("checkbox").all():
        await box.click()
    await expect(page.get_by_role("checkbox", checked=True)).to_have_count(5)
    await expect(page.get_by_role("alert")).to_have_text("At most 5.")


@pytest.mark.smoke
async def test_whoever_loses_their_seat_loses_the_hand_at_once(site):
    table = await site.table().start(3, seconds=0)
    await deal(table, "Bo", hand="6 silk")
    await table.join("Di")
    old, new = await site.page_of(table, "Bo"), await site.page_of(table, "Di")
    await expect(old.locator(".dock .card")).to_have_count(6)
    await table.do("Bo", "leave")
    await new.get_by_role("button", name="Take a seat").click()
    await until(lambda: table.who_may("approve"))
    await table.do("Ann", "approve", seat=[1])
    await expect(new.locator(".seat-note")).to_be_visible()
    await expect(new.locator(".dock .card")).to_have_count(0)
    await expect(old.locator(".card")).to_have_count(0)
