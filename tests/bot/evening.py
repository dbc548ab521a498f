"""The whole server with its bot, the stand-in, and a group of friends."""

import dataclasses
import re
from functools import cache

from aiohttp.test_utils import TestClient, TestServer
from msgspec.structs import replace

from core.games.sheriff.model.goods import in_order
from core.results.picture.painter import draw_in_subprocess
from core.rooms.runtime import maintenance
from tests.bot.dm_player import QUICK_TIMING, has_turn, panel_of, play_turn
from tests.support.settings import settings_for
from tests.support.suggested_play import play_first_suggestion
from tests.support.waiting import until
from tests.telegram.standin.updates import StoppedClock
from webapp.bot_runner import BOT
from webapp.http.services import SERVICES
from webapp.main import make_app

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
SITE = "https://play.example.org"
BEFORE_THE_GATE = {"market", "packing", "declaring"}

_draw_once = cache(draw_in_subprocess)
"""Every evening gets the same deals, so many tests ask for the same picture."""


class Evening:
    def __init__(self, telegram, database_url, clock):
        self.telegram, self.database_url, self.clock = telegram, database_url, clock
        self.client = self.group = self.code = None
        self.players, self.settings = [], {}
        telegram.updates.date, telegram.updates.tap_clock = clock, StoppedClock()
        self.timing, self.draw = QUICK_TIMING, _draw_once
        # With Telegram's clock, `telegram.skip` ages the bot's budgets along with Telegram's limits.
        self.set_timing(budget_clock=telegram.now, tap_clock=telegram.updates.tap_clock)

    # The server

    def set_timing(self, **changed):
        """Takes effect when the server is next started."""
        self.timing = dataclasses.replace(self.timing, **changed)

    async def restart(self):
        await self.close()
        await self.serve()

    async def serve(self, connected=True, **settings):
        self.settings |= settings
        telegram = {"bot_token": self.telegram.token, "telegram_api_url": self.telegram.url}
        app = make_app(
            settings_for(self.database_url, **telegram | self.settings),
            self.clock,
            self.clock.wall,
            new_seed=lambda: "the same deals",
            bot_timing=self.timing,
            draw=self.draw,
        )
        self.client = TestClient(TestServer(app))
        await self.client.start_server()
        self.bot, self.rooms, self.people = app[BOT], app[SERVICES].rooms, app[SERVICES].people
        self.telegram.webhook.route_to(self.client.make_url(""))
        if connected:
            await until(lambda: self.bot.services)
        return self

    async def close(self):
        if self.client:
            await self.client.close()
            self.client = None

    async def quiet(self):
        """Waits until the bot has handled everything and has nothing left to send."""
        updates, bot = self.telegram.updates, self.bot
        await until(lambda: not updates.pending and bot.webhook.inbox.idle and bot.services.delivery.idle)

    async def unhandled(self):
        """The stored updates that a restart would resume."""
        return [row for row in await self.bot.services.updates.recent(self.clock()) if row.body]

    # The table

    async def gather(self, count=3, names=NAMES, language="en", **group):
        """Makes a group of friends, of whom the first owns it."""
        if self.client is None:
            await self.serve()
        self.players = [self.telegram.person(name, language=language) for name in names[:count]]
        self.group = self.telegram.group("Friends", *self.players, **group)
        await self.quiet()
        return self.players

    async def lobby(self, count=3, place=None, **details):
        if not self.players:
            await self.gather(count, **details)
        place = place or self.group
        self.players[0].command("new", place)
        await self.quiet()
        self.code = code_on(place.last)
        for player in self.players:
            await player.press(place.last.buttons[0])
            await self.quiet()
        return self.players

    async def game(self, count=3, options=None, **details):
        await self.lobby(count, **details)
        for name, value in (options or {}).items():
            await self.configure(name, value)
        await self.press(self.players[0], "▶️", details.get("place") or self.group)
        return self.players

    async def configure(self, option, value):
        await self.as_host("configure", {"value": value if option == "seconds" else [value]}, option=option)

    async def as_host(self, verb, values=None, **about):
        """Makes a move of the host's outside Telegram."""
        room = await self.room()
        screen = self.rooms.screen(room, room.host, (await self.people.get(room.host)).words)
        await self.rooms.play(self.code, room.host, screen.form(verb, **about).key, values or {})
        await self.quiet()

    async def room(self):
        return await self.rooms.get(self.code)

    async def state(self):
        return (await self.room()).state

    async def cast(self):
        """The sheriff, and the merchants in the order of declaring."""
        state = await self.state()
        return self.players[state.officers[0]], [self.players[seat] for seat in state.traders]

    async def merchant(self, player):
        return (await self.state()).merchants[self.players.index(player)]

    async def rig(self, player, **fields):
        """Sets what a player holds, as the luck of the deal might have."""
        seat = self.players.index(player)
        fields = {
            name: in_order(value) if isinstance(value, list) else value for name, value in fields.items()
        }

        def deal(change):
            state = change.room.state
            merchants = list(state.merchants)
            merchants[seat] = replace(merchants[seat], **fields)
            change.set(state=replace(state, merchants=tuple(merchants)))

        await self.rooms.live[self.code].change(deal)
        await self.quiet()

    async def stack_the_deck(self, cards):
        def stack(change):
            change.set(state=replace(change.room.state, deck=(*cards, *change.room.state.deck)))

        await self.rooms.live[self.code].change(stack)

    # Playing

    async def press(self, player, label, place=None):
        answer = await player.press(label, place)
        await self.quiet()
        return answer

    async def send(self, player, text, place=None):
        (player.command if text.startswith("/") else player.send)(text, place)
        await self.quiet()

    async def step(self, rng=None):
        """Plays one move, of a merchant if any has one and else of the sheriff."""
        officers = (await self.state()).officers
        for seat in sorted(range(len(self.players)), key=officers.__contains__):
            if has_turn(self.players[seat]):
                await play_turn(self.players[seat], rng)
                await self.quiet()
                return
        raise AssertionError(f"Nobody has a move:\n{panel_of(self.players[0])}")

    async def play_until(self, phase, rng=None):
        """Makes every move on the way with a panel's button."""
        while (await self.state()).phase != phase:
            await self.step(rng)

    async def reach(self, phase):
        """Like `play_until`, but the moves up to a gate are one version, of which the chats hear once."""

        def prepare(change):
            while change.room.state.phase in BEFORE_THE_GATE - {phase}:
                play_first_suggestion(change)

        while (now := (await self.state()).phase) != phase:
            if now in BEFORE_THE_GATE:
                await self.rooms.change(self.code, prepare)
                await self.quiet()
            else:
                await self.step()

    async def promise_falsely(self):
        """A merchant with mead in the bag promises silk. Gives the sheriff, the liar and the third."""
        await self.game(3)
        await self.reach("packing")
        sheriff, (liar, third) = await self.cast()
        await self.rig(liar, hand=["mead"])
        await self.reach("inspection")
        for label in ("Promise cards", "Silk", "Offer 1 silk"):
            await self.press(liar, label)
        return sheriff, liar, third

    async def hurry_to_the_end(self):
        """Finishes the game without the buttons, which would be slow. Each round is one version."""

        def play_round(change):
            while change.room.running and change.room.round == change.before.round:
                play_first_suggestion(change)

        while (await self.room()).running:
            await self.rooms.change(self.code, play_round)
        await self.quiet()

    async def pass_time(self, seconds):
        self.clock.skip(seconds)
        await self.rooms.wake(self.code)
        await self.bot.services.delivery.refresh(self.code)
        await self.quiet()

    async def run_out(self):
        await self.pass_time((await self.room()).deadline - self.clock() + 0.01)

    async def expire(self, days):
        self.clock.skip(days * 24 * 3600)
        await maintenance.expire(self.rooms)

    async def sign_in(self, player):
        """The headers of this player's Mini App."""
        response = await self.client.post("/api/telegram", json={"init_data": player.launch_data()})
        return {"Authorization": f"Bearer {(await response.json())['token']}"}


def code_on(message):
    return re.search(r"<code>(\w+)</code>", message.html)[1]
