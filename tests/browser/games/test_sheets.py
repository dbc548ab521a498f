"""The game goes on behind an open sheet, and the sheets for deals keep up with it."""

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from tests.browser.rigging import bring_to_the_gate, deal, rewrite, roles, seat_of, stop_time
from tests.browser.tapping import tap
from tests.browser.tour import BAGS

pytestmark = pytest.mark.browser


async def at_the_gate(site, players=3, **options):
    table = await site.table().start(players, seconds=0, **options)
    officers, merchants = await roles(table)
    await bring_to_the_gate(table, *BAGS[: len(merchants)])
    return table, officers, merchants, [await seat_of(table, name) for name in merchants]


async def test_news_comes_through_the_rules_which_match_the_table_and_keep_their_place(site):
    table, (sheriff,), (name, _), (bag, _) = await at_the_gate(site, hand=7, black_market=True)
    page = await site.page_of(table, name, reduced_motion="reduce")
    address, rules = page.url, page.frame_locator("#reading iframe")

    async def open_rules():
        await tap(page.locator("[data-open=menu-sheet]"))
        await tap(page.get_by_role("link", name="Rules"))
        await expect(rules.get_by_text("50 coins and 7 cards")).to_be_attached()

    await open_rules()
    await expect(rules.locator("section:last-child h3")).to_have_text(["Black market"])
    await expect(rules.get_by_role("heading", name="Six players")).to_have_count(0)
    await rules.locator("html").evaluate("() => scrollTo(0, 900)")
    await stop_time(page)
    await table.do(sheriff, "ask", {"bag": bag}, coins=7)
    await expect(page.locator("dialog[open] > #toast")).to_contain_text("names a price")
    await table.do(sheriff, "inspect", {"bag": bag})
    await expect(page.locator("dialog[open] > #toast")).to_contain_text("Caught!")
    await expect(page.locator("dialog[open] > #announcer").get_by_text("Caught!")).to_be_visible()

    await page.evaluate("history.back()")
    await expect(page.locator("dialog[open]")).to_have_count(0)
    assert page.url == address
    await open_rules()
    assert await rules.locator("html").evaluate("() => scrollY") == 900


async def test_back_leaves_the_page_in_one_press_once_its_sheet_is_closed(site):
    page = await site.page_of(table := await site.table().start(3), "Ann")
    await page.goto("/rules")
    await page.goto(f"/r/{table.code}")
    await tap(page.locator("[data-open=menu-sheet]"))
    await page.keyboard.press("Escape")
    await page.evaluate("history.back()")
    await expect(page).to_have_url("/rules")


@pytest.mark.smoke
async def test_the_deal_sheet_keeps_the_offer_explains_a_bad_sum_and_outlasts_a_rivals_debt(site):
    table, (sheriff,), (debtor, name), (debtors_bag, bag) = await at_the_gate(site)
    await deal(table, debtor, coins=0, stall="6 apples, 3 chickens")
    await table.do(name, "offer_pass", coins=4, bag=["silk"])
    page = await site.page_of(table, name, reduced_motion="reduce")
    sheet = page.locator("#deal-sheet")
    coins, send = sheet.locator("[name=coins]"), sheet.locator("footer button")

    await tap(page.locator("[data-open=deal-sheet]"))
    await expect(sheet.locator("output")).to_contain_text("4 coins + 1 silk from the bag")
    for typed, why in (("99", "only 50 coins"), ("-1", "from 0 to 50"), ("2.5", "whole number")):
        await coins.fill(typed)
        await expect(sheet.locator("output")).to_contain_text(why)
        await expect(send).to_be_disabled()

    await coins.fill("9")
    await table.do(sheriff, "inspect", {"bag": debtors_bag})
    await expect(sheet.locator(".held")).to_contain_text("is paying a fine")
    await expect(send).to_be_disabled()
    for _ in range(2):
        await table.do(debtor, "pay", card=["chickens"])
    await tap(send)
    await expect(sheet).to_be_hidden()
    assert (await table.screen(name)).view.plea(bag).coins == 9

    await table.do(sheriff, "ask", {"bag": bag}, coins=12)
    await table.do(name, "meet")
    await expect(coins).to_have_value("12")


async def test_a_sheriff_asks_any_sum_keeps_the_focus_and_sees_what_was_paid_and_the_last_proof(site):
    table, (sheriff,), (first, last), (bag, _) = await at_the_gate(site)
    await deal(table, first, coins=77, stall="gouda")
    page = await site.page_of(table, sheriff)
    await tap(page.get_by_role("button", name="Another sum").first)
    await tap(page.get_by_role("button", name="77", exact=True))
    await expect(page.locator("dialog[open]")).to_have_count(0)
    assert (await table.screen()).view.merchants[bag].asked == 77

    await deal(table, first, coins=3, stall="")
    await stop_time(page)
    await page.get_by_role("button", name=f"Inspect: {first}").focus()
    await table.do(sheriff, "inspect", {"bag": bag})
    await expect(page.locator(".scene .outcome")).to_contain_text("Fine: 2×4 = 8")
    await expect(page.locator(".scene .outcome")).to_contain_text("3 coins and 2 cheeses")
    await expect(page.locator("#dock")).to_be_focused()

    await rewrite(table, lambda change: change.set(state=replace(change.room.state, rounds=1)))
    await table.do(last, "offer_pass", bag=["silk"])
    await table.do(sheriff, "accept")
    await expect(page.locator(".scores")).to_be_attached()
    await expect(page.locator(".proof")).to_contain_text("A false promise")
    await expect(page.locator(".scores").get_by_role("img", name="4 apples")).to_be_attached()


async def test_a_deputy_on_a_phone_sees_the_partners_vote_and_why_the_bag_still_waits(site):
    table, (deputy, partner), (name, *_), (bag, *_) = await at_the_gate(site, 6, royal=True)
    await table.do(name, "offer_pass", coins=3)
    await table.do(partner, "accept")
    await table.do(deputy, "pass", {"bag": bag})
    page = await site.page_of(table, deputy)
    await expect(page.locator(".bid .seconded")).to_contain_text(partner)
    await expect(page.locator(".prompt")).to_contain_text("on different terms")
    await expect(page.locator("[data-region=prompt]")).to_have_css("clip-path", "none")


async def test_picking_cards_explains_each_kind_once(site):
    table = await site.table().start(3, seconds=0)
    name, *_ = await table.reach("pack")
    await deal(table, name, hand="2 apples, silk")
    page = await site.page_of(table, name)
    await stop_time(page)
    cards = page.locator("form.pack .card input")
    for place, told in ((0, "Apples"), (2, "Silk"), (1, "Silk")):
        await cards.nth(place).evaluate("box => { sessionStorage.press = ''; box.click(); }")
        await expect(page.locator("#toast")).to_contain_text(told)


async def test_a_tap_on_a_card_says_what_it_is_and_counts_as(site):
    table = await site.table().start(3, seconds=0, royal=True)
    (sheriff,), _ = await roles(table)
    await deal(table, sheriff, hand="gouda", stall="silk")
    page = await site.page_of(table, sheriff)
    await tap(page.locator(".hand .card"))
    await expect(page.locator("#toast")).to_contain_text("Gouda, royal contraband")
    await expect(page.locator("#toast")).to_contain_text("counts as 2 cheeses")
    await tap(page.locator(".stash .heap > span"))
    await expect(page.locator("#toast")).to_contain_text("Silk, contraband")
