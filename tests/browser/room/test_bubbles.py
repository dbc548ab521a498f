import pytest
from playwright.async_api import expect

from tests.browser.rigging import bring_to_the_gate, roles, seat_of, stop_time

pytestmark = pytest.mark.browser

GAP = """() => {
    const bubble = document.querySelector(".bubble");
    const speaker = document.querySelector(`.table .portrait[data-character=${bubble.dataset.character}]`);
    return speaker.getBoundingClientRect().top - bubble.offsetTop - bubble.offsetHeight;
}"""


async def test_a_bubble_follows_its_speaker_when_a_new_round_moves_the_stalls(site):
    table = await site.table().start(3, seconds=0)
    (sheriff,), merchants = await roles(table)
    await bring_to_the_gate(table, ("cheese", "cheese"), ("apples", "apples"))
    page = await site.page_of(table, sheriff)
    await stop_time(page)
    await table.do(sheriff, "say", text="Next!")
    await expect(page.locator(".bubble")).to_be_attached()
    for name in merchants:
        await table.do(sheriff, "pass", {"bag": await seat_of(table, name)})
    await expect(page.locator(".traders .own")).to_be_attached()
    assert await page.evaluate(GAP) == pytest.approx(5, abs=2)
