"""Browsers and networks that lack something: storage, WebSockets, Telegram's script or recent features."""

import pytest
import pytest_asyncio
from playwright.async_api import expect

from core.text import words_in
from tests.bot import dm_player
from tests.browser.mini_app import posted

pytestmark = pytest.mark.browser
quick_bot = dm_player.quick_bot

EN, RU = words_in("en"), words_in("ru")
DENY_STORAGE = """
for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });
"""
DROP_SOCKETS = """
window.dropping = true;
window.WebSocket = class extends WebSocket {
    constructor(url) { super(window.dropping ? url.replace("/live", "/dropped") : url); }
};
"""


@pytest_asyncio.fixture(loop_scope="session")
async def site_with_bot(open_site, telegram, quick_bot):
    return await open_site(
        bot_token=telegram.token, telegram_api_url=telegram.url, bot_timing=dm_player.QUICK_TIMING
    )


async def press(control):
    await control.page.keyboard.press("Shift")
    await control.click()


@pytest.mark.smoke
async def test_without_storage_a_guest_stays_the_same_person_and_the_token_stays_out_of_links(site):
    page = await site.device(newcomer=True, reduced_motion="reduce")
    await page.add_init_script(DENY_STORAGE)
    requests = []
    page.on("request", lambda request: requests.append(request))
    await page.goto("/")
    await press(page.locator("[data-game=sheriff]:not([data-now])"))
    await page.fill("#naming input[name=nickname]", "Zed")
    await page.keyboard.press("Enter")
    await expect(page.locator(".seats")).to_contain_text("Zed")
    await page.reload()
    await expect(page.locator(".seats")).to_contain_text("Zed")
    await press(page.get_by_role("button", name="Menu"))
    await press(page.get_by_role("link", name=EN("page-home")))
    await press(page.locator(".tables a"))
    await expect(page.locator(".seats")).to_contain_text("Zed")

    assert sum(request.url.endswith("/api/guests") for request in requests) == 1
    (token,) = {request.headers.get("authorization", "")[len("Bearer ") :] for request in requests} - {""}
    assert not [request.url for request in requests if token in request.url]
    assert token not in page.url + await page.content()
    # The next site in this window could read its name.
    assert await page.evaluate("window.name") == ""


async def test_a_dropped_websocket_is_named_in_the_players_language_until_one_gets_through(site):
    table = await site.table().open(2)
    await table.people.set_language(table.ids["Bo"], "ru")
    page = await site.device(token=await table.people.issue_token(table.ids["Bo"]))
    await page.add_init_script(DROP_SOCKETS)
    await page.goto(f"/r/{table.code}")
    await expect(page.locator("#offline")).to_have_text(RU("page-blocked"))
    await expect(page.locator("#offline")).to_be_visible()

    await page.evaluate("dropping = false")
    await expect(page.locator(".seats")).to_be_visible()
    await expect(page.locator("#offline")).to_be_hidden()

    # With HTTP down too, the network is to blame and not a proxy.
    await page.context.set_offline(True)
    for _ in range(3):
        async with page.expect_event("requestfailed"):
            await page.evaluate("dropping = true")
    await expect(page.locator("#offline")).to_have_text(RU("page-offline"))


async def test_the_obs_view_names_a_dropped_websocket(site):
    table = await site.table().open(2)
    await table.do("Ann", "new_stream")
    page = await site.device()
    await page.add_init_script(DROP_SOCKETS)
    await page.goto(f"/obs/{(await table.screen('Ann')).stream}")
    await expect(page.locator("#offline")).to_have_text(EN("page-blocked"))


async def test_telegram_is_told_that_the_app_is_ready_though_its_script_hangs(site_with_bot, telegram):
    page = await site_with_bot.device(telegram=True)
    await page.route("https://telegram.org/**", lambda route: None)
    await page.goto("/" + telegram.person("Zed").launch_fragment(), wait_until="commit")
    await posted(page, "web_app_ready")
    await posted(page, "web_app_expand")
    assert await page.evaluate("window.Telegram") is None


async def test_a_browser_that_is_too_old_is_told_so_and_led_to_the_table_in_the_chat(site_with_bot):
    table = await site_with_bot.table().open(2)
    page = await site_with_bot.device(language="ru")
    await page.goto(f"/r/{table.code}")
    await expect(page.locator("#join")).to_be_visible()
    await expect(page.locator("#outdated")).to_be_hidden()

    await page.add_init_script("delete Array.prototype.findLast")
    await page.reload()
    await expect(page.get_by_text(RU("page-outdated"))).to_be_visible()
    await expect(page.locator("#join")).to_be_hidden()
    link = await page.get_by_role("link", name=RU("page-play-in-chat")).get_attribute("href")
    answer = await site_with_bot.client.get(link, allow_redirects=False)
    assert answer.headers["Location"].endswith(f"?start=join_{table.code}")


async def test_a_toast_is_drawn_above_an_open_sheet_and_outlasts_it(site):
    table = await site.table().open(2)
    page = await site.page_of(table, "Ann")
    await page.click("[data-open=menu-sheet]")
    await page.evaluate("""async () => {
        window.setTimeout = () => 0;
        (await import(document.querySelector("link[href$='lib/index.js']").href)).toast("Hello");
    }""")
    await table.join("Cy")
    await expect(page.locator(".seats")).to_contain_text("Cy")
    await expect(page.locator("#menu-sheet > #toast")).to_be_in_viewport()
    await page.keyboard.press("Escape")
    await expect(page.locator("body > #toast")).to_be_visible()
