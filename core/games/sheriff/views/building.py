"""Builds the public view from the state, and a seat's view by adding its secrets to the public one.

A move changes few parts of the state, so each part's view is cached by its value.
"""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from core.engine import CACHED, Seat
from core.games.sheriff.model import archive
from core.games.sheriff.model.goods import (
    FACE_DOWN,
    Cards,
    Tally,
    contraband,
    face_down,
    legal,
    orders,
)
from core.games.sheriff.model.reports import Declaration, OfferView, Verdict
from core.games.sheriff.model.secrecy import bid_seen, debt_seen, offer_seen, reveal, sighting, verdict_seen
from core.games.sheriff.model.state import Bid, Case, Merchant, Offer, State
from core.games.sheriff.model.view import BidView, BootyView, MerchantView, Own, Sighting, Title, View
from core.games.sheriff.rules import black_market, scoring, timers


def public_view(state: State) -> View:
    merchants = tuple(map(_merchant, state.merchants))
    verdicts, previous = _verdicts(state.ledger, state.round, None)
    awaited = timers.awaited(state)
    (offers, bidding), _ = _haggling(state.offers, state.bidding)
    debt = state.debt if state.phase == "debt" else None
    booty = state.booty
    public = View(
        seat=None,
        own=None,
        round=state.round,
        rounds=state.rounds,
        phase=state.phase,
        rules=state.rules,
        sheriff=state.officers[0],
        officers=state.officers,
        traders=state.traders,
        turn=awaited[0] if timers.by_turns(state) else None,
        awaited=awaited,
        merchants=merchants,
        records=tuple([merchant.record for merchant in state.merchants]),
        deck=len(state.deck),
        pile=_pile(state.pile, len(state.buried)),
        titles=_public_titles(tuple([merchant.stall.cards for merchant in merchants]), state.rules.kinds),
        offers=offers,
        bidding=bidding,
        favours=state.favours,
        debt=debt_seen(debt, player=False) if debt else None,
        verdicts=verdicts,
        previous=previous,
        history=_history(state.archive, state.ledger),
        votes=state.votes,
        booty=BootyView(booty.coins, face_down(booty.cards)) if len(state.officers) > 1 else None,
        orders=black_market.on_top(state.orders),
    )
    return _with_result(public, state) if state.phase == "over" else public


def own_view(public: View, state: State, seat: Seat) -> View:
    verdicts, previous = _verdicts(state.ledger, state.round, seat)
    me = state.merchants[seat]
    if me.since == state.round:
        previous = public.previous
    seen = replace(public, seat=seat, own=_own(me), verdicts=verdicts, previous=previous)
    if (state.bidding or state.offers) and (in_full := _haggling(state.offers, state.bidding)[1]):
        seen = replace(seen, offers=in_full.offers, bidding=in_full.bidding)
    if public.debt and (debt := state.debt):
        seen = replace(seen, debt=debt_seen(debt, player=True))
    if state.booty.cards and seat in state.officers:
        seen = replace(seen, booty=BootyView(state.booty.coins, state.booty.cards))
    if state.phase == "over":
        truth = reveal(state)
        seen = replace(seen, reveal=truth, titles=scoring.titles(truth.stalls, state.rules.kinds))
    return seen


def _with_result(public: View, state: State) -> View:
    won = scoring.titles(tuple(merchant.stall for merchant in state.merchants), state.rules.kinds)
    return replace(
        public,
        titles=tuple(
            replace(race, bonuses=end.bonuses) for race, end in zip(public.titles, won, strict=True)
        ),
        scores=scoring.scores(state),
        winners=scoring.winners(state),
        tiebreak=scoring.tiebreak(state),
    )


@lru_cache(CACHED)
def _own(me: Merchant) -> Own:
    return Own(me.hand, me.bag.cards, _stall(me.stall).contraband, me.proofs, me.exchange, me.bag.claim)


class _Stall(NamedTuple):
    legal: Tally
    contraband: Cards
    orders: Cards


@lru_cache(CACHED)
def _stall(cards: Cards) -> _Stall:
    return _Stall(Tally(legal(cards)), contraband(cards), orders(cards))


@lru_cache(CACHED)
def _merchant(merchant: Merchant) -> MerchantView:
    bag, stall = merchant.bag, _stall(merchant.stall)
    return MerchantView(
        coins=merchant.coins,
        stall=stall.legal,
        contraband=len(stall.contraband),
        orders=stall.orders,
        discarded=merchant.discarded,
        sealed=bag.size > 0,
        declared=Declaration(bag.declared, bag.size) if bag.declared else None,
        settled=bag.settled,
        asked=bag.asked,
        asked_stall=bag.asked_stall,
        asks=bag.asks,
        rejected=bag.rejected,
        rejections=bag.rejections,
        stood=bag.stood,
        answered=bag.answered,
        alone=bag.alone,
        traded=merchant.traded,
        chosen=merchant.exchange is not None,
    )


@lru_cache(CACHED)
def _pile(cards: Cards, buried: int) -> Tally:
    return Tally(cards + (FACE_DOWN,) * buried)


class _Haggling(NamedTuple):
    offers: tuple[OfferView, ...]
    bidding: tuple[BidView, ...]


@lru_cache(CACHED)
def _haggling(offers: tuple[Offer, ...], bidding: tuple[Bid, ...]) -> tuple[_Haggling, _Haggling | None]:
    """Returns what spectators see and, if players see more, what they do."""
    public, in_full = (
        _Haggling(
            tuple([offer_seen(offer, player=player) for offer in offers]),
            tuple([bid_seen(bid, player=player) for bid in bidding]),
        )
        for player in (False, True)
    )
    return public, None if in_full == public else in_full


@lru_cache(CACHED)
def _verdicts(
    cases: tuple[Case, ...], now: int, viewer: Seat | None
) -> tuple[tuple[Verdict, ...], tuple[Verdict, ...]]:
    """Returns this round's verdicts and the last round's."""
    return (
        tuple([verdict_seen(case, viewer) for case in cases if case.round == now]),
        tuple([verdict_seen(case, viewer) for case in cases if case.round == now - 1]),
    )


@lru_cache(CACHED)
def _history(archived: tuple[bytes, ...], ledger: tuple[Case, ...]) -> tuple[Sighting, ...]:
    return _old_history(archived) + tuple(map(sighting, ledger))


@lru_cache(CACHED)
def _old_history(archived: tuple[bytes, ...]) -> tuple[Sighting, ...]:
    return (
        _old_history(archived[:-1]) + tuple(map(sighting, archive.unpack(archived[-1]))) if archived else ()
    )


@lru_cache(CACHED)
def _public_titles(stalls: tuple[Cards, ...], kinds: Cards) -> tuple[Title, ...]:
    return scoring.titles(stalls, kinds)
