"""The one keyboard of Sheriff's board. It is built from the spectators' view, and is the same for all.

A button's key is the slot of its move, and its field is the bag that the move is about. At the gate every
bag keeps its buttons, in the same places, until the round ends.
"""

from bot.games.sheriff.board import at_gate, short_goods, short_terms
from bot.games.sheriff.buttons import ICONS
from bot.render.controls import NOTHING, Controls
from bot.render.posts import Button, Rows, flow
from bot.render.taps import Op, mark_of, values_mark
from core.engine import About, Seat, Values
from core.games.sheriff.model.goods import FACE_DOWN, VALUE, kinds_of, legal, value
from core.games.sheriff.model.view import View
from core.games.sheriff.rules.debts import payable
from core.games.sheriff.wording.phrases import good_name
from core.rooms.model.keys import format_slot

SUMS = (2, 3, 5, 8, 12)
FIRST_PRICE = 5
RAISE = 3
PRICE_MARK_LENGTH = 4
OFFERS = "offers"
"""Stands in a button's key where a verb would. That button lists the open offers."""


def rows(controls: Controls) -> Rows:
    view: View = controls.context.screen.view
    if at_gate(view):
        return [*_settling(controls, view), *_judging(controls, view), *_bargaining(controls, view)]
    if view.phase != "market":
        return _declaring(controls, view)
    return _opening(controls, view) if view.turn == view.sheriff else []


def alerts(controls: Controls) -> list[Button]:
    """Makes the buttons that show private facts to whoever taps them."""
    view, words = controls.context.screen.view, controls.context.words
    if not at_gate(view):
        return [controls.button(f"🃏 {words('bot-sheriff-my-hand')}", Op.PEEK)]
    bag = controls.button(f"💼 {words('board-sheriff-my-bag')}", Op.PEEK)
    return [bag, _button(controls, f"📜 {words('board-sheriff-offers')}", OFFERS)]


def next_price(view: View, bag: Seat) -> Values:
    """Returns the price that a bag's button names. Only the merchant's offers change it."""
    merchant = view.merchants[bag]
    offered = [bid.offer.coins for bid in view.bids(bag) if bid.offer and bid.offer.author == bag]
    price = offered[-1] + RAISE if offered else FIRST_PRICE
    if merchant.coins or not merchant.stall.cards:
        return {"coins": min(price, merchant.coins)}
    return {"stall": (max(merchant.stall.cards, key=VALUE.__getitem__),)}


def price_marks(view: View) -> list[str]:
    """Returns a mark of each seat's price, so that one button can meet whichever is the tapper's."""
    return [mark_of(merchant.price)[-PRICE_MARK_LENGTH:] for merchant in view.merchants]


def cards_moved(view: View) -> int:
    """Returns a number that changes with each card paid or taken, so that a button works only once."""
    if view.debt:
        return 100 * len(view.verdicts) + len(view.debt.cards)
    return len(view.booty.cards) if view.booty else 0


def _opening(controls: Controls, view: View) -> Rows:
    words, names = controls.context.words, controls.context.presenter.names
    labels = {seat: words("board-sheriff-first", name=names[seat]) for seat in view.traders}
    buttons = (_button(controls, labels[seat], "open_market", values={"first": (seat,)}) for seat in labels)
    return flow(buttons, most=2)


def _declaring(controls: Controls, view: View) -> Rows:
    words = controls.context.words
    labels = {
        good: f"{ICONS[good]} {words('board-sheriff-say', good=good)}" for good in legal(view.rules.kinds)
    }
    return flow(
        (_button(controls, labels[good], "declare", values={"good": (good,)}) for good in labels), most=2
    )


def _settling(controls: Controls, view: View) -> Rows:
    """Makes the buttons for a debt, the booty and the black market."""
    words = controls.context.words
    if view.phase == "debt" and view.debt:
        payer = view.merchants[view.debt.payer]
        # Legal goods go first and orders last, as `payable` has it, but contraband is face down here.
        face_down = (FACE_DOWN,) if payer.contraband else ()
        return _cards(controls, view, "pay", payer.stall.cards or face_down or payable(payer.orders))
    if view.phase == "booty" and view.booty:
        return _cards(controls, view, "take", view.booty.cards)
    trades = [
        _button(controls, f"📜 {good_name(order, words)}", "trade", {"order": order}) for order in view.orders
    ]
    if view.phase == "black_market":
        return flow([*trades, _button(controls, words("sheriff-move-skip"), "skip")], most=2)
    return []


def _cards(controls: Controls, view: View, verb: str, cards: tuple[str, ...]) -> Rows:
    words, buttons = controls.context.words, []
    for card in kinds_of(cards):
        what = f"{ICONS[card]} {good_name(card, words)}"
        label = words("board-sheriff-card", verb=verb, card=what)
        buttons.append(_button(controls, label, verb, values={"card": (card,)}, number=cards_moved(view)))
    return flow(buttons, most=2)


def _judging(controls: Controls, view: View) -> Rows:
    """Rivals' offers come first. They come and go, and a chat keeps the end of a message in place."""
    names = controls.context.presenter.names
    hires = [row for bag in view.unsettled if (row := _hire_row(controls, view, bag))]
    rejections = [
        _answer(controls, f"🙅 {names[bag]}" if bag in view.unsettled else "·", "reject", view, bag)
        for bag in view.traders
    ]
    return [*hires, *(_bag_row(controls, view, bag) for bag in view.traders), rejections]


def _hire_row(controls: Controls, view: View, bag: Seat) -> list[Button]:
    """Makes the buttons for the best offer to open a bag. Rejecting it brings up the next best."""
    words, names = controls.context.words, controls.context.presenter.names
    hires = (offer for offer in view.offers if offer.bag == bag and offer.opens)
    best = max(hires, key=lambda offer: offer.coins + value(legal(offer.stall)), default=None)
    if best is None:
        return []
    take = words("board-sheriff-take-hire", owner=names[bag], terms=short_terms(best))
    labels = {
        "accept": f"🔍 {take}",
        "reject": f"🙅 {words('board-sheriff-refuse-hire', name=names[best.author])}",
    }
    return [_button(controls, labels[verb], verb, {"offer": best.id}, bag=bag) for verb in labels]


def _bag_row(controls: Controls, view: View, bag: Seat) -> list[Button]:
    words, name, about = controls.context.words, controls.context.presenter.names[bag], {"bag": bag}
    if view.merchants[bag].settled:
        return [_button(controls, words("board-sheriff-settled", name=name), "settled", about, bag=bag)]
    price, plea = next_price(view, bag), view.plea(bag)
    goods = price.get("stall")
    asked = short_goods(0, tuple(map(str, goods))) if isinstance(goods, tuple) else str(price["coins"])
    return [
        _button(controls, f"✅ {name}", "pass", about, bag=bag),
        _button(controls, f"🔍 {name}", "inspect", about, bag=bag),
        _button(controls, f"💰 {words('board-sheriff-ask', price=asked)}", "ask", about, price, bag),
        _answer(controls, f"🤝 {short_terms(plea) if plea else '—'}", "accept", view, bag),
    ]


def _answer(controls: Controls, label: str, verb: str, view: View, bag: Seat) -> Button:
    """Makes a button that answers a merchant's own offer. No offer has the id 0."""
    plea = view.plea(bag)
    return _button(controls, label, verb, {"offer": plea.id if plea else 0}, bag=bag)


def _bargaining(controls: Controls, view: View) -> Rows:
    words = controls.context.words
    sums = [
        _button(controls, words("board-sheriff-give", coins=coins), "offer_pass", values={"coins": coins})
        for coins in SUMS
    ]
    slot, marks = _slot(controls, "meet"), ".".join(price_marks(view))
    meet = controls.button(f"👌 {words('board-sheriff-meet')}", Op.MOVE, key=slot, mark=marks)
    return [sums, [_button(controls, f"✋ {words('board-sheriff-stand')}", "stand"), meet]]


def _button(
    controls: Controls,
    label: str,
    verb: str,
    about: About | None = None,
    values: Values = NOTHING,
    bag: Seat = 0,
    number: int = 0,
) -> Button:
    slot = _slot(controls, verb, about)
    return controls.button(label, Op.MOVE, key=slot, field=bag, mark=values_mark(values), number=number)


def _slot(controls: Controls, verb: str, about: About | None = None) -> str:
    screen = controls.context.screen
    return format_slot(screen.match, verb, screen.view.round, about)
