"""Regions that are read from the database arrive even if the first reading fails."""

from random import Random

from core.engine.errors import NotSaved
from tests.support.api import Player
from tests.support.daily import finish
from tests.support.lively import finish_at_random
from tests.webapp.pages.sockets import PageSocket
from webapp.http.services import SERVICES
from webapp.pages.room import viewer
from webapp.pages.room.components import daily, spectators


def fail_once(monkeypatch, module, name):
    reading = getattr(module, name)

    async def failing(*_arguments):
        monkeypatch.setattr(module, name, reading)
        raise NotSaved("not_saved")

    monkeypatch.setattr(module, name, failing)
    monkeypatch.setattr(viewer, "RETRY_SECONDS", 0)


async def test_the_result_of_a_daily_deal(client, monkeypatch):
    ann, rooms = await Player.guest(client, "Ann"), client.app[SERVICES].rooms
    await ann.create(daily=True)
    await finish(rooms, await rooms.get(ann.code))
    fail_once(monkeypatch, daily.daily, "result_of")
    page = await PageSocket.open(client, f"/r/{ann.code}/live", touched=False, token=ann.token)
    assert "points" in (await page.frame())["regions"]["daily-result"]


async def test_the_highlights_of_a_stream(client, table, monkeypatch):
    await table.start(3, laps=1)
    await table.do("Ann", "new_stream")
    await finish_at_random(table, Random(1))
    await table.do("Ann", "publish")
    fail_once(monkeypatch, spectators, "read_recap")
    stream = await PageSocket.open(client, f"/obs/{(await table.screen('Ann')).stream}/live", touched=False)
    assert "award" in (await stream.frame())["regions"]["highlights-1"]
