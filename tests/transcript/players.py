"""People who play and watch at a human pace. The computers' advice chooses most of their moves."""

import asyncio
from collections import Counter
from dataclasses import dataclass
from random import Random

from bot.games.sheriff.board_buttons import price_marks
from core.engine import Chance, Mind, Move
from core.games.sheriff.model.goods import legal
from core.rooms.model.forms import was_played
from core.rooms.model.keys import format_slot
from core.text import words_in
from tests.transcript.phone import names_contraband

THINKING_SECONDS = (2, 7)
WAITING_FOR_OFFERS_SECONDS = 50
HAND_VERBS = ("exchange", "pack")
"""Only the DM shows a player's cards."""
OFFER_VERBS = ("offer_pass", "offer_inspect")
GUESS_VERBS = ("guess", "pass", "inspect")
TRIES = 2
"""How often a player tries one way of making a move before turning to the next."""
REJECTS, NAMES_A_PRICE, OPENS_ON_A_HUNCH, ADDS_A_GOOD = 0.35, 0.2, 0.4, 0.3
TYPES, REPLIES, GUESSES = 0.35, 0.5, 0.35
"""How often people do each of these things when they can."""


@dataclass(frozen=True)
class Played:
    round: int
    name: str
    verb: str
    where: str
    """It is "board", "typed" or "panel"."""
    secret: bool
    """Whether it is an offer that names contraband, which is made in the DM to keep it from the group."""


class Player:
    def __init__(self, game, phone, seat):
        self.game, self.phone, self.seat = game, phone, seat
        self.rng = Random(f"{game.setup.seed}:{seat}")
        self._haggled = set()
        self._failures = Counter()

    async def play(self):
        while True:
            await asyncio.sleep(self.rng.uniform(*THINKING_SECONDS))
            room = await self.game.room(self.phone.code)
            if room.status != "playing":
                continue
            screen = self.game.rooms.screen(room, room.seats[self.seat].person, words_in("en"))
            if move := self._choose(room, screen):
                await self._make(room, screen, move)

    def _choose(self, room, screen):
        patient = self.game.rooms.now() < room.clock.began + WAITING_FOR_OFFERS_SECONDS
        people = frozenset(seat for seat, holder in enumerate(room.seats) if not holder.computer)
        mind = Mind("normal", room.game.cast[self.seat], people, patient)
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
        elif move.verb == "pass" and screen.form("inspect", bag=bag) and rng.random() < OPENS_ON_A_HUNCH:
            return Move("inspect", {"bag": bag})
        return None

    async def _make(self, room, screen, move):
        form = next(
            form for form in screen.moves if (form.choice.verb, form.choice.about) == (move.verb, move.about)
        )
        values, phone = form.choice.fill(move.values).values, self.phone
        names, as_reply = [seat.name for seat in screen.seats], self.rng.random() < REPLIES
        ways = {
            "board": lambda: self._on_board(screen.view, form, values),
            "typed": lambda: phone.by_typing(form, values, names, as_reply),
            "panel": lambda: phone.on_panel(room.code, form, values),
        }
        order = ["typed", "board", "panel"] if self.rng.random() < TYPES else list(ways)
        in_private, missing = move.verb in HAND_VERBS or self.game.setup.panels_only, len(phone.missing)
        for where in ["panel"] if in_private else order:
            if self._failures[form.key, where] < TRIES and await ways[where]():
                if was_played(await self.game.room(room.code), room.seats[self.seat].person, form.key):
                    secret = move.verb in OFFER_VERBS and names_contraband(values)
                    played = Played(screen.view.round, phone.person.name, move.verb, where, secret)
                    self.game.played.append(played)
                else:
                    self._failures[form.key, where] += 1
                    # Even a forged tap was refused, so the move had lapsed and rightly had no button.
                    del phone.missing[missing:]
                return

    async def _on_board(self, view, form, values):
        """A merchant agrees to a price only once the board shows it, since an earlier tap is refused."""

        def shows_price(tap):
            return tap.mark.split(".")[self.seat : self.seat + 1] == [price_marks(view)[self.seat]]

        if form.verb == "meet":
            await self.phone.look(self.phone.group, shows_price)
        return await self.phone.on_board(form, values)


async def watch(game, phone):
    """Guesses at some of the bags, as a member of the group who has no seat."""
    rng, considered = Random(f"{game.setup.seed}:{phone.person.name}"), set()
    while True:
        await asyncio.sleep(rng.uniform(*THINKING_SECONDS))
        room = await game.room(phone.code)
        for question in room.game.questions(room.game.public_view(room.state)):
            slots = tuple(
                format_slot(room.match, verb, question.moment, question.about) for verb in GUESS_VERBS
            )
            buttons = phone.find(phone.group, lambda tap, slots=slots: tap.key in slots)
            if buttons and slots not in considered:
                considered.add(slots)
                if rng.random() < GUESSES:
                    await phone.press(rng.choice(buttons))
