import pytest
import pytest_asyncio
from playwright.async_api import expect

from core.rooms.model.events import Said
from tests.browser.lossy_network import LossyNetwork
from tests.browser.presses import pause_between_presses
from tests.browser.rigging import deal, in_debt, seat_of
from tests.support.waiting import until

pytestmark = pytest.mark.browser


@pytest_asyncio.fixture(loop_scope="session")
async def network(site):
    async with LossyNetwork(site) as network:
        yield network


async def skip_the_wait_for_an_answer(page):
    await page.clock.fast_forward(3000)


async def say(page, *lines):
    await page.get_by_role("button", name="Chat and log").click()
    for line in lines:
        await page.get_by_role("textbox", name="Say something").fill(line)
        await page.keyboard.press("Enter")


@pytest.mark.smoke
async def test_a_move_sent_into_a_dead_connection_is_reported_kept_and_sent_again(site, network):
    table = await site.table().start(3, seconds=0)
    name, _ = await table.reach("pack")
    await deal(table, name, hand="apples, silk")
    page = await site.page_of(table, name, fake_clock=True)
    await page.get_by_role("checkbox", name="Silk").check()
    network.die()
    network.refusing = True
    await page.get_by_role("button", name="Seal the bag").click()
    await skip_the_wait_for_an_answer(page)
    await expect(page.get_by_role("alert")).to_contain_text("has not reached the table yet")
    await expect(page.get_by_role("checkbox", name="Silk")).to_be_checked()
    network.refusing = False
    await expect(page.locator(".stall.own")).to_contain_text("Sealed")
    assert (await table.screen(name)).view.own.bag == ("silk",)


async def test_a_move_whose_answer_is_lost_is_played_once_however_often_it_is_pressed(site, network):
    table, debtor = await in_debt(site)
    page = await site.page_of(table, debtor)
    network.die(["down"])
    for _ in range(2):
        await page.locator(".picks button").first.click()
        await pause_between_presses()
    await expect(page.locator("[aria-busy]")).to_have_count(0)
    merchant = (await table.screen()).view.merchants[await seat_of(table, debtor)]
    assert merchant.stall.cards.count("apples") == 5


@pytest.mark.parametrize("ways", [["up", "down"], ["down"]])
async def test_lines_of_chat_arrive_once_each_and_in_order_though_another_device_speaks(site, network, ways):
    table = await site.table().open(2, game="gnomes")
    page = await site.page_of(table, "Bo", fake_clock=True)
    network.die(ways)
    network.refusing = True
    await say(page, "ha", "ha", "well")
    await table.do("Bo", "say", text="from the phone")
    network.refusing = False
    await skip_the_wait_for_an_answer(page)
    await expect(page.locator("#feed li:visible").last).to_have_text("Bowell")
    said = [event.text for event in await table.events("Ann") if isinstance(event, Said)]
    said.remove("from the phone")
    assert said == ["ha", "ha", "well"]


async def test_two_changes_of_an_option_outlast_a_dead_connection_and_a_reload(site, network):
    table = await site.table().open(2)
    page = await site.page_of(table, "Ann")
    network.die()
    network.refusing = True
    for label in ("5 min", "2 min"):
        await page.get_by_label("Time for a move").select_option(label=label)
    await page.reload()
    network.refusing = False

    async def changed():
        return (await table.screen()).options["seconds"] == 120

    await until(changed)


async def test_a_refused_option_and_a_refused_line_are_put_back(site, network):
    table = await site.table().open(2, seconds=60)
    page = await site.page_of(table, "Ann", fake_clock=True)
    network.die()
    network.refusing = True
    await page.get_by_label("Time for a move").select_option(label="2 min")
    await say(page, "hello")
    await table.do("Ann", "configure", {"option": "seconds"}, value=60)
    for _ in range(30):
        table.rooms.limits.lines.spend(table.ids["Ann"])
    network.refusing = False
    await skip_the_wait_for_an_answer(page)
    await expect(page.get_by_role("alert")).to_contain_text("Too much, too fast")
    await expect(page.get_by_role("textbox", name="Say something")).to_have_value("hello")
    await expect(page.locator("#set-seconds option:checked")).to_have_text("1 min")


async def test_ticked_cards_and_a_half_typed_line_outlast_a_reload(site):
    table = await site.table().start(3, seconds=0)
    name, _ = await table.reach("pack")
    await deal(table, name, hand="apples, silk")
    page = await site.page_of(table, name)
    await page.get_by_role("checkbox", name="Silk").check()
    await say(page, "sent")
    await expect(page.locator("#feed li:visible")).to_have_count(1)
    await page.get_by_role("textbox", name="Say something").fill("half a")
    await page.reload()
    await expect(page.get_by_role("checkbox", checked=True)).to_have_attribute("value", '"silk"')
    await expect(page.locator("output")).to_contain_text("+8 if passed")
    await expect(page.locator("#say input")).to_have_value("half a")
