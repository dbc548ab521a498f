"""Builds offers and the moves that answer them, and finds the offers that matter in a bag's bidding."""

from core.engine import Move, Seat
from core.games.sheriff.model.goods import Cards, found_in
from core.games.sheriff.model.reports import OfferView
from core.games.sheriff.model.view import View

STAND = Move("stand")


def offer(
    coins: int, promised: Cards = (), inspect: Seat | None = None, stall: Cards = (), favour: bool = False
) -> Move:
    rivals = () if inspect is None else (inspect,)
    return Move(
        "offer_pass",
        {},
        {"coins": coins, "stall": stall, "bag": promised, "inspect": rivals, "favour": int(favour)},
    )


def with_coins(plea: OfferView, coins: int) -> Move:
    """Repeats an offer with this many coins, and without its demand."""
    return offer(coins, plea.promised, stall=plea.stall, favour=plea.favour)


def accept(taken: OfferView) -> Move:
    return Move("accept", {"offer": taken.id})


def reject(refused: OfferView) -> Move:
    return Move("reject", {"offer": refused.id})


def let_through(bag: Seat, plea: OfferView | None = None) -> Move:
    """Passes a bag, on the terms of this offer if there is one."""
    return accept(plea) if plea else Move("pass", {"bag": bag})


def open_bag(bag: Seat, hire: OfferView | None = None) -> Move:
    """Opens a bag, for what a rival offers if there is such an offer."""
    return accept(hire) if hire else Move("inspect", {"bag": bag})


def keep_word(view: View, bag: Seat) -> Move | None:
    """Passes a bag whose merchant has met the price and demands nothing, and otherwise returns None."""
    paid = price_met(view, bag)
    return accept(paid) if paid and paid.inspect is None else None


def last_plea(view: View, bag: Seat) -> OfferView | None:
    """Returns the latest offer that a merchant made for a pass, even if it was rejected."""
    pleas = [bid.offer for bid in view.bids(bag) if bid.offer and not bid.offer.opens]
    return pleas[-1] if pleas else None


def price_met(view: View, bag: Seat) -> OfferView | None:
    """Returns the merchant's offer, if it holds at least the price that was named."""
    plea, merchant = view.plea(bag), view.merchants[bag]
    if plea is None or merchant.asked is None or plea.coins < merchant.asked:
        return None
    return plea if found_in(plea.stall, merchant.asked_stall) == merchant.asked_stall else None
