import asyncio

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from tests.browser.gnomes_tour import rig
from tests.browser.presses import Finger, pause_between_presses
from tests.browser.rigging import bring_to_the_gate, in_debt, rewrite, roles, seat_of
from tests.browser.site import DESKTOP
from tests.support.waiting import until

pytestmark = pytest.mark.browser

BAGS = ("silk", "apples"), ("cheese", "cheese"), ("bread", "bread")


async def moves_of_a_double_press(table, page, control, kind="mouse"):
    """The verbs that the page sends, with the second press landing on the screen that the first led to."""
    await page.evaluate(
        """() => {
            const { send } = WebSocket.prototype;
            window.sent = [];
            WebSocket.prototype.send = function (text) {
                const { kind = "move", key } = JSON.parse(text);
                if (kind === "move" && key && !sent.includes(key)) sent.push(key);
                send.call(this, text);
            };
        }"""
    )
    version = (await table.room()).version

    async def answered():
        async def stored():
            return (await table.room()).version > version

        await until(stored)
        await expect(page.locator("[aria-busy]")).to_have_count(0)
        await asyncio.sleep(0.45)

    await (await Finger.on(page, kind)).press_twice(control, meanwhile=answered())
    return [key.split(".")[2] for key in await page.evaluate("sent")]


@pytest.mark.parametrize("kind", ["mouse", "touch"])
async def test_a_double_press_pays_one_card_of_a_debt_and_a_later_press_another(site, kind):
    table, debtor = await in_debt(site)
    page = await site.page_of(table, debtor, has_touch=True)
    apples = page.locator(".picks button").first
    assert await moves_of_a_double_press(table, page, apples, kind) == ["pay"]
    await pause_between_presses()
    await apples.click()
    await page.wait_for_function("() => sent.length === 2")


async def test_a_double_press_settles_one_bag_and_the_others_keep_their_places(site):
    table = await site.table().start(4, seconds=0)
    (sheriff,), _ = await roles(table)
    await bring_to_the_gate(table, *BAGS)
    page = await site.page_of(table, sheriff, size=DESKTOP)
    passes = page.get_by_role("button", name="Let pass")
    last = await passes.last.bounding_box()
    assert await moves_of_a_double_press(table, page, passes.first) == ["pass"]
    await expect(passes).to_have_count(2)
    assert await passes.last.bounding_box() == last


@pytest.mark.smoke
async def test_a_double_tap_on_a_phone_settles_one_bag(site):
    table = await site.table().start(4, seconds=0)
    (sheriff,), _ = await roles(table)
    await bring_to_the_gate(table, *BAGS)
    page = await site.page_of(table, sheriff, has_touch=True)
    control = page.get_by_role("button", name="Let pass")
    assert await moves_of_a_double_press(table, page, control, "touch") == ["pass"]


async def test_a_double_press_does_not_withdraw_the_bribe_just_agreed_to(site):
    table = await site.table().start(3, seconds=0)
    (sheriff,), (me, _) = await roles(table)
    await bring_to_the_gate(table, *BAGS[:2])
    await table.do(me, "stand")
    await table.do(sheriff, "ask", {"bag": await seat_of(table, me)}, coins=7)
    page = await site.page_of(table, me)
    control = page.get_by_role("button", name="Agree to 7")
    assert await moves_of_a_double_press(table, page, control) == ["meet"]


async def test_a_double_press_on_the_last_bag_does_not_give_up_the_next_exchange(site):
    table = await site.table().start(3, seconds=0)
    (sheriff,), _ = await roles(table)
    await bring_to_the_gate(table, *BAGS[:2])
    await table.do(sheriff, "pass")
    page = await site.page_of(table, sheriff)
    assert await moves_of_a_double_press(table, page, page.get_by_role("button", name="Inspect")) == [
        "inspect"
    ]
    await expect(page.locator("form.exchange")).to_be_visible()


async def test_a_double_press_on_the_last_bag_of_the_game_does_not_start_a_rematch(site):
    table = await site.table().start(3, seconds=0, laps=1)
    while (await roles(table))[0] != ["Ann"]:
        await table.step()
    await bring_to_the_gate(table, *BAGS[:2])
    await table.do("Ann", "pass")
    await rewrite(table, lambda change: change.set(state=replace(change.room.state, round=3)))
    page = await site.page_of(table, "Ann")
    assert await moves_of_a_double_press(table, page, page.get_by_role("button", name="Let pass")) == ["pass"]
    assert (await table.room()).status == "over"


async def test_a_double_press_on_turn_down_does_not_start_the_game(site):
    table = await site.table().open(1, approve_seats=True)
    await table.join("Bo", play=False)
    await table.do("Bo", "sit")
    page = await site.page_of(table, "Ann")
    start = page.get_by_role("button", name="Start")
    place = await start.bounding_box()
    await page.get_by_role("button", name="Seat requests").click()
    await pause_between_presses()
    assert await moves_of_a_double_press(table, page, page.get_by_role("button", name="Turn down")) == [
        "decline"
    ]
    assert await start.bounding_box() == place


@pytest.mark.parametrize("kind", ["mouse", "keyboard"])
async def test_a_double_press_flips_a_switch_once(site, kind):
    table = await site.table().open(2)
    page = await site.page_of(table, "Ann")
    control = page.get_by_role("switch", name="Royal goods")
    assert await moves_of_a_double_press(table, page, control, kind) == ["configure"]


async def test_a_double_press_is_one_move_in_the_cafe(site):
    table = await site.table().start(1, game="gnomes", seconds=0)
    await rig(table, actions=2)
    page = await site.page_of(table, "Ann")
    control = page.locator(".others [data-key*='.pass.']")
    assert await moves_of_a_double_press(table, page, control) == ["pass"]


@pytest.mark.parametrize("kind", ["mouse", "touch", "keyboard"])
async def test_a_double_press_stops_at_sure(site, kind):
    table = await site.table().start(3, seconds=0)
    page = await site.page_of(table, "Ann", has_touch=True)
    await page.get_by_role("button", name="Menu").click()
    stop = page.locator("[data-verb=stop]")
    await (await Finger.on(page, kind)).press_twice(stop, apart=0.12)
    await expect(stop).to_have_attribute("data-asking", "", timeout=2000)
    assert (await table.room()).status == "playing"


async def test_a_held_enter_stops_at_sure(site):
    table = await site.table().start(3, seconds=0)
    page = await site.page_of(table, "Ann")
    await page.get_by_role("button", name="Menu").click()
    stop = page.locator("[data-verb=stop]")
    await stop.focus()
    await page.keyboard.down("Enter")
    await pause_between_presses()
    await page.keyboard.down("Enter")
    await expect(stop).to_have_attribute("data-asking", "", timeout=2000)


async def test_a_double_press_that_opens_a_sheet_leaves_it_open(site):
    page = await site.page_of(await site.table().open(2), "Ann")
    await (await Finger.on(page)).press_twice(page.get_by_role("button", name="Menu"))
    assert await page.locator("#menu-sheet").is_visible()


async def test_the_second_press_does_not_land_on_the_next_page(site):
    table = await site.table().open(2)
    page = await site.page_of(table, "Ann")
    await page.goto("/")

    async def arrived():
        await expect(page.locator(".seats")).to_be_visible()
        await page.evaluate("document.addEventListener('click', () => (window.pressed = true))")

    await (await Finger.on(page)).press_twice(page.locator(".tables a"), meanwhile=arrived())
    assert not await page.evaluate("window.pressed")


async def test_a_double_press_ticks_a_card_and_enter_ticks_one_without_sealing_the_bag(site):
    table = await site.table().start(3, seconds=0)
    name, _ = await table.reach("pack")
    page = await site.page_of(table, name)
    await (await Finger.on(page)).press_twice(page.locator("label.card").first)
    await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("checkbox", checked=True)).to_have_count(2)
    assert name in await table.who_may("pack")


async def test_neighbouring_cards_are_ticked_and_a_number_is_stepped_as_fast_as_one_likes(site):
    table = await site.table().start(3, seconds=0)
    name, _ = await table.reach("pack")
    page = await site.page_of(table, name)
    left, right = [await page.locator("label.card").nth(place).bounding_box() for place in (0, 1)]
    for x in (left["x"] + left["width"] - 6, right["x"] + 6):
        await page.mouse.click(x, left["y"] + left["height"] / 2)
    await expect(page.get_by_role("checkbox", checked=True)).to_have_count(2)

    await bring_to_the_gate(table, *BAGS[:2])
    await page.get_by_role("button", name="Deal…").click()
    await (await Finger.on(page)).press_twice(page.get_by_role("button", name="Coins: more"), apart=0.12)
    await expect(page.get_by_role("spinbutton", name="Coins")).to_have_value("2")


@pytest.mark.parametrize("apart", [0.12, 0.6])
@pytest.mark.parametrize("way", ["front page", "link"])
async def test_two_presses_on_the_name_sheet_make_one_guest_however_slow_the_server(site, way, apart):
    table = await site.table().open(1)
    page, asked, answering = await site.device(), [], asyncio.Event()

    async def slowly(route):
        asked.append(route.request.url.removeprefix(site.url))
        await answering.wait()
        await route.continue_()

    await page.route("**/api/{guests,rooms}", slowly)
    if way == "link":
        await page.goto(f"/r/{table.code}")
    else:
        await page.goto("/")
        await page.get_by_role("button", name="Make a table").first.click()
    await page.get_by_role("textbox", name="What shall we call you?").fill("Bo")
    await (await Finger.on(page)).press_twice(page.locator(":is(#naming, #join) button.primary"), apart)
    answering.set()
    await expect(page.locator(".seat .name").last).to_have_text("Bo")
    assert asked == (["/api/guests"] if way == "link" else ["/api/guests", "/api/rooms"])
