"""Settles a bag by chance, with the odds that `risk` gives, lowered by what is really on offer.

Whether it haggles first does not depend on that draw, so a price or a rejection tells a merchant nothing.
"""

from math import ceil

from core.engine import Move, Seat
from core.games.sheriff.computer.balanced.race import Race
from core.games.sheriff.computer.balanced.risk import Weights, search_chance, signs
from core.games.sheriff.computer.offers import let_through, open_bag, reject
from core.games.sheriff.computer.player import Player
from core.games.sheriff.computer.worth import Worth
from core.games.sheriff.model.goods import VALUE, kinds_of, value
from core.games.sheriff.model.reports import OfferView

STAKE = 7.5
"""What a search costs a bold smuggler for each card in the bag, in coins.

A bribe lowers the risk just so far that such a smuggler gains nothing by it.
"""
HAGGLING = 0.75
"""How often it names a price or rejects an offer before it rules."""
REJECTING = 0.25
"""How often that is a rejection, if the offer is nothing but words."""
IN_GOODS = 0.4
"""How often part of a price is a good from the merchant's stall."""


def rule(me: Player, weights: Weights, bag: Seat, *, may_haggle: bool) -> Move:
    view = me.view
    merchant, plea = view.merchants[bag], view.plea(bag)
    assert merchant.declared
    size = merchant.declared.count
    seen = signs(view, Race(view), bag, merchant.declared.good, merchant.discarded or ())
    risk, stake = search_chance(weights, len(view.merchants), size, seen), STAKE * size
    if plea and plea.inspect is not None and not _may_open(me, plea.inspect, _paid(plea)):
        if may_haggle and _paid(plea):
            return reject(plea)
        plea = None
    bribe, price = _paid(plea), ceil(risk * stake)
    first_word = may_haggle and not merchant.asks and not merchant.rejections
    if first_word and bribe < price and me.happens(HAGGLING) and (move := _haggle(me, bag, plea, price)):
        return move

    hire = max((each for each in view.offers if each.bag == bag and each.opens), key=_paid, default=None)
    margin = bribe - _paid(hire)
    risk = max(0, risk * stake - margin) / max(1, stake - abs(margin))
    # A deputy who is left alone with a bag has voted to open it.
    opens = merchant.alone is not None or me.happens(own_risk(min(1, risk), len(view.officers)))
    return open_bag(bag, hire) if opens else let_through(bag, plea)


def own_risk(risk: float, officers: int) -> float:
    """Returns how often each officer must want a bag opened, since either of two deputies can open it."""
    return float(1 - (1 - risk) ** (1 / officers))


def _paid(offer: OfferView | None) -> int:
    """Returns what an offer is sure to bring. A promise or a favour costs its author nothing to make."""
    return offer.coins + value(offer.stall) if offer else 0


def _may_open(me: Player, rival: Seat, paid: int) -> bool:
    """Returns whether this sum outbids a rival whose bag is demanded, and breaks no favour."""
    return not me.view.favour_due(rival) and paid > _paid(me.view.plea(rival)) + 1


def _haggle(me: Player, bag: Seat, plea: OfferView | None, price: int) -> Move | None:
    """Rejects the offer, or names the price of a certain pass."""
    merchant = me.view.merchants[bag]
    if plea and not _paid(plea) and me.happens(REJECTING):
        return reject(plea)
    goods = [good for good in kinds_of(merchant.stall.cards) if VALUE[good] <= price]
    stall = (max(goods, key=Worth(me).of),) if goods and me.happens(IN_GOODS) else ()
    coins = price - value(stall)
    return Move("ask", {"bag": bag}, {"coins": coins, "stall": stall}) if coins <= merchant.coins else None
