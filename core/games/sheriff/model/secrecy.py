"""Turns an offer, a bid, a debt or a settled bag into what one viewer may know, for views and events."""

from functools import lru_cache

from core.engine import CACHED, Seat
from core.games.sheriff.model.archive import every_case
from core.games.sheriff.model.goods import (
    FACE_DOWN,
    Findings,
    as_pepper,
    contraband,
    face_down,
    penalty,
    search,
    without,
)
from core.games.sheriff.model.reports import DebtView, Declaration, OfferView, Reveal, Verdict
from core.games.sheriff.model.state import Bid, Case, Debt, Offer, State
from core.games.sheriff.model.view import BidView, Sighting


@lru_cache(CACHED)
def offer_seen(offer: Offer, *, player: bool) -> OfferView:
    """Gives a player the full terms, and a spectator the terms with their contraband face down."""
    return OfferView(
        id=offer.id,
        author=offer.author,
        bag=offer.bag,
        opens=offer.opens,
        coins=offer.coins,
        stall=offer.stall if player else face_down(offer.stall),
        promised=offer.promised if player else face_down(offer.promised),
        inspect=offer.inspect,
        favour=offer.favour,
    )


@lru_cache(CACHED)
def bid_seen(bid: Bid, *, player: bool) -> BidView:
    offer = offer_seen(bid.offer, player=player) if bid.offer else None
    return BidView(bid.kind, bid.seat, bid.bag, offer, bid.coins, bid.stall, bid.reason)


def debt_seen(debt: Debt, *, player: bool) -> DebtView:
    known = player or not contraband(debt.cards)
    return DebtView(
        payer=debt.payer,
        payees=debt.payees,
        amount=debt.amount,
        coins=debt.coins,
        cards=debt.cards if known else face_down(debt.cards),
        owed=debt.owed if known else None,
        forgiven=debt.forgiven if known else None,
    )


def verdict_seen(case: Case, viewer: Seat | None) -> Verdict:
    public, has_secrets = _public_verdict(case)
    if viewer is None or not has_secrets:
        return public
    judge = viewer in case.judges
    return _verdict(
        case,
        player=True,
        sees_bag=viewer == case.merchant or (judge and case.promise_broken),
        sees_handed=judge or viewer == case.merchant,
    )


@lru_cache(CACHED)
def sighting(case: Case) -> Sighting:
    seized = search(case.cards, case.declared).seized
    deal = offer_seen(case.deal, player=False) if case.deal and not case.opened else None
    return Sighting(
        merchant=case.merchant,
        judges=case.judges,
        count=len(case.cards),
        fine=penalty(seized if case.opened else as_pepper(seized)),
        bribe=case.haggle.bribe,
        promised=case.haggle.promised,
        asked=case.haggle.asked,
        opened=case.opened,
        hired=case.opened and (case.deal is not None or case.demanded_by is not None),
        round=case.round,
        dealt=deal is not None and (deal.is_bribe or deal.inspect is not None),
        promise_broken=case.promise_broken,
        timed_out=case.timed_out,
        favour=case.favour,
    )


def reveal(state: State) -> Reveal:
    return Reveal(
        stalls=tuple(merchant.stall for merchant in state.merchants),
        bags=tuple(
            _verdict(case, player=True, sees_bag=True, sees_handed=True) for case in every_case(state)
        ),
        wealth=state.wealth,
        trades=state.trades,
        splits=state.splits,
    )


@lru_cache(CACHED)
def _public_verdict(case: Case) -> tuple[Verdict, bool]:
    """Returns the spectators' verdict, and whether it hides anything that some player may know."""
    public = _verdict(case, player=False, sees_bag=False, sees_handed=False)
    shown = public.cards + public.handed + (public.deal.stall + public.deal.promised if public.deal else ())
    return public, FACE_DOWN in shown or any(FACE_DOWN in debt.cards for debt in public.debts)


@lru_cache(CACHED)
def _verdict(case: Case, *, player: bool, sees_bag: bool, sees_handed: bool) -> Verdict:
    handed = case.handed
    if case.opened:
        cards, findings = case.cards, search(case.cards, case.declared)
    else:
        kept = without(case.cards, handed)
        cards = case.cards if sees_bag else face_down(case.cards)
        findings = Findings(kept if sees_bag else face_down(kept), (), 0)
    return Verdict(
        round=case.round,
        merchant=case.merchant,
        judges=case.judges,
        declared=Declaration(case.declared, len(cards)),
        cards=cards,
        opened=case.opened,
        honest=case.honest,
        kept=findings.kept,
        seized=findings.seized,
        fine=findings.fine,
        deal=offer_seen(case.deal, player=player) if case.deal else None,
        handed=handed if sees_handed else face_down(handed),
        demanded_by=case.demanded_by,
        debts=tuple(debt_seen(debt, player=player) for debt in case.debts),
        timed_out=case.timed_out,
        favour=case.favour,
    )
