from random import Random

import pytest
from playwright.async_api import expect

from tests.browser.rigging import deal
from tests.browser.tapping import tap_a_turn

pytestmark = pytest.mark.browser


@pytest.mark.long
async def test_six_play_a_whole_game_with_deputies_and_the_black_market_on_phones(site):
    table, rng = await site.table().start(6, seconds=0, laps=1, black_market=True), Random(2)
    for name in table.ids:
        await deal(table, name, stall="2 apples, 3 silk, 3 mead, 3 pepper")
    pages = {name: await site.page_of(table, name, reduced_motion="reduce") for name in table.ids}

    while (screen := await table.screen()).status != "over":
        name = screen.seats[screen.awaited[-1]].name
        await tap_a_turn(table, name, pages[name], rng)

    told = {event.type for event in await table.events()}
    assert {"voted", "order_filled"} <= told
    for page in pages.values():
        await expect(page.locator("tfoot td")).to_have_text([str(score) for score in screen.outcome.scores])
