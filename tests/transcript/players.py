"""People who play and watch at a human pace. The computers' advice chooses most of their moves."""

import asyncio
from dataclasses import dataclass
from random import Random

from core.engine import Chance, Mind, Move
from core.games.sheriff.model.goods import legal
from core.rooms.model.keys import format_slot
from core.text import words_in

THINKING_SECONDS = (2, 7)
WAITING_FOR_OFFERS_SECONDS = 50
HAND_VERBS = ("exchange", "pack")
"""Only the DM shows a player's cards."""
REJECTS, NAMES_A_PRICE, ADDS_A_GOOD, TYPES, REPLIES, GUESSES = 0.25, 0.25, 0.3, 0.35, 0.5, 0.35
"""How often people do each of these things when they can."""


@dataclass(frozen=True)
class Played:
    round: int
    name: str
    verb: str
    where: str
    """It is "board", "typed" or "panel"."""


class Player:
    def __init__(self, game, phone, seat):
        self.game, self.phone, self.seat = game, phone, seat
        self.rng = Random(f"{game.setup.seed}:{seat}")
        self._haggled = set()
        self._typing_failed = None

    async def play(self):
        while True:
            await asyncio.sleep(self.rng.uniform(*THINKING_SECONDS))
            room = await self.game.room()
            if room.status != "playing":
                continue
            screen = self.game.rooms.screen(room, room.seats[self.seat].person, words_in("en"))
            if move := self._choose(room, screen):
                await self._make(room, screen, move)

    def _choose(self, room, screen):
        patient = self.game.now() < room.clock.began + WAITING_FOR_OFFERS_SECONDS
        people = frozenset(seat for seat, holder in enumerate(room.seats) if not holder.computer)
        mind = Mind("normal", room.seats[self.seat].character, people, patient)
        chance = Chance(f"{self.game.setup.seed}:{room.version}:{self.seat}")
        move = room.game.checked_advice(screen.view, mind, chance)
        return move and (self._haggle(screen, move) or move)

    def _haggle(self, screen, move):
        """Returns a livelier move than the advised one, at most once for each bag."""
        view, rng = screen.view, self.rng
        if move.verb not in ("offer_pass", "accept", "inspect", "pass"):
            return None
        bag = (
            view.offer(move.about["offer"]).bag if move.verb == "accept" else move.about.get("bag", self.seat)
        )
        if (view.round, bag) in self._haggled:
            return None
        self._haggled.add((view.round, bag))
        merchant, plea = view.merchants[bag], view.plea(bag)
        if move.verb == "offer_pass":
            goods = legal(merchant.stall.cards)
            if goods and move.values["coins"] > 2 and rng.random() < ADDS_A_GOOD:
                return Move(
                    "offer_pass", {}, {"coins": move.values["coins"] - 2, "stall": (rng.choice(goods),)}
                )
        elif plea and screen.form("reject", offer=plea.id) and rng.random() < REJECTS:
            return Move("reject", {"offer": plea.id})
        elif merchant.coins >= 8 and not merchant.asks and rng.random() < NAMES_A_PRICE:
            return Move("ask", {"bag": bag}, {"coins": min(merchant.coins, (plea.coins if plea else 1) + 4)})
        return None

    async def _make(self, room, screen, move):
        form = next(
            form for form in screen.moves if (form.choice.verb, form.choice.about) == (move.verb, move.about)
        )
        values, phone = form.choice.fill(move.values).values, self.phone
        names = [seat.name for seat in screen.seats]
        # Typed terms that were not understood leave the form's key as it was.
        may_type, as_reply = self._typing_failed != form.key, self.rng.random() < REPLIES
        looks = 0 if move.verb in HAND_VERBS else 1 if form.fields else 8
        prefers_typing = self.rng.random() < TYPES
        if not (may_type and prefers_typing and move.verb == "offer_pass") and await phone.on_board(
            form, values, looks
        ):
            where = "board"
        elif may_type and await phone.by_typing(form, values, names, as_reply):
            where, self._typing_failed = "typed", form.key
        else:
            await phone.on_panel(room.code, form, values)
            where = "panel"
        self.game.played.append(Played(screen.view.round, phone.person.name, move.verb, where))


async def watch(game, phone):
    """Guesses at some of the bags, as a member of the group who has no seat."""
    rng, considered = Random(f"{game.setup.seed}:{phone.person.name}"), set()
    while True:
        await asyncio.sleep(rng.uniform(*THINKING_SECONDS))
        room = await game.room()
        for question in room.game.questions(room.game.public_view(room.state)):
            slot = format_slot(room.match, "guess", question.moment, question.about)
            buttons = phone.find(phone.group, lambda tap, slot=slot: tap.key == slot)
            if buttons and slot not in considered:
                considered.add(slot)
                if rng.random() < GUESSES:
                    await phone.press(rng.choice(buttons))
