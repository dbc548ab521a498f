"""The small decisions: who opens the market, which card pays a debt, the black market and the booty."""

from itertools import product

from core.engine import Move
from core.games.sheriff.computer.player import Player
from core.games.sheriff.computer.worth import Worth, standings
from core.games.sheriff.model.goods import VALUE, kinds_of
from core.games.sheriff.rules.black_market import fillable, profit
from core.games.sheriff.rules.debts import payable


def open_market(me: Player) -> Move:
    """Names the leader to exchange first, so that they see nobody's discards."""
    return Move("open_market", {}, {"first": (max(me.view.traders, key=standings(me.view).__getitem__),)})


def pay(me: Player) -> Move:
    """Pays one card of the set that covers the debt at the least cost, titles included."""
    assert me.view.debt
    assert me.view.debt.owed
    owed, worth = me.view.debt.owed, Worth(me)
    cards = payable(me.merchant.stall.cards + me.own.contraband + me.merchant.orders)
    # For each sum paid so far, up to the debt: the least it can cost, and a card that is part of it.
    ways = {0: (0.0, cards[0])}
    for kind in kinds_of(cards):
        costs = [(count, -worth.of(kind, -count)) for count in range(1, cards.count(kind) + 1)]
        for (paid, (cost, _)), (count, more) in product(list(ways.items()), costs):
            if paid + (count - 1) * VALUE[kind] < owed:
                total, way = min(owed, paid + count * VALUE[kind]), (cost + more, kind)
                ways[total] = min(way, ways.get(total, way))
    return Move("pay", {}, {"card": (ways[max(ways)][1],)})


def trade(me: Player) -> Move | None:
    """Fills the most profitable order, if any. Every order is worth more than its three cards."""
    orders = () if me.merchant.traded else fillable(me.view.orders, me.own.contraband)
    return Move("trade", {"order": max(orders, key=profit)}) if orders else None


def take(me: Player) -> Move:
    assert me.view.booty
    return Move("take", {}, {"card": (max(me.view.booty.cards, key=Worth(me).of),)})
