"""Gives and takes coins and stall goods. No other rule changes them."""

from core.engine import Seat
from core.games.sheriff.model.goods import Cards, contraband, found_in, in_order, without
from core.games.sheriff.model.state import Booty, Offer, Seats
from core.games.sheriff.model.step import SheriffStep
from core.games.sheriff.rules import deals


def give(step: SheriffStep, receivers: Seats, coins: int = 0, cards: Cards = ()) -> None:
    """Gives coins and cards to one seat or, if the receivers are two deputies, to their booty."""
    if len(receivers) > 1:
        booty = step.state.booty
        step.set(booty=Booty(booty.coins + coins, in_order(booty.cards + cards)))
    else:
        (seat,) = receivers
        merchant = step[seat]
        stall = in_order(merchant.stall + cards) if cards else merchant.stall
        step.set_merchant(seat, coins=merchant.coins + coins, stall=stall)


def take(step: SheriffStep, seat: Seat, coins: int = 0, cards: Cards = ()) -> None:
    """Takes coins and stall goods from a seat. Its offers that it can no longer pay lapse."""
    purse, stall = step[seat].coins - coins, without(step[seat].stall, cards)
    step.set_merchant(seat, coins=purse, stall=stall)

    def unpayable(offer: Offer) -> bool:
        return offer.coins > purse or found_in(stall, offer.stall) != offer.stall

    if contraband(cards):
        # Every offer of contraband lapses, or the lapse would show which kind has left the stall.
        deals.lapse(
            step, "contraband_left", lambda offer: offer.author == seat and bool(contraband(offer.stall))
        )
    deals.lapse(step, "cannot_pay", lambda offer: offer.author == seat and unpayable(offer))
