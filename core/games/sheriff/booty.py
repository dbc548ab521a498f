"""What the deputies gained together is split at the round's end. What does not divide is discarded."""

from core.engine import Seat
from core.games.sheriff import deck, purse
from core.games.sheriff.events import BootyDiscarded, BootySplit, BootyTaken
from core.games.sheriff.goods import CONTRABAND, LEGAL, ORDERS, Cards, Good, face_down, in_order, without
from core.games.sheriff.state import Booty
from core.games.sheriff.table import Table


def split(table: Table) -> bool:
    """Shares out all that needs no decision. True if a deputy must now pick a card."""
    state = table.state
    if state.booty.coins:
        each, lost = divmod(state.booty.coins, len(state.officers))
        table.change(booty=Booty(0, state.booty.cards))
        for deputy in state.officers:
            purse.give(table, (deputy,), each)
        table.tell(BootySplit(each, lost))
    if state.phase != "booty":
        table.change(queue=state.officers * (len(state.booty.cards) // len(state.officers)))
    while table.state.queue and _no_choice(cards := table.state.booty.cards):
        take(table, table.state.queue[0], cards[0])
    if table.state.queue:
        table.change(phase="booty")
        return True
    for card in table.state.booty.cards:
        _discard(table, card)
    return False


def take(table: Table, deputy: Seat, card: Good) -> None:
    table.change(booty=Booty(0, without(table.state.booty.cards, (card,))), queue=table.state.queue[1:])
    purse.give(table, (deputy,), cards=(card,))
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
