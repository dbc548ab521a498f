"""Launches the Mini App as a Telegram user, and plays the part of Telegram's app."""

from tests.bot import dm_player
from tests.support.waiting import until


async def seat(table, person):
    """Seats a Telegram user as the lobby's Join button does."""
    person.start(f"join_{table.code}")
    await until(lambda: dm_player.panel_of(person))
    table.ids[person.name] = (await table.people.from_telegram(person.id, person.name, "en")).id


async def launch(site, person, path="/", start_param=None, device=None, **details):
    page = await site.device(telegram=True, **device or {})
    await page.goto(path + person.launch_fragment(start_param, **details))
    return page


async def posted(page, event):
    """What the page last told Telegram's app with this event."""
    find = "event => posted.findLast(([type]) => type === event)"
    return (await (await page.wait_for_function(find, arg=event)).json_value())[1]


async def from_telegram(page, event, data=None):
    await page.evaluate("([event, data]) => Telegram.WebView.receiveEvent(event, data)", [event, data])
