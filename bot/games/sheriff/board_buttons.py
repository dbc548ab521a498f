"""The one keyboard of Sheriff's board. It is built from the spectators' view, and is the same for all.

A button's key is the slot of its move, and its field is the bag that the move is about.

A chat keeps the end of its last message in place. So at the gate each bag's row keeps its distance from the
bottom for the whole round, and the rows that come and go are on top, with a column for each bag.
"""

from itertools import dropwhile

from aiogram.types import DisabledButton

from bot.games.sheriff.board import at_gate, short_goods, short_terms
from bot.games.sheriff.buttons import ICONS
from bot.render.controls import NOTHING, Controls
from bot.render.posts import Button, Rows, flow
from bot.render.taps import Op, mark_of, read_tap, values_mark
from core.engine import About, Seat, Values
from core.games.sheriff.model.goods import FACE_DOWN, VALUE, kinds_of, legal, value
from core.games.sheriff.model.reports import OfferView
from core.games.sheriff.model.view import View
from core.games.sheriff.rules.debts import payable
from core.games.sheriff.wording.phrases import good_name
from core.rooms.model.keys import format_slot

SUMS = (3, 5, 8)
FIRST_PRICE = 5
RAISE = 3
PRICE_MARK_LENGTH = 4
OFFERS = "offers"
"""Stands in a button's key where a verb would. That button lists the open offers."""
BLANK = "·"
MOST_WITH_ICONS = 3
"""A longer row has no room for an icon before each label."""


def keyboard(controls: Controls, shared: list[Button]) -> Rows:
    context = controls.context
    view: View = context.screen.view
    if not at_gate(view):
        hand = controls.button(f"🃏 {context.words('bot-sheriff-my-hand')}", Op.PEEK)
        return _before_gate(controls, view) + flow([hand, *shared])
    # The gate has no room for the latecomers' button, which the board before it offers.
    returns = [
        [button] for button in shared if (tap := read_tap(button.callback_data)) and "take_back" in tap.key
    ]
    top = [*returns, *_settling(controls, view)]
    footer = _footer(controls, [button for button in shared if button.url])
    if not view.unsettled:
        return [*top, footer]
    top += _hires(controls, view)
    # The first rows go when their bags are settled, unless other buttons would slide into their places.
    bags = view.traders if top else dropwhile(lambda bag: bag not in view.unsettled, view.traders)
    bag_rows = (_bag_row(controls, view, bag) for bag in bags)
    return [*top, *bag_rows, _rejections(controls, view), _bargaining(controls, view), footer]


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


def _before_gate(controls: Controls, view: View) -> Rows:
    if controls.context.terse:
        # Such a board is not edited before the gate, and stays in the chat afterwards.
        return []
    if view.phase != "market":
        return _declaring(controls, view)
    return _opening(controls, view) if view.turn == view.sheriff else []


def _footer(controls: Controls, links: list[Button]) -> list[Button]:
    """Makes the last row: the buttons that show private facts to whoever taps them, and the links."""
    words = controls.context.words
    bag = controls.button(f"💼 {words('board-sheriff-my-bag')}", Op.PEEK)
    row = [bag, _button(controls, f"📜 {words('board-sheriff-offers')}", OFFERS), *links]
    if len(row) <= MOST_WITH_ICONS:
        return row
    return [button.model_copy(update={"text": button.text.partition(" ")[2]}) for button in row]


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


def _hires(controls: Controls, view: View) -> Rows:
    """Makes the buttons for the best offer to open each bag. Rejecting it brings up the next best."""
    names, best = controls.context.presenter.names, {bag: _best_hire(view, bag) for bag in view.traders}
    if not any(best.values()):
        return []
    accepting, rejecting = list[Button](), list[Button]()
    for bag, offer in best.items():
        for row, verb, icon in ((accepting, "accept", "🔍"), (rejecting, "reject", "🙅")):
            if offer:
                label = f"{icon} {short_terms(offer)} {names[bag]}"
                row.append(_button(controls, label, verb, {"offer": offer.id}, bag=bag))
            else:
                row.append(Button(text=BLANK, disabled=DisabledButton()))
    return [rejecting, accepting]


def _best_hire(view: View, bag: Seat) -> OfferView | None:
    hires = (offer for offer in view.offers if offer.bag == bag and offer.opens)
    return max(hires, key=lambda offer: offer.coins + value(legal(offer.stall)), default=None)


def _rejections(controls: Controls, view: View) -> list[Button]:
    names = controls.context.presenter.names
    return [
        _answer(controls, f"🙅 {names[bag]}" if bag in view.unsettled else BLANK, "reject", view, bag)
        for bag in view.traders
    ]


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


def _bargaining(controls: Controls, view: View) -> list[Button]:
    words = controls.context.words
    sums = [
        _button(controls, words("board-sheriff-give", coins=coins), "offer_pass", values={"coins": coins})
        for coins in SUMS
    ]
    slot, marks = _slot(controls, "meet"), ".".join(price_marks(view))
    meet = controls.button(words("board-sheriff-meet"), Op.MOVE, key=slot, mark=marks)
    return [_button(controls, words("board-sheriff-stand"), "stand"), *sums, meet]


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
