"""The round that effort is measured on.

Five players. Each merchant exchanges three cards and packs four, two offer seven coins, and the sheriff
settles all four bags. Everyone acts on what their own panel shows, in English.
"""

import asyncio

from tests.bot.dm_player import has_form, has_turn, move_button, panel_of
from tests.telegram.standin.waiting import PATIENCE


async def play(players, number, suggested=False, press=None, within=PATIENCE):
    """`press(person, button)` may stand in for a plain press, to wait and to measure."""
    turns = Round(number, suggested, press or press_and_see, within)
    await asyncio.gather(*(turns.take_part(player) for player in players))


async def press_and_see(person, button):
    before = repr(panel_of(person))
    await person.press(button)
    await person.dm.until(lambda: repr(panel_of(person)) != before, "the panel to change")


class Round:
    def __init__(self, number, suggested, press, within):
        self.number, self.suggested, self.press, self.within = number, suggested, press, within
        self.merchants = 0

    async def take_part(self, player):
        if "You wear the badge" in (await self.turn(player, "open_market", "exchange")).text:
            await self.judge(player)
        else:
            await self.trade(player)

    async def trade(self, player):
        self.merchants += 1
        bribes = self.merchants <= 2
        await self.choose_cards(player, 3, "Discard")
        await self.turn(player, "pack")
        await self.choose_cards(player, 4, "Seal")
        await self.press(player, (await self.turn(player, "declare")).buttons[0])
        if bribes:
            await self.turn(player, "offer_pass")
            await self.press(player, move_button(player, "offer_pass", coins=7))

    async def judge(self, player):
        await self.press(player, panel_of(player).buttons[0])
        await self.turn(player, "inspect")
        await player.dm.until(
            lambda: "".join(panel_of(player).labels).count("🤝") == 2, "two offers", within=self.within
        )
        for verb in ("accept", "accept", "inspect", "pass"):
            await self.press(player, move_button(player, verb))

    async def choose_cards(self, player, count, verb):
        if self.suggested:
            await self.press(player, panel_of(player).button("💡"))
            return
        for position in range(count):
            await self.press(player, panel_of(player).buttons[position])
        await self.press(player, panel_of(player).button(verb))

    async def turn(self, player, *verbs):
        def due():
            text = panel_of(player).text if has_turn(player) else ""
            return f"Round {self.number} of" in text and any(has_form(player, verb) for verb in verbs)

        await player.dm.until(due, f"a turn to {verbs[0]}", within=self.within)
        return panel_of(player)
