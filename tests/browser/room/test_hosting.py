import pytest
from playwright.async_api import expect

from tests.browser.presses import pause_between_presses
from tests.browser.rigging import stop_time
from tests.support.waiting import until

pytestmark = pytest.mark.browser


@pytest.mark.smoke
async def test_the_host_sets_the_table_up_and_starts(site):
    table = await site.table().open(2)
    host, guest = await site.page_of(table, "Ann"), await site.page_of(table, "Bo")
    await host.get_by_role("switch", name="Royal goods").click()
    await host.get_by_label("Time for a move").select_option(label="2 min")
    await expect(guest.locator(".options")).to_contain_text("2 min")
    await host.get_by_role("button", name="Add a computer").click()
    await host.get_by_role("button", name="Hard").click()
    await expect(guest.locator(".seats")).to_contain_text("Hard")
    await host.get_by_role("button", name="Start").click()
    await expect(guest.locator(".stall")).to_have_count(3)
    assert (await table.screen()).view.rules.royal


async def test_the_host_approves_a_seat(site):
    table = await site.table().open(1, approve_seats=True)
    await table.join("Bo", play=False)
    host, guest = await site.page_of(table, "Ann"), await site.page_of(table, "Bo")
    await guest.get_by_role("button", name="Take a seat").click()
    await expect(guest.get_by_text("You have asked for a seat.")).to_be_visible()
    await host.get_by_role("button", name="Seat requests: 1").click()
    await host.get_by_role("button", name="Seat Bo").click()
    await expect(guest.locator(".seat .name")).to_have_text(["Ann", "Bo"])


async def test_chat_reaches_spectators_until_the_host_mutes_and_then_removes_the_speaker(site):
    table = await site.table().start(3)
    await table.join("Di")
    host, talker, watcher = [await site.page_of(table, name) for name in ("Ann", "Bo", "Di")]
    await stop_time(host)
    await talker.get_by_role("button", name="Chat and log").click()
    await talker.get_by_role("textbox").fill("<b>hello</b>")
    await talker.keyboard.press("Enter")
    await expect(host.locator(".bubble")).to_have_text("<b>hello</b>")
    await expect(watcher.locator("#talk-button")).to_have_attribute("data-unread", "1")
    await watcher.get_by_role("button", name="Chat and log").click()
    await expect(watcher.locator("#feed li:visible")).to_have_text(["Bo<b>hello</b>"])

    await host.get_by_role("button", name="Menu").click()
    await host.get_by_role("button", name="Mute: Bo").click()
    await expect(talker.get_by_role("dialog").get_by_text("The host has muted you.")).to_be_visible()
    for _ in ("Remove", "Sure?"):
        await pause_between_presses()
        await host.get_by_role("button", name="Remove: Bo").click()
    await expect(talker.get_by_text("The host has removed you from this table.")).to_be_visible()
    await expect(talker.locator(".card")).to_have_count(0)


async def test_a_locked_table_turns_a_newcomer_away_with_the_reason(site):
    table = await site.table().open(1, locked=True)
    page = await site.device(token=await table.people.issue_token((await table.person("Bo")).id))
    await page.goto(f"/r/{table.code}")
    await expect(page.get_by_text("The host has locked this table.")).to_be_visible()


async def test_a_hidden_code_leaves_the_page_and_its_address_and_a_reload_still_finds_the_table(site):
    table = await site.table().open(2)
    page = await site.page_of(table, "Ann")
    await page.get_by_role("switch", name="Hide the code").click()
    await expect(page.get_by_text("Hidden by the host")).to_be_visible()
    await until(lambda: table.code not in page.url)
    await expect(page.locator(".qr")).to_have_count(0)
    assert table.code not in await page.text_content("body") + await page.title()
    await page.reload()
    await expect(page.locator(".seat .name")).to_have_text(["Ann", "Bo"])
    await page.get_by_role("button", name="Menu").click()
    await page.get_by_role("link", name="Front page").click()
    await expect(page.get_by_role("heading", name="Your tables")).to_be_visible()


async def test_the_host_finds_someone_in_a_crowd_and_mutes_them(site):
    table = await site.table().start(3)
    for number in range(25):
        await table.join(f"Fan {number}")
    host = await site.page_of(table, "Ann")
    await host.get_by_role("button", name="Menu").click()
    await host.get_by_role("searchbox").press_sequentially("fan 24", delay=30)
    await host.get_by_role("button", name="Mute: Fan 24").click()
    await expect(host.get_by_role("button", name="Unmute: Fan 24")).to_be_visible()
    await expect(host.get_by_role("searchbox")).to_have_value("fan 24")
