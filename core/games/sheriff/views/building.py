"""Builds the public view from the state, and a seat's view by adding its secrets to the public one.

The cached parts are those that most moves leave unchanged.
"""

from functools import lru_cache

from msgspec.structs import replace

from core.engine import Seat
from core.games.sheriff.model import archive
from core.games.sheriff.model.goods import (
    CONTRABAND,
    FACE_DOWN,
    Cards,
    Tally,
    contraband,
    face_down,
    legal,
    orders,
)
from core.games.sheriff.model.reports import Declaration, Verdict
from core.games.sheriff.model.secrecy import bid_seen, debt_seen, offer_seen, reveal, sighting, verdict_seen
from core.games.sheriff.model.state import Case, Merchant, Offer, State
from core.games.sheriff.model.view import BootyView, MerchantView, Own, Sighting, Title, View
from core.games.sheriff.rules import black_market, scoring, timers


def public_view(state: State) -> View:
    merchants = tuple(map(_merchant, state.merchants))
    verdicts, previous = _verdicts(state.ledger, state.round, None)
    awaited = timers.awaited(state)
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
        pile=Tally(state.pile + (FACE_DOWN,) * len(state.buried)),
        titles=_public_titles(tuple([merchant.stall.cards for merchant in merchants]), state.rules.kinds),
        offers=tuple([offer_seen(offer, player=False) for offer in state.offers]),
        bidding=tuple([bid_seen(bid, player=False) for bid in state.bidding]),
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
    own = Own(me.hand, me.bag.cards, contraband(me.stall), me.proofs, me.exchange, me.bag.claim)
    if me.since == state.round:
        previous = public.previous
    seen = replace(public, seat=seat, own=own, verdicts=verdicts, previous=previous)
    if any(map(_has_contraband, state.offers)) or any(_has_contraband(bid.offer) for bid in state.bidding):
        offers = tuple([offer_seen(offer, player=True) for offer in state.offers])
        bidding = tuple([bid_seen(bid, player=True) for bid in state.bidding])
        seen = replace(seen, offers=offers, bidding=bidding)
    if public.debt and (debt := state.debt):
        seen = replace(seen, debt=debt_seen(debt, player=True))
    if state.booty.cards and seat in state.officers:
        seen = replace(seen, booty=BootyView(state.booty.coins, state.booty.cards))
    if state.phase == "over":
        truth = reveal(state)
        seen = replace(seen, reveal=truth, titles=scoring.titles(truth.stalls, state.rules.kinds))
    return seen


def _has_contraband(offer: Offer | None) -> bool:
    return offer is not None and not CONTRABAND.isdisjoint(offer.stall + offer.promised)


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


@lru_cache(2048)
def _merchant(merchant: Merchant) -> MerchantView:
    bag = merchant.bag
    return MerchantView(
        coins=merchant.coins,
        stall=Tally(legal(merchant.stall)),
        contraband=len(contraband(merchant.stall)),
        orders=orders(merchant.stall),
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


@lru_cache(2048)
def _verdicts(
    cases: tuple[Case, ...], now: int, viewer: Seat | None
) -> tuple[tuple[Verdict, ...], tuple[Verdict, ...]]:
    return (
        tuple([verdict_seen(case, viewer) for case in cases if case.round == now]),
        tuple([verdict_seen(case, viewer) for case in cases if case.round == now - 1]),
    )


@lru_cache(512)
def _history(archived: tuple[bytes, ...], ledger: tuple[Case, ...]) -> tuple[Sighting, ...]:
    return _old_history(archived) + tuple(map(sighting, ledger))


@lru_cache(512)
def _old_history(archived: tuple[bytes, ...]) -> tuple[Sighting, ...]:
    return (
        _old_history(archived[:-1]) + tuple(map(sighting, archive.unpack(archived[-1]))) if archived else ()
    )


@lru_cache(512)
def _public_titles(stalls: tuple[Cards, ...], kinds: Cards) -> tuple[Title, ...]:
    return scoring.titles(stalls, kinds)
