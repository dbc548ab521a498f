"""What the host, the stream and a player's own switches do to a call."""

import pytest
from playwright.async_api import expect

from tests.browser.calls.phones import (
    flip,
    flowing,
    join,
    open_connections,
    phone_of,
    portrait,
    recorded_page,
    switch,
)
from tests.support.sealed import sealed

pytestmark = pytest.mark.browser

PLAYING = "voices.filter((it) => it.srcObject && !it.paused && !it.muted).map((it) => it.volume)"
SENDING = "connections.at(-1).getSenders().map(({ track }) => track?.enabled ?? false)"

# Safari's rule for a page that captures nothing.
PLAYS_ONLY_IN_A_TAP = """() => {
  const { play } = HTMLMediaElement.prototype;
  HTMLAudioElement.prototype.play = function () {
    return window.event?.type === "click" ? play.call(this) : Promise.reject(new Error("not allowed"));
  };
}"""


async def until_page(page, expression, value):
    await page.wait_for_function(f"(value) => String({expression}) === String(value)", arg=value)


@pytest.mark.long
@sealed
async def test_switches_volume_and_the_hosts_mute_take_effect_at_both_ends(site):
    table = await site.table().open(2)
    ann, bo = [await join(await phone_of(site, table, name)) for name in ("Ann", "Bo")]
    await flowing(ann, others=1)
    face = await portrait(ann, table, "Bo")

    await ann.get_by_label("Volume: Bo").fill("0.5")
    await until_page(ann, PLAYING, [0.5])
    await flip(bo, "camera", to=False)
    await flip(bo, "mic", to=False)
    await expect(face).to_have_attribute("data-state", "silent")
    await expect(face.locator("video")).to_have_count(0)
    await until_page(bo, SENDING, [False, False])
    await flip(bo, "mic", to=True)
    assert await bo.evaluate("asked") == ["audio", "video"]

    await bo.get_by_text("Devices").click()
    await bo.locator("[data-device=audioinput]").select_option(label="Fake Audio Input 2")
    await until_page(bo, "connections.at(-1).getSenders()[0].track.label", "Fake Audio Input 2")
    await flowing(ann, others=1, video=False)

    await table.do("Ann", "mute", member=[2])
    await expect(bo.locator("#toast")).to_have_text("The host has muted you.")
    await flip(bo, "mic", to=False)
    await until_page(bo, SENDING, [False, False])
    await until_page(ann, PLAYING, [])

    await table.do("Bo", "stand_up")
    await expect(bo.locator("#toast")).to_contain_text("You no longer have a seat")
    await expect(bo.get_by_text("Spectators can neither hear nor join")).to_be_visible()
    for page in (ann, bo):
        await open_connections(page, 0)
    assert await bo.evaluate("connections.at(-1).getSenders().every((it) => it.track?.readyState !== 'live')")


@pytest.mark.long
@sealed
async def test_a_listener_whose_browser_wants_a_tap_hears_the_others_from_the_next_one(site):
    table = await site.table().open(2)
    listener = await phone_of(site, table, "Ann", permissions=[])
    await listener.evaluate(PLAYS_ONLY_IN_A_TAP)
    await listener.click("#call-button")
    await listener.click("[data-join]")
    await join(await phone_of(site, table, "Bo"), camera=False)
    await until_page(listener, "voices.filter((it) => it.srcObject).map((it) => it.paused)", [True])
    await listener.get_by_role("button", name="Close").click()
    await until_page(listener, PLAYING, [1])


@pytest.mark.long
@sealed
async def test_obs_gets_media_only_from_those_who_agree_and_sends_none(site):
    table = await site.table().open(2)
    await table.do("Ann", "new_stream")
    ann, bo = [await join(await phone_of(site, table, name)) for name in ("Ann", "Bo")]
    await expect(switch(bo, "aired")).to_be_hidden()
    obs = await recorded_page(
        site, f"/obs/{(await table.room()).stream}?call", size={"width": 640, "height": 360}
    )
    await expect(bo.locator("#call-button").get_by_role("img", name="A stream is on")).to_be_visible()

    await flip(ann, "aired", to=True)
    [link] = await flowing(obs, others=1)
    assert (link["sent"], await obs.evaluate("asked")) == (0, [])
    await expect((await portrait(obs, table, "Ann")).locator("video")).to_be_visible()
    await until_page(obs, PLAYING, [1])
    await open_connections(bo, 1)

    await flip(ann, "aired", to=False)
    await open_connections(ann, 1)
    await expect(obs.locator("video")).to_have_count(0)

    await flip(bo, "aired", to=True)
    await flowing(obs, others=1)
    await table.do("Ann", "end_stream")
    await open_connections(bo, 1)
    await open_connections(obs, 0)


@pytest.mark.long
@sealed
async def test_joining_from_a_second_device_moves_the_call_there(site):
    table = await site.table().open(2)
    ann, phone = [await join(await phone_of(site, table, name), camera=False) for name in ("Ann", "Bo")]
    laptop = await join(await phone_of(site, table, "Bo"), camera=False)
    await expect(phone.locator("[data-join]")).to_be_visible()
    await open_connections(phone, 0)
    await flowing(laptop, others=1, video=False)
    await open_connections(ann, 1)
