"""Makes a chosen move as a person would: on the board, by typing, or on the panel.

Buttons are found by their callback data, so that their labels are free to change.
"""

import asyncio
from collections import Counter
from dataclasses import dataclass

from bot.render.drafts import first_copies, is_single
from bot.render.taps import Op, Tap, mark_of, read_tap, ready_values, values_mark
from core.engine import Number
from core.games.sheriff.model.goods import legal
from core.games.sheriff.wording.phrases import good_name
from core.rooms.model.keys import slot_in
from core.text import words_in

TAP_SECONDS = 1.2
LOOKS, LOOK_SECONDS = 8, 1
"""How often, and how far apart, a person looks for a button that has yet to appear."""


@dataclass(frozen=True)
class Press:
    at: float
    position: int
    """How many entries the chat's log had."""
    chat: object
    name: str
    label: str
    answer: object


class Phone:
    def __init__(self, person, group, presses):
        self.person, self.group, self.presses = person, group, presses
        self.code = None
        """The person's table, once the game has begun. They ignore the buttons of the others."""
        self.missing = []
        """The taps for which the panel had no button. They are forged, so that the game goes on."""

    def find(self, chat, wanted):
        """Returns the buttons whose tap is `wanted`, from the newest message that has any."""
        for message in reversed(chat.messages[-12:] if chat else []):
            if found := [each for each in message.buttons if (tap := self._own_tap(each)) and wanted(tap)]:
                return found
        return []

    def _own_tap(self, button):
        tap = read_tap(button.data)
        return tap if tap and self.code in (None, tap.room) else None

    async def look(self, chat, wanted, looks=LOOKS):
        for _ in range(looks if chat else 0):
            if found := self.find(chat, wanted):
                return found[0]
            await asyncio.sleep(LOOK_SECONDS)
        return None

    async def press(self, button):
        chat = button.message.chat
        at, position = chat.telegram.now(), len(chat.log)
        answer = await self.person.press(button)
        self.presses.append(Press(at, position, chat, self.person.name, button.label, answer))
        await asyncio.sleep(TAP_SECONDS)
        return answer

    async def on_board(self, form, values):
        """Plays the move with a button in the group. Returns False if there is none for it.

        For a plain sum it takes the board's nearest one.
        """
        slot, mark = slot_in(form.key), values_mark(values)

        def plays_it(tap):
            # One button stands for a form whose subject is the tapper's own, such as their price.
            return (tap.key, tap.mark) == (slot, mark) or (not form.fields and slot.startswith(f"{tap.key}."))

        def coins_of(tap):
            ready = ready_values(form.choice, tap.mark) if tap.key == slot else None
            return ready and ready.get("coins")

        if mark == values_mark({"coins": values.get("coins")}) and values.get("coins"):
            sums = self.find(self.group, coins_of)
            button = min(
                sums, key=lambda each: abs(coins_of(read_tap(each.data)) - values["coins"]), default=None
            )
        else:
            button = await self.look(self.group, plays_it, 1 if len(form.fields) > 1 else LOOKS)
        if button:
            await self.press(button)
        return button is not None

    async def by_typing(self, form, values, names, as_reply):
        """Types an offer or a price. Returns False if the terms are not ones that people type in public."""
        if form.verb not in ("offer_pass", "offer_inspect", "ask") or names_contraband(values):
            return False
        words = words_in(self.person.language)
        extras = [good_name(good, words).lower() for good in _goods_in(values)]
        extras += ["favour"] * values.get("favour", 0)
        extras += [f"open {names[seat]}" for seat in values.get("inspect", ())]
        if not (values["coins"] or extras):
            return False
        terms = " + ".join([str(values["coins"]), *extras])
        if form.verb == "offer_inspect":
            terms += f" to open {names[form.about['bag']]}"
        boards = [button.message for button in self.find(self.group, bool)]
        if form.verb == "ask":
            self.person.command(f"bribe {terms} {names[form.about['bag']]}", self.group)
        elif as_reply and boards:
            self.person.reply(boards[-1], terms)
        else:
            self.person.command(f"bribe {terms}", self.group)
        await asyncio.sleep(TAP_SECONDS)
        return True

    async def on_panel(self, code, form, values):
        play = Tap(op=Op.PLAY, room=code, key=form.key, mark=values_mark(values))
        await self.look(self.person.dm, lambda tap: tap.key == form.key)
        if not form.fields or self.find(self.person.dm, play.__eq__):
            await self._tap(play)
            return True
        for at, field in enumerate(form.fields):
            for tap in _taps_filling(play, at, field, values.get(field.name), is_single(form)):
                await self._tap(tap)
        if not is_single(form):
            await self._tap(Tap(op=Op.SUBMIT, room=code, key=form.key))
        return True

    async def _tap(self, tap):
        """Presses the panel's button with this tap, first opening the editor or the field that has it."""
        dm = self.person.dm

        def opens(other):
            return (other.op, other.key) == (Op.OPEN, tap.key)

        for way in (opens, lambda other: opens(other) and other.field == tap.field):
            if not self.find(dm, tap.__eq__) and (openers := self.find(dm, way)):
                await self.press(min(openers, key=lambda each: read_tap(each.data).field != tap.field))
        if button := await self.look(dm, tap.__eq__, looks=3):
            await self.press(button)
        else:
            self.missing.append(tap)
            await self.person.forge(tap.pack(), dm.last)


def names_contraband(values):
    """Whether these are terms that the group must not read."""
    return legal(goods := _goods_in(values)) != goods


def _goods_in(values):
    return (*values.get("stall", ()), *values.get("bag", ()))


def _taps_filling(play, at, field, value, single):
    def tap(op, number, mark=""):
        return play.model_copy(update={"op": op, "field": at, "mark": mark, "number": number})

    if isinstance(field, Number):
        return [tap(Op.SET, value)] if value or single else []
    if single:
        return [] if at else [play]
    if field.name == "bag":
        return [tap(Op.SET, first_copies(count), mark_of(good)) for good, count in Counter(value).items()]
    return [
        tap(Op.TICK, 1 << copy, mark_of(each))
        for each, count in Counter(value).items()
        for copy in range(count)
    ]
