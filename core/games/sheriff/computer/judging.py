"""An officer's moves in the inspection, as the sheriff or as one of two deputies.

This module decides when to act, and the strategy decides each ruling.
"""

from core.engine import Move, Seat
from core.games.sheriff.computer.offers import accept, keep_word, let_through
from core.games.sheriff.computer.player import Player
from core.games.sheriff.computer.strategy import Strategy
from core.games.sheriff.model.reports import OfferView
from core.games.sheriff.model.state import Ruling

MOST_HAGGLES = 2
"""The most prices and rejections for one bag."""


def judge(me: Player, strategy: Strategy) -> Move | None:
    for bag in me.view.unsettled:
        if me.seat in me.view.judges(bag) and (move := _next_move(me, strategy, bag)):
            return move
    return None


def heard(me: Player, bag: Seat) -> bool:
    """Returns whether this merchant has answered, or is a person who has had time enough to."""
    return me.view.merchants[bag].answered or (bag in me.mind.people and not me.mind.patient)


def _next_move(me: Player, strategy: Strategy, bag: Seat) -> Move | None:
    view = me.view
    if not heard(me, bag):
        return None
    theirs = next((vote for vote in view.votes if vote.bag == bag and vote.officer != me.seat), None)
    if mine := view.vote(me.seat, bag):
        # Two votes stand together only as passes on different terms.
        return _vote_alike(me, theirs) if theirs and not mine.opens else None
    if theirs is None and bag not in me.mind.people and not _all_have_spoken(me):
        return None
    # To name a price to a merchant who is owed a pass was a decision not to keep the favour.
    if view.favour_due(bag) and not view.merchants[bag].asks and strategy.keeps_favour(me):
        return let_through(bag)
    move = _rule(me, strategy, bag, first_vote=theirs is None)
    if theirs and not theirs.opens and move and not _opens(me, move):
        return _vote_alike(me, theirs)
    return move


def _rule(me: Player, strategy: Strategy, bag: Seat, *, first_vote: bool) -> Move | None:
    move = strategy.rule(me, bag, may_haggle=first_vote and _may_haggle(me, bag))
    return _accept(me, me.view.offer(move.about["offer"])) if move.verb == "accept" else move


def _may_haggle(me: Player, bag: Seat) -> bool:
    """Returns whether another price or rejection is in order. A person must have time to answer it."""
    merchant, mind = me.view.merchants[bag], me.mind
    # A person who shares the badge is left to do the haggling after the first price.
    most = MOST_HAGGLES if mind.people.isdisjoint(me.view.judges(bag)) else 1
    too_late = bag in mind.people and (mind.hurried or not mind.patient)
    return merchant.asks + merchant.rejections < most and not too_late


def _all_have_spoken(me: Player) -> bool:
    """Returns whether every merchant has spoken.

    Until then one may still pay to have a computer's bag opened.
    """
    return all(heard(me, bag) or me.view.merchants[bag].asks for bag in me.view.unsettled)


def _opens(me: Player, move: Move) -> bool:
    return move.verb == "inspect" or (move.verb == "accept" and me.view.offer(move.about["offer"]).opens)


def _vote_alike(me: Player, vote: Ruling) -> Move | None:
    if vote.offer is None:
        return let_through(vote.bag)
    return _accept(me, me.view.offer(vote.offer))


def _accept(me: Player, offer: OfferView) -> Move | None:
    """Accepts an offer, but waits if it would open the bag of someone yet to answer or of a person who has
    paid.
    """
    rival = offer.inspect
    if rival is not None and (not heard(me, rival) or _owed_a_pass(me, rival)):
        return None
    return accept(offer)


def _owed_a_pass(me: Player, bag: Seat) -> bool:
    return bag in me.mind.people and keep_word(me.view, bag) is not None
