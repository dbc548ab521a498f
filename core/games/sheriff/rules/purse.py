"""The only two ways in which coins and stall goods come and go."""

from core.engine import Seat
from core.games.sheriff.model.goods import Cards, contraband, found_in, in_order, without
from core.games.sheriff.model.state import Booty, Offer, Seats
from core.games.sheriff.model.table import Table
from core.games.sheriff.rules import deals


def give(table: Table, receivers: Seats, coins: int = 0, cards: Cards = ()) -> None:
    """What two deputies gain together goes to their booty."""
    if len(receivers) > 1:
        booty = table.state.booty
        table.change(booty=Booty(booty.coins + coins, in_order(booty.cards + cards)))
    else:
        (seat,) = receivers
        merchant = table[seat]
        stall = in_order(merchant.stall + cards) if cards else merchant.stall
        table.change_merchant(seat, coins=merchant.coins + coins, stall=stall)


def take(table: Table, seat: Seat, coins: int = 0, cards: Cards = ()) -> None:
    """Nothing is reserved for an offer, so those that can no longer be paid lapse."""
    purse, stall = table[seat].coins - coins, without(table[seat].stall, cards)
    table.change_merchant(seat, coins=purse, stall=stall)

    def void(offer: Offer) -> bool:
        # Were only the offers of the kind that left to lapse, the lapse would name that kind.
        if contraband(cards) and contraband(offer.stall):
            return True
        return offer.coins > purse or found_in(stall, offer.stall) != offer.stall

    deals.lapse(table, lambda offer: offer.author == seat and void(offer))
