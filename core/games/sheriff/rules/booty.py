"""Splitting the deputies' booty at the end of a round. What does not divide evenly is discarded."""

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
from core.games.sheriff.model.step import SheriffStep
from core.games.sheriff.rules import deck, purse


def split(step: SheriffStep) -> bool:
    """Shares out all that needs no decision, and returns True if a deputy must now pick a card."""
    if step.state.phase != "booty" and step.state.booty != Booty():
        _begin(step)
    while step.state.queue and _no_choice(cards := step.state.booty.cards):
        take(step, step.state.queue[0], cards[0])
    if step.state.queue:
        step.set(phase="booty")
        return True
    for card in step.state.booty.cards:
        _discard(step, card)
    return False


def _begin(step: SheriffStep) -> None:
    """Shares the coins, and queues the deputies to pick the cards in turn."""
    state, deputies = step.state, step.state.officers
    each, lost = divmod(state.booty.coins, len(deputies))
    step.set(
        booty=Booty(0, state.booty.cards),
        queue=deputies * (len(state.booty.cards) // len(deputies)),
        splits=(*state.splits, Split(state.round, deputies, each, taken=((),) * len(deputies))),
    )
    if state.booty.coins:
        for deputy in deputies:
            purse.give(step, (deputy,), each)
        step.tell(BootySplit(each, lost))


def take(step: SheriffStep, deputy: Seat, card: Good) -> None:
    step.set(booty=Booty(0, without(step.state.booty.cards, (card,))), queue=step.state.queue[1:])
    purse.give(step, (deputy,), cards=(card,))
    *earlier, so_far = step.state.splits
    picks = zip(so_far.deputies, so_far.taken, strict=True)
    taken = tuple(in_order((*cards, card)) if seat == deputy else cards for seat, cards in picks)
    step.set(splits=(*earlier, replace(so_far, taken=taken)))
    step.confide(step.state.officers, BootyTaken(deputy, card), BootyTaken(deputy, *face_down((card,))))


def _no_choice(cards: Cards) -> bool:
    """Returns whether everyone can see that the pick makes no difference.

    Contraband of one kind is still picked by hand, since skipping the pick would show that it is all alike.
    """
    return len(cards) == 1 or (cards[0] == cards[-1] and cards[0] in LEGAL)


def _discard(step: SheriffStep, card: Good) -> None:
    state = step.state
    step.set(booty=Booty())
    if card in CONTRABAND:
        step.set(buried=in_order((*state.buried, card)))
    elif card in ORDERS:
        step.set(burnt=(*state.burnt, card))
    else:
        deck.discard(step, (card,))
    step.confide(state.officers, BootyDiscarded(card), BootyDiscarded(*face_down((card,))))
