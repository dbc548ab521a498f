"""Shows a chat as a phone would, as HTML or as a picture."""

from base64 import b64encode
from dataclasses import replace
from pathlib import Path

from jinja2 import StrictUndefined, Template

from tests.browser.site import chromium

PHONE_WIDTH = 390


def as_html(title, found, marked=True):
    """`marked` adds what a phone does not show: each entry's number, its kind and its notification."""
    source = Path(__file__).with_name("chat.html").read_text(encoding="utf-8")
    template = Template(source, autoescape=True, undefined=StrictUndefined)
    return template.render(
        title=title, entries=found, marked=marked, base64=lambda png: b64encode(png).decode()
    )


def as_it_stood(found, first, last):
    """Returns the messages posted in this stretch of entries, as they stood at its end."""
    shown = {}
    for entry in found[first - 1 : last]:
        if entry.kind in ("new", "typed"):
            shown[entry.message.id] = entry
        elif entry.kind == "deleted":
            shown.pop(entry.message.id, None)
        elif entry.kind == "edited" and entry.message.id in shown:
            shown[entry.message.id] = replace(shown[entry.message.id], message=entry.message)
    return list(shown.values())


async def save_picture(html, path):
    async with chromium() as browser:
        page = await browser.new_page(viewport={"width": PHONE_WIDTH, "height": 200}, device_scale_factor=2)
        await page.set_content(html)
        await page.screenshot(path=path, full_page=True)
