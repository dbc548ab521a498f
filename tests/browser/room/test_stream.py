import pytest
from playwright.async_api import expect

from tests.browser.rigging import bring_to_the_gate, roles

pytestmark = pytest.mark.browser


@pytest.mark.smoke
async def test_obs_in_a_players_own_browser_shows_only_the_public_table_until_its_link_is_revoked(site):
    table = await site.table().start(3, seconds=0)
    _, (smuggler, _) = await roles(table)
    await bring_to_the_gate(table, ("2 silk", "cheese"), ("apples", "apples"))
    await table.do(smuggler, "offer_pass", bag=["silk"])
    host = await site.page_of(table, "Ann")
    await host.get_by_role("button", name="Menu").click()
    await host.get_by_role("button", name="New OBS link").click()
    link = await host.get_by_role("button", name="Transparent").get_attribute("data-copy")

    obs = await site.page_of(table, smuggler)
    await obs.goto(link)
    await expect(obs.locator(".deal.passes")).to_be_visible()
    await expect(obs.locator(".card, .stall [href='#silk'], [data-key], input")).to_have_count(0)
    assert table.code not in await obs.content() + obs.url
    await expect(obs.locator("body")).to_have_css("background-color", "rgba(0, 0, 0, 0)")

    await host.get_by_role("button", name="Revoke the OBS link").click()
    await expect(obs.get_by_text("This OBS link no longer works")).to_be_visible()
    await expect(obs.locator(".stall")).to_have_count(0)


async def test_the_obs_link_outlives_a_rematch(site):
    table = await site.table().start(3, seconds=0, laps=1)
    await table.do("Ann", "new_stream")
    obs = await site.device({"width": 1280, "height": 720})
    await obs.goto(f"/obs/{(await table.screen('Ann')).stream}")
    await expect(obs.locator(".stall")).to_have_count(3)
    await table.finish()
    scores = [str(score) for score in (await table.screen()).outcome.scores]
    await expect(obs.locator(".victors")).to_be_attached()
    while await obs.locator(".scene").count():
        await obs.mouse.click(5, 200)
    await expect(obs.locator(".victors")).to_have_css("opacity", "1")
    await expect(obs.locator(".scores tfoot td")).to_have_text(scores)
    await table.do("Ann", "rematch")
    await expect(obs.locator(".bar h1")).to_contain_text("Round 1 of 3")
