"""Decides what a tap on Sheriff's board does, from the screen of whoever tapped.

A tap plays their move or makes their guess. Otherwise it changes nothing, and an alert says why.
"""

from bot.games.sheriff import board
from bot.games.sheriff.board_buttons import OFFERS, cards_moved, next_price, price_marks
from bot.render.context import RenderContext
from bot.render.taps import Reaction, Tap, ready_values, values_mark
from core.engine import Seat, Values
from core.engine.errors import Conflict
from core.games.sheriff.model.goods import FACE_DOWN, contraband
from core.games.sheriff.model.view import View
from core.games.sheriff.wording import phrases
from core.rooms.model.forms import Form
from core.rooms.model.keys import format_slot, parse_key, slot_in
from core.rooms.rules.guessing import GUESS

GUESSES = {"pass": "honest", "inspect": "lying"}


def read(context: RenderContext, tap: Tap) -> Reaction:
    screen, key = context.screen, parse_key(tap.key)
    if screen.status != "playing":
        raise Conflict("paused" if screen.status == "paused" else "bot_not_playing")
    if (key.match, key.moment) != (str(screen.match), str(screen.view.round)):
        raise Conflict("board_round_over")
    reader = _TapReader(context, tap, key.verb)
    match key.verb:
        case "pass" | "inspect" | "ask" | "accept" | "reject" | "settled" if tap.field in screen.view.traders:
            return reader.judge(tap.field)
        case "offer_pass" | "stand" | "meet":
            return reader.bargain()
        case "declare":
            return reader.declare()
        case "open_market" | "pay" | "take" | "trade" | "skip":
            return reader.take_turn()
        case verb if verb == OFFERS:
            return Reaction(board.offers(context))
    raise Conflict("stale")


class _TapReader:
    def __init__(self, context: RenderContext, tap: Tap, verb: str) -> None:
        self.context, self.tap, self.verb = context, tap, verb
        self.view: View = context.screen.view
        self.names = context.presenter.names
        self.form = next((form for form in context.moves if slot_in(form.key) == tap.key), None)
        self.values = ready_values(self.form.choice, tap.mark) if self.form else None

    def judge(self, bag: Seat) -> Reaction:
        view, name = self.view, self.names[bag]
        if view.merchants[bag].settled:
            return self._alert("settled", name=name)
        if view.seat is None and self.verb in GUESSES:
            slot = format_slot(self.context.screen.match, GUESS, view.round, {"bag": bag})
            return Reaction(guess=(slot, GUESSES[self.verb]))
        if view.seat not in view.judges(bag):
            return self._alert("for-judges", names=self._listed(view.judges(bag)), role=self._role())
        if view.phase != "inspection":
            return self._waiting()
        if self.verb == "ask":
            return self._ask(bag)
        if self.form:
            return self._play(self.form, {})
        vote = view.vote(view.seat, bag)
        if vote and (self.verb in GUESSES or self.tap.key.endswith(f".accept.{vote.offer}")):
            return self._alert("voted")
        return self._current_offers(bag)

    def _ask(self, bag: Seat) -> Reaction:
        merchant, price = self.view.merchants[bag], next_price(self.view, bag)
        if self.form is None:
            return self._alert("penniless", name=self.names[bag])
        if self.tap.mark != values_mark(price):
            return self._current_offers(bag)
        waiting = merchant.price and not (merchant.answered or merchant.rejected)
        if waiting and values_mark(merchant.price or {}) == self.tap.mark:
            return self._alert("price-stands", price=self._price(bag), name=self.names[bag])
        return self._play(self.form, price)

    def _current_offers(self, bag: Seat) -> Reaction:
        reader = self.context.presenter.reader
        lines = [phrases.offer_line(offer, reader) for offer in self.view.offers if offer.bag == bag]
        if not lines:
            return self._alert("no-offer", name=self.names[bag])
        return self._alert("changed", terms=" ".join(lines))

    def bargain(self) -> Reaction:
        view, seat = self.view, self.view.seat
        if seat is None or seat not in view.unsettled:
            return self._alert("for-merchants", names=self._listed(view.unsettled), role=self._role())
        if view.phase != "inspection":
            return self._waiting()
        if self.verb == "meet":
            return self._meet(seat)
        if self.form is None:
            return self._alert("stood")
        if self.values is None:
            return self._alert("purse", coins=view.merchants[seat].coins)
        me, plea = view.merchants[seat], view.plea(seat)
        plain = plea and not (plea.stall or plea.promised or plea.favour) and plea.inspect is None
        # The same offer again would get a new id, and so outdate the judges' buttons.
        if plea and plain and me.answered and self.values == {"coins": plea.coins}:
            return self._alert("offer-stands")
        return self._play(self.form, self.values)

    def _meet(self, seat: Seat) -> Reaction:
        me = self.view.merchants[seat]
        if me.price is None:
            return self._alert("no-price")
        if self.tap.mark.split(".")[seat : seat + 1] != [price_marks(self.view)[seat]]:
            return self._alert("new-price", price=self._price(seat))
        if form := self.context.screen.form("meet"):
            return self._play(form, {})
        return self._alert("offer-stands") if me.can_pay_price else self._alert("purse", coins=me.coins)

    def declare(self) -> Reaction:
        view, seat = self.view, self.view.seat
        if self.form and self.values is not None:
            return self._play(self.form, self.values)
        if seat is None or seat not in view.traders:
            return self._alert("for-merchants", names=self._listed(view.traders), role="other")
        if view.merchants[seat].declared or (view.own and view.own.claim):
            return self._alert("declared")
        return self._alert("pack-first", button=self.context.words("bot-to-dm"))

    def take_turn(self) -> Reaction:
        """Reads a tap that opens the market, pays a debt, takes from the booty or trades."""
        view, form, values = self.view, self.form, self.values
        if form is None:
            if self.verb == "trade" and view.seat in view.awaited:
                return self._alert("no-goods-for-order")
            return self._alert("not-your-turn", prompt=self.context.presenter.prompt())
        if self.verb in ("pay", "take"):
            if self.tap.number != cards_moved(view):
                return self._waiting()
            if self.tap.mark == values_mark({"card": (FACE_DOWN,)}):
                # The button cannot name a face-down card, so it stands for the best one.
                hidden = (way for way in form.suggestions if contraband((form.choice.fill(way).one("card"),)))
                values = next(hidden, None)
        return self._waiting() if values is None else self._play(form, values)

    def _play(self, form: Form, values: Values) -> Reaction:
        move = self.context.presenter.move(form, values)
        text = self.context.words("bot-planned", move=move) if form.ahead else f"✓ {move}"
        return Reaction(text, move=(form.key, values))

    def _alert(self, name: str, /, **arguments: str | int) -> Reaction:
        return Reaction(self.context.words(f"board-sheriff-alert-{name}", **arguments))

    def _waiting(self) -> Reaction:
        return Reaction(self.context.presenter.prompt())

    def _role(self) -> str:
        view = self.view
        if view.seat is None:
            return "spectator"
        return (
            "judge" if view.seat in view.officers else "merchant" if view.seat in view.unsettled else "other"
        )

    def _listed(self, seats: tuple[Seat, ...]) -> str:
        return phrases.names(seats, self.context.presenter.reader) if seats else "—"

    def _price(self, bag: Seat) -> str:
        merchant = self.view.merchants[bag]
        return phrases.price(merchant.asked or 0, merchant.asked_stall, self.context.words)
