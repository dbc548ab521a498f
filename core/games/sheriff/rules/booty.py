"""What the deputies gained together is split at the round's end. What does not divide is discarded."""

from msgspec.structs import replace

from core.engine import Seat
from core.games.sheriff.model.events import BootyDiscarded, BootySplit, BootyTaken
from core.games.sheriff.model.goods import (
    CONTRABAND,
    LEGAL,
    ORDERS,
    Cards,
    Good,
    face_down,
    in_order,
    without,
)
from core.games.sheriff.model.state import Booty, Split
from core.games.sheriff.model.table import Table
from core.games.sheriff.rules import deck, purse


def split(table: Table) -> bool:
    """Shares out all that needs no decision. True if a deputy must now pick a card."""
    if table.state.phase != "booty" and table.state.booty != Booty():
        _begin(table)
    while table.state.queue and _no_choice(cards := table.state.booty.cards):
        take(table, table.state.queue[0], cards[0])
    if table.state.queue:
        table.change(phase="booty")
        return True
    for card in table.state.booty.cards:
        _discard(table, card)
    return False


def _begin(table: Table) -> None:
    """Shares the coins, and lines the deputies up for the cards."""
    state, deputies = table.state, table.state.officers
    each, lost = divmod(state.booty.coins, len(deputies))
    table.change(
        booty=Booty(0, state.booty.cards),
        queue=deputies * (len(state.booty.cards) // len(deputies)),
        splits=(*state.splits, Split(state.round, deputies, each, taken=((),) * len(deputies))),
    )
    if state.booty.coins:
        for deputy in deputies:
            purse.give(table, (deputy,), each)
        table.tell(BootySplit(each, lost))


def take(table: Table, deputy: Seat, card: Good) -> None:
    table.change(booty=Booty(0, without(table.state.booty.cards, (card,))), queue=table.state.queue[1:])
    purse.give(table, (deputy,), cards=(card,))
    *earlier, so_far = table.state.splits
    picks = zip(so_far.deputies, so_far.taken, strict=True)
    taken = tuple(in_order((*cards, card)) if seat == deputy else cards for seat, cards in picks)
    table.change(splits=(*earlier, replace(so_far, taken=taken)))
    table.confide(table.state.officers, BootyTaken(deputy, card), BootyTaken(deputy, *face_down((card,))))


def _no_choice(cards: Cards) -> bool:
    """As far as the table can see: to skip a pick among like contraband would show that it is alike."""
    return len(cards) == 1 or (cards[0] == cards[-1] and cards[0] in LEGAL)


def _discard(table: Table, card: Good) -> None:
    state = table.state
    table.change(booty=Booty())
    if card in CONTRABAND:
        table.change(buried=in_order((*state.buried, card)))
    elif card in ORDERS:
        table.change(burnt=(*state.burnt, card))
    else:
        deck.discard(table, (card,))
    table.confide(state.officers, BootyDiscarded(card), BootyDiscarded(*face_down((card,))))
