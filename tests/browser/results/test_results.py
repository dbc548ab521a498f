from random import Random

import pytest
from playwright.async_api import expect

from core.storage.telegram.groups import Group, GroupStore
from tests.browser.accessibility import OUT_OF_BOUNDS, SERIOUS_FAULTS
from tests.browser.rigging import bring_to_the_gate, roles, seat_of
from tests.browser.site import DESKTOP, from_npm
from tests.support.lively import finish_at_random

pytestmark = pytest.mark.browser


@pytest.mark.smoke
async def test_a_spectator_calls_a_bag_with_one_tap_and_hears_the_tally_at_the_verdict(site):
    table = await site.table().start(seconds=0)
    await table.join("Di", play=False)
    [sheriff], [liar, _] = await roles(table)
    await bring_to_the_gate(table, ("silk", "apples"), ("cheese", "cheese"))
    page = await site.page_of(table, "Di")

    bag = page.get_by_role("group", name=f"Call it: {liar}")
    await bag.get_by_role("button", name="Lying").click()
    await expect(bag).to_contain_text("Your call: lying")
    await table.do(sheriff, "inspect", {"bag": await seat_of(table, liar)})
    await expect(page.locator("#toast")).to_contain_text("1 of 1 called it")
    await expect(page.locator(".detectors").first).to_contain_text("Di1/1")


async def test_the_host_publishes_and_a_spectator_steps_through_the_ledger_without_leaving_the_table(site):
    table = await site.table().start(laps=1, seconds=0)
    await table.join("Di", play=False)
    await table.finish()
    host = await site.page_of(table, "Ann")
    page = await site.page_of(table, "Di", permissions=["clipboard-read", "clipboard-write"])
    await expect(page.get_by_text("The host may show you too")).to_be_visible()
    await host.get_by_role("button", name="Show everyone").click()

    await page.get_by_role("link", name="The ledger of lies").click()
    ledger = page.frame_locator("#reading iframe")
    shown = ledger.locator(".leaf:visible h3")
    await expect(ledger.locator("button[aria-current]")).to_have_text("1")
    await ledger.locator(".leaf:visible").get_by_role("button", name="Next round").click()
    await expect(shown).to_have_text("Round 2 of 3")
    for _ in range(2):
        await page.keyboard.press("ArrowRight")
    await expect(shown).to_have_text("Round 3 of 3")

    await ledger.get_by_role("button", name="Share").click()
    await expect(ledger.locator("#toast")).to_contain_text("copied")
    link = f"{site.url}{(await table.screen()).outcome.recap}?lang=en"
    assert await page.evaluate("navigator.clipboard.readText()") == link

    await host.get_by_role("button", name="Rematch").click()
    await expect(page.locator("#toast")).to_contain_text("Round 1 of 3")
    await page.keyboard.press("Escape")
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await page.goto(f"{link}#round-2")
    await expect(page.locator(".leaf:visible h3")).to_have_text("Round 2 of 3")


@pytest.mark.smoke
async def test_a_guest_sees_their_record_and_is_forgotten_after_being_asked(site):
    table = await site.table().start(laps=1, seconds=0)
    await table.finish()
    token = await table.people.issue_token(table.ids["Bo"])
    page = await site.device(token=token)
    await page.goto("/")
    await page.get_by_role("link", name="Your record").click()
    await expect(page.locator(".figures")).to_contain_text("1game")

    await page.get_by_role("button", name="Forget me").click()
    assert await table.people.bearer_of(token)
    await page.get_by_role("button", name="Yes").click()
    await expect(page.get_by_role("status")).to_contain_text("are gone")
    assert await table.people.bearer_of(token) is None
    await page.reload()
    await expect(page.locator("main")).to_contain_text("Nothing here yet")


@pytest.mark.long
async def test_the_pages_of_records_fit_their_screens_and_axe_finds_nothing_serious(site):
    axe, table = from_npm("axe-core/axe.min.js"), site.table()
    await GroupStore(site.services.database).update(
        Group(chat=-1, title="Щ" * 128, language="ru", scope="abc")
    )
    options = {"laps": 1, "seconds": 0, "black_market": True}
    table.code = (await table.rooms.create(await table.person("Ann"), "sheriff", options, scope="abc")).code
    for number in range(8):
        await table.join(f"{number}{'Щ' * 30}", play=number < 5)
    for verb in ("start", "new_stream"):
        await table.do("Ann", verb)
    await finish_at_random(table, Random(1))
    await table.do("Ann", "publish")
    screen, faults = await table.screen("Ann"), []

    page = await site.device(language="ru", token=await table.people.issue_token(table.ids["Ann"]))
    for path, ready, size in (
        (screen.outcome.recap, "[aria-current]", None),
        ("/stats", ".standing", None),
        ("/stats/abc", ".standing", None),
        (f"/obs/{screen.stream}", ".award", DESKTOP | {"height": 810}),
    ):
        await page.set_viewport_size(size or page.viewport_size)
        await page.goto(path)
        await expect(page.locator(ready).first).to_be_visible()
        await page.evaluate(axe)
        for theme in ("light", "dark"):
            await page.emulate_media(color_scheme=theme)
            for check in (SERIOUS_FAULTS, OUT_OF_BOUNDS):
                faults += [f"{path} {theme}: {fault}" for fault in await page.evaluate(check)]
    assert faults == []


async def test_someone_alone_with_computers_is_asked_to_show_the_recap_only_once_there_is_an_audience(site):
    table = await site.table().start(1, laps=1, seconds=0)
    await table.finish()
    page = await site.page_of(table, "Ann")
    await expect(page.get_by_role("link", name="The ledger of lies")).to_be_visible()
    await expect(page.get_by_role("button", name="Show everyone")).to_have_count(0)
    await table.do("Ann", "new_stream")
    await expect(page.get_by_role("button", name="Show everyone")).to_be_visible()
