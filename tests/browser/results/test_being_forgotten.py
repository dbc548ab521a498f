import pytest
from playwright.async_api import expect
from sqlmodel import select

from core.accounts.forgetting import forget
from core.storage.tables import PersonRow
from tests.browser.mini_app import launch, seat
from tests.browser.room import test_mini_app

pytestmark = pytest.mark.browser
site, quick_bot = test_mini_app.site, test_mini_app.quick_bot


async def telegram_ids(site):
    known = await site.services.database.read(
        lambda session: session.exec(select(PersonRow.telegram_id)).all()
    )
    return [each for each in known if each]


@pytest.mark.smoke
async def test_a_forgotten_name_and_its_lines_leave_the_pages_that_are_open(site):
    table = await site.table().open(2)
    await table.join("Zebedee")
    await table.do("Ann", "new_stream")
    await table.do("Zebedee", "say", text="my address")
    await table.do("Bo", "say", text="good evening")
    page, obs = await site.page_of(table, "Ann"), await site.device()
    await obs.goto(f"/obs/{(await table.room()).stream}")
    await expect(obs.locator("body")).to_contain_text("Zebedee")
    await table.do("Ann", "start")
    await page.locator("#talk-button").click()
    await expect(page.locator("#feed")).to_contain_text("my address")
    await table.do("Zebedee", "say", text="my telephone")
    await table.do("Zebedee", "leave")
    await expect(page.locator("#feed")).to_contain_text("my telephone")

    await forget(site.services.rooms, table.ids["Zebedee"])
    for each in (page, obs):
        await each.wait_for_function("() => !/Zebedee|my address|my telephone/.test(document.body.innerHTML)")
    await expect(page.locator("#feed")).to_contain_text("good evening")


@pytest.mark.parametrize("token", ["from this launch", "from an earlier launch"])
async def test_a_forgotten_mini_app_user_is_not_signed_in_again_until_the_next_launch(site, telegram, token):
    table, zoe = await site.table().open(2), telegram.person("Zoe")
    await seat(table, zoe)
    page = await launch(site, zoe, f"/r/{table.code}")
    await expect(page.locator(".prompt")).to_be_visible()
    if token == "from an earlier launch":
        await page.evaluate("sessionStorage.clear()")
        await page.reload()
        await expect(page.locator(".prompt")).to_be_visible()

    await forget(site.services.rooms, table.ids["Zoe"])
    await expect(page.locator("#join")).to_be_visible()
    await page.reload()
    await expect(page.locator("#join-telegram")).to_be_visible()
    await page.goto("/stats")
    await expect(page.locator("#record")).to_contain_text("Nothing here yet")
    await page.goto("/", wait_until="networkidle")
    assert await telegram_ids(site) == []

    await page.evaluate("sessionStorage.clear()")
    await page.goto(f"/r/{table.code}{zoe.launch_fragment(None)}")
    await expect(page.locator(".prompt")).to_be_visible()
    assert await telegram_ids(site) == [zoe.id]
