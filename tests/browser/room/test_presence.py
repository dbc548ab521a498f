import pytest

from tests.support.waiting import until

pytestmark = pytest.mark.browser

# Playwright keeps every page visible and focused, so these say what a browser would.
OUT_OF_SIGHT = {
    "in a hidden tab": "Object.defineProperty(document, 'hidden', { get: () => window.away })",
    "behind another window": "document.hasFocus = () => !window.away",
}
ANNOUNCE = "() => { document.dispatchEvent(new Event('visibilitychange')); dispatchEvent(new Event('blur')) }"


async def opened(site, script=""):
    table = await site.table().start(3, seconds=0)
    page = await site.device(token=await table.people.issue_token(table.ids["Bo"]))
    await page.add_init_script(script)
    return table, page, lambda: table.rooms.presence.is_looking(table.code, table.ids["Bo"])


@pytest.mark.smoke
@pytest.mark.parametrize("where", OUT_OF_SIGHT)
async def test_a_page_opened_in_the_background_counts_only_while_it_is_in_front(site, where):
    table, page, looking = await opened(site, f"window.away = true; {OUT_OF_SIGHT[where]}")
    await page.goto(f"/r/{table.code}")
    # Messages are answered in order, so the server has heard the page's first word once the log has come.
    await page.get_by_role("button", name="Chat and log").click()
    await page.locator("#feed li").first.wait_for(state="attached")
    assert not looking()
    await page.evaluate("window.away = false; dispatchEvent(new Event('focus'))")
    await until(looking)
    await page.evaluate("window.away = true")
    await page.evaluate(ANNOUNCE)
    await until(lambda: not looking())


async def test_a_page_that_nobody_has_touched_for_a_minute_does_not_count(site):
    table, page, looking = await opened(site)
    await page.clock.install()
    await page.goto(f"/r/{table.code}")
    await until(looking)
    await page.clock.fast_forward(61_000)
    await until(lambda: not looking())
    await page.mouse.move(50, 50)
    await until(looking)
