import asyncio
from random import Random

import pytest
import pytest_asyncio
from playwright.async_api import expect
from yarl import URL

from bot.render.taps import Op, Tap
from tests.bot import dm_player
from tests.browser.mini_app import from_telegram, launch, posted, seat
from tests.browser.site import DESKTOP
from tests.browser.tapping import tap_a_turn
from tests.support.waiting import until

pytestmark = pytest.mark.browser
quick_bot = dm_player.quick_bot

DAY = 24 * 3600


@pytest_asyncio.fixture(loop_scope="session")
async def site(open_site, telegram, quick_bot):
    return await open_site(
        bot_token=telegram.token, telegram_api_url=telegram.url, bot_timing=dm_player.QUICK_TIMING
    )


async def test_someone_who_does_not_play_opens_the_groups_link_and_watches(site, telegram):
    table = await site.table().start(3)
    page = await launch(site, telegram.person("Зоя", language="ru"), start_param=table.code)
    await expect(page.get_by_text("Вы зритель.")).to_be_visible()
    await expect(page.locator(".stall")).to_have_count(3)
    await expect(page.locator(".card")).to_have_count(0)
    assert (await table.screen()).spectators == 1

    await page.get_by_role("button", name="Меню").click()
    await page.get_by_role("link", name="На главную").click()
    await expect(page.get_by_role("heading", name="Ваши столы")).to_be_visible()


async def test_a_reload_long_after_the_launch_keeps_the_seat(site, telegram):
    table, zed = await site.table().open(2, seconds=0), telegram.person("Zed")
    await seat(table, zed)
    await table.do("Ann", "start")
    page = await launch(site, zed, f"/r/{table.code}")
    for seconds in (90 * 60, DAY):
        await expect(page.locator(".stall.own")).to_contain_text("Zed")
        site.clock.skip(seconds)
        await page.reload()
    await expect(page.locator(".stall.own")).to_contain_text("Zed")


async def test_stale_launch_data_on_a_new_device_leads_back_to_the_bot(site, telegram):
    table = await site.table().start(3)
    page = await launch(site, telegram.person("Zed"), start_param=table.code, age=2 * DAY)
    await expect(page.get_by_text("This link from Telegram has expired")).to_be_visible()
    await posted(page, "web_app_ready")
    await page.get_by_role("link", name="Back to the chat").click()
    await posted(page, "web_app_close")


async def test_the_table_shows_though_telegrams_script_never_comes(site, telegram):
    table = await site.table().start(3)
    page = await site.device(telegram=True)
    await page.route("https://telegram.org/**", lambda route: None)
    fragment = telegram.person("Zed").launch_fragment(theme={"bg_color": "#17212b"})
    await page.goto(f"/r/{table.code}{fragment}", wait_until="commit")
    await expect(page.locator(".stall")).to_have_count(3)
    await expect(page.locator("html")).to_have_css("color-scheme", "dark")


async def test_the_page_follows_telegrams_theme_safe_area_back_button_and_visibility(site, telegram):
    table, zed = await site.table().open(2), telegram.person("Zed")
    await seat(table, zed)
    page = await launch(site, zed, f"/r/{table.code}", theme={"bg_color": "#17212b"})
    assert await posted(page, "web_app_setup_swipe_behavior") == {"allow_vertical_swipe": False}
    await expect(page.locator("html")).to_have_css("color-scheme", "dark")
    await from_telegram(page, "theme_changed", {"theme_params": {"bg_color": "#ffffff"}})
    await expect(page.locator("html")).to_have_css("color-scheme", "light")

    await from_telegram(page, "safe_area_changed", {"top": 30, "bottom": 20})
    await from_telegram(page, "content_safe_area_changed", {"top": 46})
    await expect(page.locator(".bar")).to_have_css("padding-top", "76px")

    await page.get_by_role("button", name="Menu").click()
    assert await posted(page, "web_app_setup_back_button") == {"is_visible": True}
    await page.get_by_role("dialog").get_by_role("link", name="Rules").click()
    await expect(page.frame_locator("#reading iframe").locator("html")).to_have_attribute(
        "data-theme", "light"
    )
    await from_telegram(page, "back_button_pressed")
    await expect(page.get_by_role("dialog")).to_have_count(0)

    await page.locator(".invitation").get_by_role("button", name="Invite").click()
    assert (await posted(page, "web_app_send_prepared_message"))["id"] in telegram.prepared
    await from_telegram(page, "prepared_message_failed", {"error": "UNSUPPORTED"})
    assert f"join_{table.code}" in (await posted(page, "web_app_open_tg_link"))["path_full"]
    await page.get_by_role("button", name="Menu").click()
    await page.get_by_role("button", name="Just watch").click()
    assert (await posted(page, "web_app_trigger_haptic_feedback"))["type"] == "impact"

    def looking():
        return table.rooms.presence.is_looking(table.code, table.ids["Zed"])

    await from_telegram(page, "visibility_changed", {"is_visible": False})
    await until(lambda: not looking())
    await from_telegram(page, "visibility_changed", {"is_visible": True})
    await until(looking, seconds=10)


async def test_a_ledger_opened_from_the_chat_has_no_dead_ends(site, telegram):
    table = await site.table().start(laps=1, seconds=0)
    await table.finish()
    page = await site.device(telegram=True)
    path = (await table.screen("Ann")).outcome.recap
    await page.evaluate(
        "to => location.replace(to)", site.url + path + telegram.person("Zed").launch_fragment()
    )
    await posted(page, "web_app_setup_swipe_behavior")
    assert not await page.evaluate("Telegram.WebApp.BackButton.isVisible")
    await page.get_by_role("link", name="Picture").click()
    assert (await posted(page, "web_app_open_link"))["url"].endswith(f"{path}/scores.png?lang=en")
    await page.get_by_role("button", name="Share").first.click()
    shared = URL((await posted(page, "web_app_open_tg_link"))["path_full"]).query
    assert shared["url"] == f"{site.url}{path}?lang=en"


@pytest.mark.smoke
async def test_phone_desktop_and_dm_are_one_seat_and_closing_one_leaves_the_player_present(site, telegram):
    table, zed = await site.table().open(2, seconds=0), telegram.person("Zed")
    await seat(table, zed)
    await table.do("Ann", "start")
    while "Zed" not in await table.who_may("pack"):
        await table.step()
    await zed.dm.shows("Pack 1 to 5")
    phone = await launch(site, zed, f"/r/{table.code}")
    desktop = await launch(site, zed, f"/r/{table.code}", device={"size": DESKTOP})
    for page in (phone, desktop):
        await expect(page.locator("form.pack")).to_be_visible()

    buttons = dm_player.panel_of(zed).buttons
    await zed.press(
        next(button for button in buttons if button.data and Tap.unpack(button.data).op is Op.PLAY)
    )
    for page in (phone, desktop):
        await expect(page.locator(".stall.own")).to_contain_text("Sealed")
    await phone.context.close()
    await until(lambda: len(site.viewers(table)) == 1)
    screen = await table.screen("Zed")
    assert [(seat.name, seat.stand_in) for seat in screen.seats] == [(name, False) for name in table.ids]
    assert table.rooms.presence.is_looking(table.code, table.ids["Zed"])


@pytest.mark.long
async def test_a_whole_game_with_one_player_in_the_mini_app_one_in_a_browser_and_one_in_the_dm(
    site, telegram
):
    table, rng = await site.table().open(1, seconds=0, laps=1), Random(1)
    mia, dan = telegram.person("Mia"), telegram.person("Dan")
    await seat(table, dan)
    calm = {"reduced_motion": "reduce"}
    pages = {
        "Ann": await site.page_of(table, "Ann", **calm),
        "Mia": await launch(site, mia, start_param=table.code, device=calm),
    }
    await pages["Mia"].get_by_role("button", name="Take a seat").click()
    await expect(pages["Ann"].locator(".seat .name")).to_have_text(["Ann", "Dan", "Mia"])
    table.ids["Mia"] = (await table.people.from_telegram(mia.id, "Mia", "en")).id
    await pages["Ann"].get_by_role("button", name="Start").click()
    await expect(pages["Mia"].locator(".stall")).to_have_count(3)

    while (screen := await table.screen()).status != "over":
        name = screen.seats[screen.awaited[0]].name
        if name in pages:
            await tap_a_turn(table, name, pages[name], rng)
        else:
            await until(lambda: dm_player.play_turn(dan))

    scores = [str(score) for score in screen.outcome.scores]
    await asyncio.gather(*(expect(page.locator("tfoot td")).to_have_text(scores) for page in pages.values()))
    await until(lambda: dm_player.is_over(dan))
    assert all(score in dm_player.panel_of(dan).text for score in scores)
    await pages["Ann"].get_by_role("button", name="Rematch").click()
    await expect(pages["Mia"].locator(".bar h1")).to_contain_text("Round 1 of 3")
