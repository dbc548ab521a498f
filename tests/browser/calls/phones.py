"""Pages in a call, with Chromium's fake devices, and what their connections really carry."""

import asyncio
import json

from playwright.async_api import expect

from tests.browser.site import PATIENCE
from tests.browser.tapping import tap

# Notes each connection and each request for a device. Only candidates on loopback are ever tried.
_RECORDER = """
window.connections = [];
window.asked = [];
window.voices = [];
window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(...given) { super(...given); connections.push(this); }
  async addIceCandidate(one) { if (one.candidate.includes(" 127.0.0.1 ")) await super.addIceCandidate(one); }
};
window.Audio = class extends Audio { constructor() { super(); voices.push(this); } };
if (navigator.mediaDevices) {
  const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = (wish) => (asked.push(Object.keys(wish)[0]), ask(wish));
}
"""

_TRAFFIC = """() => Promise.all(connections.flatMap((connection, number) =>
  connection.connectionState !== "connected" ? [] : connection.getStats().then((report) => {
    const all = [...report.values()];
    const of = (type, kind) => all.find((each) => each.type === type && each.kind === kind) ?? {};
    const transport = all.find((each) => each.type === "transport");
    return {
      number,
      sound: of("inbound-rtp", "audio").totalAudioEnergy ?? 0,
      frames: of("inbound-rtp", "video").framesDecoded ?? 0,
      sent: all.reduce((sum, each) => sum + (each.type === "outbound-rtp" ? each.bytesSent : 0), 0),
      candidates: all.filter((each) => each.type.endsWith("-candidate")).map((each) => each.candidateType),
      caps: connection.getSenders().map((sender) => sender.getParameters().encodings[0]?.maxBitrate),
      wire: [transport.bytesSent, transport.packetsSent],
    };
  })))"""


def fake_devices(folder, film=None):
    """Chromium's flags: a microphone that beeps, and a tiny camera."""
    if film is None:
        film = folder / "camera.y4m"
        frames = (b"FRAME\n" + bytes([shade]) * (32 * 32 * 3 // 2) for shade in range(60, 200, 20))
        film.write_bytes(b"YUV4MPEG2 W32 H32 F5:1 Ip A1:1 C420jpeg\n" + b"".join(frames))
    return (
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-video-capture={film}",
        "--allow-loopback-in-peer-connection",
        "--autoplay-policy=no-user-gesture-required",
    )


async def recorded_page(site, path, token=None, permissions=("microphone", "camera"), **device):
    page = await site.device(token=token, permissions=list(permissions), **device)
    await page.add_init_script(_RECORDER)
    await page.goto(path)
    await expect(page.locator(".bar")).to_be_visible()
    return page


async def phone_of(site, table, name, **device):
    people, person = site.services.people, await table.person(name)
    await people.set_language(person.id, device.get("language", "en"))
    return await recorded_page(site, f"/r/{table.code}", await people.issue_token(person.id), **device)


def switch(page, name):
    return page.locator(f"#call-sheet [data-switch={name}]")


async def flip(page, name, to):
    await tap(switch(page, name))
    await expect(switch(page, name)).to_have_attribute("aria-checked", json.dumps(to))


async def join(page, camera=True):
    """Joins the call, and leaves its sheet open."""
    await page.locator("#call-button").click()
    await page.locator("[data-join]").click()
    await expect(switch(page, "mic")).to_have_attribute("aria-checked", "true")
    if camera:
        await flip(page, "camera", to=True)
    return page


async def traffic(page):
    return await page.evaluate(_TRAFFIC)


async def flowing(page, others, video=True):
    """Waits until fresh sound, and fresh decoded frames, have come from exactly this many others."""
    first = {}
    async with asyncio.timeout(2 * PATIENCE / 1000):
        while True:
            links = await traffic(page)
            starts = [first.setdefault(link["number"], link) for link in links]
            grown = [
                link["sound"] > start["sound"] and (link["frames"] > start["frames"] or not video)
                for link, start in zip(links, starts, strict=True)
            ]
            if grown == [True] * others:
                return links
            await asyncio.sleep(0.25)


async def open_connections(page, count):
    """Waits for this many open connections, for less time than the grace period of a lost socket."""
    still_open = "connections.filter((each) => each.signalingState !== 'closed').length"
    await page.wait_for_function(f"() => {still_open} === {count}", timeout=15_000)


async def portrait(page, table, name):
    return page.locator(f".table .camera[data-member='{await table.number(name)}']")
