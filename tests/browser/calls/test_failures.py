"""Refused devices, "Open in browser" and rejoining. Each caller is alone, so no connection is made."""

import json
import time
from datetime import UTC, datetime, timedelta

import pytest
from playwright.async_api import expect

from tests.browser.accessibility import SERIOUS_FAULTS
from tests.browser.calls.phones import flip, join, phone_of, switch
from tests.browser.mini_app import posted
from tests.browser.site import from_npm
from tests.browser.tapping import tap
from webapp.calls.signalling import SIGNALLING

pytestmark = pytest.mark.browser

FAILING = "navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', '{}'))"
INSECURE = "delete Navigator.prototype.mediaDevices; delete window.isSecureContext; isSecureContext = false"


async def try_to_join(page):
    await page.locator("#call-button").click()
    await page.get_by_role("button", name="Join voice").click()


async def test_the_calls_script_waits_for_the_tap_and_its_sheet_is_accessible(site):
    page = await phone_of(site, await site.table().open(2), "Ann")
    loaded = "performance.getEntriesByType('resource').flatMap((it) => it.name.split('/js/call/').slice(1))"
    await page.wait_for_function(f"() => {loaded}.length")
    assert (await page.evaluate(loaded), await page.evaluate("asked")) == (["launcher.js"], [])
    await join(page)
    await page.get_by_text("Devices").click()
    await page.evaluate(from_npm("axe-core/axe.min.js"))
    assert await page.evaluate(SERIOUS_FAULTS) == []

    await page.get_by_role("button", name="Leave the call").click()
    await page.reload()
    await page.wait_for_function(f"() => {loaded}.length")
    assert await page.evaluate("asked") == []


async def test_each_cause_is_named_and_open_in_browser_is_offered(site):
    table = await site.table().open(2)
    for breakage, cause in (
        ("delete window.RTCPeerConnection", "cannot make calls"),
        (FAILING.format("NotFoundError"), "No microphone was found"),
        (FAILING.format("NotReadableError"), "Another app may be using it"),
        (INSECURE, "This page is not secure"),
    ):
        # A page that is in the call would rejoin it after a reload, so each cause gets a new one.
        page = await phone_of(site, table, "Ann")
        await page.evaluate(f"() => {{ {breakage} }}")
        await try_to_join(page)
        await expect(page.locator("#call-trouble")).to_contain_text(cause)
        await expect(page.get_by_role("button", name="Open in browser")).to_be_visible()
        await page.context.close()


@pytest.mark.smoke
async def test_a_refused_camera_is_asked_for_once_and_the_voice_and_the_game_go_on(site):
    table = await site.table().open(3)
    page = await join(await phone_of(site, table, "Ann", permissions=["microphone"]), camera=False)
    await flip(page, "camera", to=False)
    await expect(page.locator("#call-trouble")).to_contain_text("The camera is not allowed here")
    await page.keyboard.press("Escape")
    await page.locator(".calls .primary").click()
    await expect(page.locator(".stall")).to_have_count(3)
    assert await page.evaluate("asked") == ["audio", "video"]

    await page.reload()
    await expect(switch(page, "mic")).to_have_attribute("aria-checked", "true")
    assert await page.evaluate("asked") == ["audio"]


async def test_coming_back_to_the_table_much_later_does_not_open_the_microphone(site):
    table = await site.table().open(2)
    page = await join(await phone_of(site, table, "Ann"))
    await page.goto("/")
    await page.clock.set_system_time(datetime.now(UTC) + timedelta(minutes=2))
    await page.goto(f"/r/{table.code}")
    await page.locator("#call-button").click()
    await page.get_by_role("button", name="Join voice").click()
    await expect(switch(page, "mic")).to_have_attribute("aria-checked", "true")
    assert await page.evaluate("asked") == ["audio"]


async def link_from(page):
    await page.get_by_role("button", name="Open in browser").click()
    await expect(page.get_by_role("button", name="Copy the link")).to_be_visible()
    return await page.get_by_role("button", name="Copy the link").get_attribute("data-copy")


async def test_open_in_browser_keeps_the_seat_once_and_leaves_that_browsers_own_guest_alone(site):
    table = await site.table().start(3)
    webview = await phone_of(site, table, "Bo", permissions=[])
    await try_to_join(webview)
    await expect(webview.locator("#call-trouble")).to_contain_text("The microphone is not allowed here")
    link = await link_from(webview)
    browser, thief = await site.device(), await site.device()
    await browser.goto(link)
    await expect(browser.locator(".stall.own .name")).to_have_text("Bo")
    await thief.goto(link)
    await expect(thief.get_by_text("This link works once")).to_be_visible()

    zed = await site.services.people.issue_token((await table.person("Zed")).id)
    shared = await site.device(token=zed)
    made = await site.client.post(
        f"/api/rooms/{table.code}/handover",
        headers={"Authorization": f"Bearer {await site.services.people.issue_token(table.ids['Bo'])}"},
    )
    await shared.goto((await made.json())["link"])
    await shared.get_by_role("button", name="Go on here").click()
    await expect(shared.locator(".stall.own .name")).to_have_text("Bo")
    assert await shared.evaluate("localStorage['nottingham:token:guest']") == zed


async def test_in_the_mini_app_telegram_is_asked_to_open_the_link_as_the_same_player(open_site, telegram):
    site = await open_site(bot_token=telegram.token, telegram_api_url=telegram.url)
    table, zoe = await site.table().open(2), telegram.person("Zoe")
    table.ids["Zoe"] = (await table.people.from_telegram(zoe.id, zoe.name, "en")).id
    await table.join("Zoe")
    await table.do("Ann", "start")
    mini_app = await site.device(telegram=True, permissions=[])
    await mini_app.goto(f"/r/{table.code}{zoe.launch_fragment(None)}")
    await posted(mini_app, "web_app_ready")
    await try_to_join(mini_app)
    assert await posted(mini_app, "web_app_setup_closing_behavior") == {"need_confirmation": True}
    await mini_app.get_by_role("button", name="Open in browser").click()
    browser = await site.device()
    await browser.goto((await posted(mini_app, "web_app_open_link"))["url"])
    await expect(browser.locator(".stall.own .name")).to_have_text("Zoe")


async def test_the_record_opened_from_a_seat_that_was_brought_over_is_that_players(site):
    table, people = await site.table().start(3), site.services.people
    zed = await people.issue_token((await table.person("Zed")).id)
    shared = await site.device(token=zed)
    await shared.goto(f"/open#{await people.issue_handover(table.ids['Bo'], table.code, site.clock() + 60)}")
    await shared.get_by_role("button", name="Go on here").click()
    await expect(shared.locator(".stall.own .name")).to_have_text("Bo")
    other_tab = await shared.context.new_page()
    await other_tab.goto("/stats")
    await expect(other_tab.locator(".whose")).to_have_text("Bo")
    await other_tab.goto("/")
    await other_tab.get_by_role("link", name="Your record").click()
    await expect(other_tab.locator(".whose")).to_have_text("Zed")

    await shared.locator("[data-open=menu-sheet]").click()
    await shared.get_by_role("link", name="Your record").click()
    record = shared.frame_locator("#reading iframe")
    await expect(record.locator(".whose")).to_have_text("Bo")
    await record.get_by_role("button", name="Forget me").click()
    await tap(record.get_by_role("button", name="Yes, erase it all"))
    await expect(shared.get_by_text("Done: your name")).to_be_visible()
    assert "Bo" not in [seat.name for seat in (await table.screen()).seats]
    assert (await people.bearer_of(zed)).name == "Zed"


@pytest.mark.parametrize("comes_back_by", ["reconnecting", "reloading"])
async def test_a_device_that_was_offline_while_the_call_moved_and_ended_stays_out(site, comes_back_by):
    table = await site.table().open(2)
    phone = await join(await phone_of(site, table, "Bo"), camera=False)
    await phone.context.set_offline(True)
    await expect(phone.locator("#offline")).to_be_visible()
    laptop = await join(await phone_of(site, table, "Bo"), camera=False)
    await tap(laptop.get_by_role("button", name="Leave the call"))
    if comes_back_by == "reloading":
        await phone.goto("about:blank")
    await phone.context.set_offline(False)
    if comes_back_by == "reloading":
        await phone.goto(f"/r/{table.code}")
    await expect(phone.locator("#toast")).to_contain_text("You joined the call on another device")
    await expect(switch(phone, "mic")).to_have_attribute("aria-checked", "false")
    assert site.client.app[SIGNALLING].callers(table.code) == []


async def test_after_a_restart_a_device_with_no_live_link_stays_out(site):
    table = await site.table().open(2)
    phone = await phone_of(site, table, "Bo")
    # What a tab holds that joined before this server started.
    note = {"state": {"mic": True, "since": 1}, "at": time.time() * 1000}
    await phone.evaluate(f"sessionStorage['call:{table.code}'] = {json.dumps(json.dumps(note))}")
    await phone.reload()
    await expect(phone.locator("#toast")).to_contain_text("you are out of the call")
    await expect(switch(phone, "mic")).to_have_attribute("aria-checked", "false")
