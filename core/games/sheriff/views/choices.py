"""Lists the choices that a view's seat has.

Choices are cached by what they depend on, since most of them outlast many moves.
"""

from collections.abc import Sequence
from functools import lru_cache

from core.engine import CACHED, Choice, Number, Pick, Seat
from core.games.sheriff.model.goods import BAG_SIZE, EXCHANGE_SIZE, VALUE, Cards, kinds_of, legal
from core.games.sheriff.model.state import Seats
from core.games.sheriff.model.view import Own, View
from core.games.sheriff.rules.black_market import fillable
from core.games.sheriff.rules.debts import payable
from core.games.sheriff.views import suggestions


def choices(view: View) -> Sequence[Choice]:
    seat, own, now = view.seat, view.own, view.round
    if seat is None or own is None:
        return ()
    me, trading, my_turn = view.merchants[seat], seat in view.traders, view.turn == seat
    ahead, together = seat not in view.awaited, view.rules.together
    match view.phase:
        case "market" | "packing" if together and ahead:
            return ()
        case "market" if trading and me.discarded is None:
            return (_exchange(now, own.hand, ahead),)
        case "market" if my_turn:
            firsts = suggestions.each("first", view.traders)
            return (Choice("open_market", now, {}, (Pick("first", view.traders),), firsts),)
        case "packing" if trading and not me.sealed:
            return (_pack(now, own.hand, legal(view.rules.kinds) if together else ()),)
        case "packing" | "declaring" if trading and not me.declared:
            return (_declare(now, own.bag, view.rules.kinds, ahead),)
        case "inspection" if trading:
            return tuple(_bargaining(view, seat, own))
        case "inspection" if seat in view.officers:
            return tuple(_judging(view, seat))
        case "debt" if my_turn:
            assert view.debt
            assert view.debt.owed
            cards = payable(me.stall.cards + own.contraband + me.orders)
            payments = suggestions.payments(cards, view.debt.owed, view.debt.cards)
            return (Choice("pay", now, {}, (Pick("card", kinds_of(cards)),), payments),)
        case "black_market" if seat in view.awaited:
            return (*_trades(view, own), Choice("skip", now))
        case "booty" if my_turn:
            assert view.booty
            kinds = kinds_of(view.booty.cards)
            dearest = suggestions.each("card", sorted(kinds, key=VALUE.__getitem__, reverse=True))
            return (Choice("take", now, {}, (Pick("card", kinds),), dearest),)
    return ()


@lru_cache(CACHED)
def _exchange(now: int, hand: Cards, ahead: bool) -> Choice:
    cards = Pick("cards", hand, 0, min(EXCHANGE_SIZE, len(hand)))
    return Choice("exchange", now, {}, (cards,), suggestions.exchanges(hand), ahead)


@lru_cache(CACHED)
def _pack(now: int, hand: Cards, goods: Cards) -> Choice:
    """`goods` are those that may be declared in the same move."""
    cards = Pick("cards", hand, 1, min(BAG_SIZE, len(hand)))
    fields = (cards, Pick("good", goods, 0, 1)) if goods else (cards,)
    return Choice("pack", now, {}, fields, suggestions.bags(hand))


@lru_cache(CACHED)
def _declare(now: int, bag: Cards, kinds: Cards, ahead: bool) -> Choice:
    goods = legal(kinds)
    return Choice("declare", now, {}, (Pick("good", goods),), suggestions.declarations(bag, goods), ahead)


def _bargaining(view: View, seat: Seat, own: Own) -> list[Choice]:
    me, now = view.merchants[seat], view.round
    goods = me.stall.cards + own.contraband
    rivals = tuple([rival for rival in view.traders if rival != seat and not view.merchants[rival].settled])
    found = []
    if not me.settled:
        if (price := me.price) and me.can_pay_price and not _price_met(view, seat):
            found.append(Choice("meet", now, price))
        favour = view.favour_round(seat) is not None
        found.append(_offer_pass(now, me.coins, goods, len(own.bag), view.rules.kinds, rivals, favour))
        if not me.stood:
            found.append(Choice("stand", now))
    elif view.orders and not me.traded:
        found += _trades(view, own)
    found += _offers_to_inspect(now, me.coins, goods, rivals)
    found += [_plain("withdraw", now, "offer", offer.id) for offer in view.offers if offer.author == seat]
    return found


def _price_met(view: View, seat: Seat) -> bool:
    me, plea = view.merchants[seat], view.plea(seat)
    if plea is None or not me.answered:
        return False
    extras = plea.promised or plea.favour or plea.inspect is not None
    return (plea.coins, plea.stall) == (me.asked, me.asked_stall) and not extras


@lru_cache(CACHED)
def _offer_pass(
    now: int, coins: int, goods: Cards, size: int, kinds: Cards, rivals: Seats, favour: bool
) -> Choice:
    demand = Pick("inspect", rivals, 0, min(1, len(rivals)))
    fields = (*_bribe(coins, goods), _promises(kinds, size), demand, Number("favour", 0, int(favour)))
    return Choice("offer_pass", now, {}, fields, suggestions.sums(coins))


@lru_cache(CACHED)
def _offers_to_inspect(now: int, coins: int, goods: Cards, rivals: Seats) -> tuple[Choice, ...]:
    fields, sums = _bribe(coins, goods), suggestions.sums(coins)
    return tuple([Choice("offer_inspect", now, {"bag": rival}, fields, sums) for rival in rivals])


def _bribe(coins: int, goods: Cards) -> tuple[Number, Pick]:
    return Number("coins", 0, coins), Pick("stall", goods, 0, len(goods))


@lru_cache(CACHED)
def _promises(kinds: Cards, size: int) -> Pick:
    """Returns the field for promised cards. It offers every kind, since a promise may be false."""
    return Pick("bag", tuple(good for good in kinds for _ in range(size)), 0, size)


def _trades(view: View, own: Own) -> list[Choice]:
    return [_plain("trade", view.round, "order", order) for order in fillable(view.orders, own.contraband)]


def _judging(view: View, seat: Seat) -> list[Choice]:
    now, found = view.round, []
    for bag in view.traders:
        merchant = view.merchants[bag]
        if merchant.settled or merchant.alone not in (None, seat):
            continue
        offers = [offer.id for offer in view.offers if offer.bag == bag]
        found += [_plain("accept", now, "offer", offer) for offer in offers]
        found += _rulings(now, bag, merchant.coins, merchant.stall.cards)
        found += [_plain("reject", now, "offer", offer) for offer in offers]
    for vote in view.votes:
        if vote.officer != seat:
            continue
        if vote.offer is None:
            found.remove(_plain("inspect" if vote.opens else "pass", now, "bag", vote.bag))
        else:
            found.remove(_plain("accept", now, "offer", vote.offer))
    return found


@lru_cache(CACHED)
def _rulings(now: int, bag: Seat, coins: int, goods: Cards) -> tuple[Choice, ...]:
    rulings = _plain("pass", now, "bag", bag), _plain("inspect", now, "bag", bag)
    if not coins and not goods:
        return rulings
    fields = Number("coins", 0 if goods else 1, coins), Pick("stall", goods, 0, len(goods))
    return *rulings, Choice("ask", now, {"bag": bag}, fields, suggestions.prices(coins, goods))


@lru_cache(CACHED)
def _plain(verb: str, now: int, subject: str, which: str | int) -> Choice:
    return Choice(verb, now, {subject: which})
