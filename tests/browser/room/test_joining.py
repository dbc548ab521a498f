import re

import pytest
from playwright.async_api import expect

from tests.browser.presses import pause_between_presses

pytestmark = pytest.mark.browser


async def name_oneself(page, name):
    await page.get_by_role("textbox", name="What shall we call you?").fill(name)
    await page.keyboard.press("Enter")


@pytest.mark.smoke
async def test_play_now_asks_for_a_name_and_deals_a_game_against_computers_explained_once(site):
    page = await site.device(newcomer=True)
    await page.goto("/")
    await page.get_by_role("button", name="Play now").first.click()
    await name_oneself(page, "Ann")
    await page.get_by_role("dialog", name="How to play").get_by_role("button", name="Got it").click()
    await expect(page.locator(".bar h1")).to_contain_text("Round 1 of 3")
    await expect(page.get_by_role("img", name="computer player")).to_have_count(2)
    await page.reload()
    await expect(page.locator(".stall.own")).to_contain_text("Ann")
    await expect(page.get_by_role("dialog", name="How to play")).to_be_hidden()


async def test_a_friend_joins_a_new_table_by_pasting_its_link(site):
    host = await site.device(permissions=["clipboard-read", "clipboard-write"])
    await host.goto("/")
    await host.get_by_role("button", name="Make a table").first.click()
    await name_oneself(host, "Ann")
    await host.locator(".invitation").get_by_role("button", name="Link").click()
    await expect(host.get_by_role("alert")).to_have_text("Link copied")
    link = await host.evaluate("navigator.clipboard.readText()")

    friend = await site.device()
    await friend.goto("/")
    await friend.get_by_label("Have a code or a link?").fill(f"come to {link} tonight")
    await friend.get_by_role("button", name="Join").click()
    await name_oneself(friend, "Bo")
    await expect(host.locator(".seat .name")).to_have_text(["Ann", "Bo"])
    await expect(friend.locator(".seat .name")).to_have_count(2)

    await friend.goto("/")
    await friend.get_by_role("link", name=re.compile("Ann, Bo")).click()
    await expect(friend.locator(".seat .name")).to_have_text(["Ann", "Bo"])


async def test_a_blank_name_and_a_wrong_code_are_explained(site):
    page = await site.device()
    await page.goto("/")
    await page.get_by_label("Have a code or a link?").fill("nope")
    await page.keyboard.press("Enter")
    await name_oneself(page, "   ")
    await expect(page.get_by_text("Type a name that the others can see.")).to_be_visible()
    await name_oneself(page, "Ann")
    await expect(page.get_by_role("alert")).to_contain_text("There is no table with that code")


async def test_a_guest_who_comes_to_a_full_table_watches(site):
    table = await site.table().open(6)
    page = await site.device()
    await page.goto(f"/r/{table.code}")
    await name_oneself(page, "Gil")
    await expect(page.get_by_role("alert")).to_contain_text("All 6 seats are taken")
    await expect(page.get_by_text("You are watching.")).to_be_visible()


async def test_a_chosen_language_follows_the_player_to_the_front_page(site):
    page = await site.page_of(await site.table().open(2), "Bo")
    await page.get_by_role("button", name="Menu").click()
    await page.get_by_role("button", name="Русский").click()
    await expect(page.locator(".bar h1")).to_contain_text("Сбор игроков")
    await page.goto("/")
    await expect(page.get_by_role("heading", name="Ваши столы")).to_be_visible()


async def test_leaving_asks_first_and_does_not_join_again(site):
    table = await site.table().open(3)
    page = await site.page_of(table, "Bo")
    await page.get_by_role("button", name="Menu").click()
    await page.click("[data-verb=leave]")
    assert (await table.screen("Bo")).you.seat == 1
    await pause_between_presses()
    await page.click("[data-verb=leave]")
    await expect(page.get_by_role("heading", name="Nottingham", exact=True)).to_be_visible()
    assert (await table.screen("Bo")).you.member is None
