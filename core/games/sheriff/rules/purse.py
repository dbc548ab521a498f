"""The only two ways in which coins and stall goods come and go."""

from core.engine import Seat
from core.games.sheriff.model.goods import Cards, contraband, found_in, in_order, without
from core.games.sheriff.model.state import Booty, Offer, Seats
from core.games.sheriff.model.step import SheriffStep
from core.games.sheriff.rules import deals


def give(step: SheriffStep, receivers: Seats, coins: int = 0, cards: Cards = ()) -> None:
    """What two deputies gain together goes to their booty."""
    if len(receivers) > 1:
        booty = step.state.booty
        step.set(booty=Booty(booty.coins + coins, in_order(booty.cards + cards)))
    else:
        (seat,) = receivers
        merchant = step[seat]
        stall = in_order(merchant.stall + cards) if cards else merchant.stall
        step.set_merchant(seat, coins=merchant.coins + coins, stall=stall)


def take(step: SheriffStep, seat: Seat, coins: int = 0, cards: Cards = ()) -> None:
    """Nothing is reserved for an offer, so those that can no longer be paid lapse."""
    purse, stall = step[seat].coins - coins, without(step[seat].stall, cards)
    step.set_merchant(seat, coins=purse, stall=stall)

    def void(offer: Offer) -> bool:
        # Were only the offers of the kind that left to lapse, the lapse would name that kind.
        if contraband(cards) and contraband(offer.stall):
            return True
        return offer.coins > purse or found_in(stall, offer.stall) != offer.stall

    deals.lapse(step, lambda offer: offer.author == seat and void(offer))
