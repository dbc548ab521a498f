"""Whatever happens in a room, a socket's frames add up to what is built afresh, with nothing reused."""

from contextlib import suppress
from random import Random

import msgspec
import pytest

from core.engine.errors import Refusal
from core.rooms.views.presenter import Presenter
from core.rooms.views.screens import Screens
from core.text import words_in
from tests.support.random_play import random_values
from tests.webapp.live.lagging import lagging
from tests.webapp.pages.sockets import PageSocket
from webapp.api.json_shapes import screen_json
from webapp.pages.room import layout
from webapp.pages.room.rendering import Rendering, render_sections

NAMES = ("Ann", "Bo", "Cy", "Di", "Zed")
SELDOM = ("stop", "leave", "remove", "pause")


def json_of(value):
    return msgspec.json.decode(msgspec.json.encode(value))


class Follower:
    """One member's page and API socket."""

    @classmethod
    async def of(cls, client, table, name, language):
        self = cls()
        self.table, self.person, self.words = table, table.ids[name], words_in(language)
        self.site = str(client.make_url("").origin())
        self.page = await PageSocket.of(client, table, name, language)
        self.api = await PageSocket.open(client, f"/api/rooms/{table.code}/live", token=self.page.token)
        self.screen, self.checked_at = self.api.first, self.api.first["version"]
        return self

    async def check(self):
        room, events = await self.table.room(), []
        await self.page.catch_up()
        for frame in await self.api.catch_up():
            events += [(event["version"], event["type"]) for event in frame.pop("events")]
            self.screen |= frame
        stored = self.table.rooms.events(room, self.person, self.checked_at)
        assert events == [(version, event.type) async for version, event in stored]
        self.checked_at = room.version

        screens = Screens(room, 0)
        public, screen = screens.public(self.words), screens.of(self.person, self.words)
        # Another spectator's guess is a version that this viewer is not sent.
        unstamped = {"now": None, "version": None}
        fresh = json_of(screen_json(screen))
        assert self.screen | unstamped | {"played": None} == fresh | unstamped | {"played": None}

        sections = [
            *layout.public_page_sections(Presenter(public, self.words)),
            *layout.room_sections(Presenter(screen, self.words), self.site, False),
            *layout.game_sections(Presenter(screen, self.words), public.view),
        ]
        html = render_sections(self.words, sections, Rendering()).html
        assert {name: self.page.regions[name] for name in html} == json_of(html)


async def do_anything(table, rng):
    name = rng.choice(NAMES)
    screen = await table.screen(name)
    if screen.you.member is None:
        await table.join(name, play=rng.random() < 0.5)
    elif rng.random() < 0.2:
        table.clock.skip(rng.choice([2, 2, 3, 61]))
        await table.rooms.wake(table.code)
    elif forms := screen.moves if rng.random() < 0.7 else screen.menu:
        form = rng.choice(forms)
        if form.verb not in SELDOM or rng.random() < 0.15:
            await table.play(name, form.key, random_values(form, rng))


@pytest.mark.parametrize("steps", [25, pytest.param(220, marks=pytest.mark.long)])
@pytest.mark.parametrize(("game", "options"), [("sheriff", {"laps": 1}), ("gnomes", {})])
async def test_frames_add_up_to_a_screen_that_is_built_afresh(client, table, game, options, steps):
    # Computers then move only when the test wakes the room, and never during a check.
    await table.rooms.scheduler.timers.close()
    await table.start(3, game=game, **options)
    rng, followers = Random(steps), {}
    for _ in range(steps):
        members = (await table.room()).members
        present = {members[person].number: name for name, person in table.ids.items() if person in members}
        if not present:
            break
        for number, name in present.items():
            if number not in followers:
                followers[number] = await Follower.of(client, table, name, rng.choice(["en", "ru"]))
            elif rng.random() < 0.4:
                await followers[number].check()
        with lagging(client, table.code):
            for _ in range(rng.choice([1, 2, 8])):
                with suppress(Refusal):
                    await do_anything(table, rng)


async def test_a_spectator_in_the_queue_is_told_only_of_the_others_in_it(client, table):
    await table.start(3)
    for name in ("Di", "Ed"):
        await table.join(name, play=False)
        await table.do(name, "queue")
    ann, di = [(await PageSocket.of(client, table, name)).html("seat_changes") for name in ("Ann", "Di")]
    assert ("Di" in ann, "Ed" in ann) == (True, True)
    assert ("Di" in di, "Ed" in di) == (False, True)
