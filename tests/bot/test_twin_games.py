"""Two whole games that differ only in hidden cards give the group and every spectator the same bytes."""

import re

import pytest
from msgspec.structs import replace

from bot.render.taps import Op, read_tap
from core.games.sheriff.model.goods import in_order
from tests.bot.evening import SITE, Evening
from tests.support.api import Player
from tests.support.clock import Clock
from tests.support.table import Table
from tests.telegram.standin import Telegram
from tests.webapp.pages.sockets import PageSocket

TWINS = (
    {"smuggled": ["mead", "mead", "mead"], "unused": ["apples", "silk", "silk"], "promised": ["silk"]},
    {
        "smuggled": ["pepper", "mead", "silk"],
        "unused": ["cheese", "cheese", "crossbows"],
        "promised": ["mead"],
    },
)
"""The smuggled cards are worth the same, since scores are public. Only the first bring an achievement."""
SEARCHED = (["apples", "apples"], ["apples", "pepper"], ["cheese"])
"""The other bag of each round, which is opened."""


class StillClock(Clock):
    def __call__(self):
        return 1_800_000_000 + self.ahead


class Watched:
    """A group's game, with all that those who do not play get to see."""

    def __init__(self, evening, hidden):
        self.evening, self.hidden, self.seen = evening, hidden, []

    async def open(self, language):
        evening = self.evening
        evening.draw = lambda svg: b"\x89PNG\r\n\x1a\n" + svg
        await evening.serve(public_url=SITE)
        await evening.lobby(3, language=language)
        await evening.configure("seconds", 0)
        self.table = table = Table(evening.rooms, evening.people, evening.clock)
        table.code, table.ids = (
            evening.code,
            {seat.name: seat.person for seat in (await evening.room()).seats},
        )
        self.fan = evening.telegram.person("Fan", language=language)
        self.fan.join(evening.group)
        await evening.send(self.fan, f"/start watch_{evening.code}")
        await evening.as_host("new_stream")
        self.program = await Player.guest(evening.client, "Zed", language=language)
        await self.program.join(evening.code, play=False)
        self.sockets = [
            await PageSocket.open(evening.client, f"{path}/live", token=self.program.token)
            for path in (f"/r/{evening.code}", f"/api/rooms/{evening.code}")
        ]
        self.stream = f"/obs/{(await evening.room()).stream}/live"

    async def look(self):
        await self.evening.quiet()
        for chat in (self.evening.group, self.fan.dm):
            self.seen += [
                (each.id, each.html, each.keyboard, each.photo, each.silent) for each in chat.messages
            ]
        self.seen += [await socket.catch_up() for socket in self.sockets]
        stream = await PageSocket.open(self.evening.client, self.stream)
        await stream.socket.close()
        self.seen.append(stream.first)

    async def tap_the_board(self):
        for button in self.evening.group.last.buttons:
            if button.data and read_tap(button.data).op is not Op.QUEUE:
                self.seen.append(await self.evening.press(self.fan, button))

    async def do(self, player, verb, about=None, **values):
        self.evening.clock.skip(30)
        await self.table.do(player.name, verb, about, **values)
        await self.look()

    async def deal(self, hands):
        def deal(change):
            state = change.room.state
            merchants = tuple(
                replace(merchant, hand=in_order(hands.get(player, self.hidden["unused"] * 2)))
                for player, merchant in zip(self.evening.players, state.merchants, strict=True)
            )
            deck = tuple(self.hidden["unused"] * 30)
            change.set(state=replace(state, merchants=merchants, deck=deck))

        await self.evening.rooms.change(self.evening.code, deal)

    async def play_round(self, searched):
        evening, hidden = self.evening, self.hidden
        await self.table.step()
        sheriff, (smuggler, other) = await evening.cast()
        bags = {smuggler: hidden["smuggled"], other: searched}
        await self.deal({player: cards + hidden["unused"] for player, cards in bags.items()})
        for player in bags:
            await self.do(player, "exchange", cards=[])
        for player, cards in bags.items():
            await self.do(player, "pack", cards=cards)
        for player in bags:
            await self.do(player, "declare", good=["apples"])
        await self.do(smuggler, "offer_pass", bag=hidden["promised"])
        await self.tap_the_board()
        await self.do(sheriff, "reject")
        await self.do(smuggler, "offer_pass", coins=3)
        await self.do(sheriff, "accept")
        await self.do(sheriff, "inspect", {"bag": evening.players.index(other)})
        await self.tap_the_board()

    async def look_back(self):
        evening = self.evening
        for command in ("/games", "/stats", "/daily", "/board"):
            for chat in (evening.group, self.fan.dm)[: 1 if command == "/daily" else 2]:
                await evening.send(self.fan, command, chat)
        await self.look()
        page = self.sockets[0]
        self.seen.append(await page.ask(kind="recall"))
        scope = (await evening.room()).scope
        paths = f"/api/rooms/{evening.code}/events", "/api/games", "/api/achievements", "/stats/own"
        for path in (*paths, f"/stats/{scope}"):
            response = await evening.client.get(
                path, headers={"Authorization": f"Bearer {self.program.token}"}
            )
            assert response.ok
            self.seen.append(await response.text())
        return [re.sub(f"{evening.code}|{scope}", "RANDOM", repr(each)) for each in self.seen]


async def play(database_url, hidden, language):
    """Returns what the outsiders saw, and the text of a player's private chat."""
    async with Telegram(speed=None) as telegram:
        game = Watched(evening := Evening(telegram, database_url, StillClock()), hidden)
        try:
            await game.open(language)
            await game.do(evening.players[0], "start")
            for searched in SEARCHED:
                await game.play_round(searched)
            assert (await evening.room()).status == "over"
            return await game.look_back(), [each.dm.text for each in evening.players]
        finally:
            await evening.close()


@pytest.mark.long
@pytest.mark.parametrize("language", ["en", "ru"])
async def test_the_group_and_spectators_cannot_tell_twin_games_apart(quick_bot, tmp_path, language):
    (seen, private), (seen_of_twin, private_of_twin) = [
        await play(f"sqlite:///{tmp_path}/{number}.db", hidden, language)
        for number, hidden in enumerate(TWINS)
    ]
    for one, other in zip(seen, seen_of_twin, strict=True):
        assert one == other
    assert len({each for each in seen if "<svg" in each and "PNG" in each}) > len(SEARCHED)
    assert any("alert=True" in each for each in seen)
    assert ["🔒" in "".join(each) for each in (private, private_of_twin)] == [True, False]
