import pytest
from playwright.async_api import expect

from tests.browser.presses import Finger, pause_between_presses

pytestmark = pytest.mark.browser


async def with_a_request(site, game):
    """Bo has left a game with one computer in it, and Di asks for a seat."""
    table = await site.table().start(2, game=game, seconds=0)
    await table.do("Bo", "leave")
    await table.join("Di")
    await table.do("Di", "sit")
    return table


@pytest.mark.parametrize("game", ["sheriff", "gnomes"])
async def test_an_absent_friends_seat_is_given_away_only_after_a_question_and_all_are_told(site, game):
    table = await with_a_request(site, game)
    host, newcomer = await site.page_of(table, "Ann"), await site.page_of(table, "Di")
    await host.get_by_role("button", name="Seat requests").click()
    await pause_between_presses()
    await (await Finger.on(host)).press_twice(host.get_by_role("button", name="Take the seat from"))
    await expect(host.get_by_role("dialog").last).to_contain_text("is away and may come back")
    assert (await table.screen("Di")).you.promised is None
    await pause_between_presses()
    await host.get_by_role("button", name="Give the seat away").click()

    await expect(host.locator(".seat-change")).to_contain_text("takes over from")
    await expect(host.get_by_role("dialog")).to_have_count(0)
    await expect(newcomer.locator(".seat-note")).to_be_visible()
    await table.join("Bo")
    friend = await site.page_of(table, "Bo")
    await expect(friend.locator(".seat-note")).to_contain_text("the host gave your seat to another player")


@pytest.mark.smoke
async def test_a_computers_seat_is_promised_in_one_press_and_the_host_can_call_it_off(site):
    table = await with_a_request(site, "sheriff")
    host = await site.page_of(table, "Ann")
    await host.get_by_role("button", name="Seat requests").click()
    await host.get_by_role("button", name="(computer)").click()
    await expect(host.locator(".seat-change")).to_be_visible()
    await host.get_by_role("button", name="Menu").click()
    await host.get_by_role("button", name="Don’t seat").click()
    await expect(host.locator(".seat-change")).to_have_count(0)
