"""Settling a bag: passing or opening it, paying its deal, and recording the result."""

from msgspec.structs import replace

from core.engine import SPECTATORS, Seat, all_but, only
from core.games.sheriff.model.events import BagOpened, BagPassed, PromiseBroken
from core.games.sheriff.model.goods import as_pepper, search, value, without
from core.games.sheriff.model.secrecy import verdict_seen
from core.games.sheriff.model.state import Case, Debt, Haggle, Offer, Proof, Ruling, Seats, VoidReason
from core.games.sheriff.model.step import SheriffStep
from core.games.sheriff.rules import deals, deck, deputies, favours, purse


def rule(step: SheriffStep, ruling: Ruling, excuse: VoidReason | None = None) -> None:
    """`excuse`, here and below, says why the sheriff's own player is not the one who settles the bag."""
    judges = step.state.judges(ruling.bag)
    final = ruling if len(judges) == 1 else deputies.vote(step, ruling)
    if final:
        deal = None if final.offer is None else step.state.offer(final.offer)
        (open_bag if final.opens else pass_bag)(step, final.bag, judges, deal, excuse=excuse)


def pass_bag(
    step: SheriffStep, seat: Seat, judges: Seats, deal: Offer | None = None, *, excuse: VoidReason | None
) -> None:
    case = _case(step, seat, judges, deal, excuse, opened=False)
    insiders = (seat, *judges)
    for insider in insiders:
        step.tell(BagPassed(verdict_seen(case, insider)), only(insider))
    rivals = [rival for rival in step.state.after(seat) if rival not in insiders]
    for_rivals, public = BagPassed(verdict_seen(case, rivals[0])), BagPassed(verdict_seen(case, None))
    if for_rivals == public:
        step.tell(public, all_but(*insiders))
    else:
        step.tell(for_rivals, only(*rivals))
        step.tell(public, SPECTATORS)
    favours.settle(step, case, excuse)
    if deal and deal.favour:
        favours.promise(step, seat)
    _record(step, case)
    purse.give(step, (seat,), cards=without(case.cards, case.handed))
    if deal and case.promise_broken:
        proof = Proof(case.round, seat, deal.promised, case.cards)
        for insider in insiders:
            step.set_merchant(insider, proofs=(*step[insider].proofs, proof))
        step.tell(PromiseBroken(proof), only(*insiders))
    if deal and deal.inspect is not None:
        open_bag(step, deal.inspect, judges, demanded_by=seat, excuse=excuse)


def open_bag(
    step: SheriffStep,
    seat: Seat,
    judges: Seats,
    deal: Offer | None = None,
    *,
    demanded_by: Seat | None = None,
    excuse: VoidReason | None,
) -> None:
    """Opens the bag and records its fine as a debt, which `debts.collect` then collects."""
    case = _case(step, seat, judges, deal, excuse, opened=True)
    findings = search(case.cards, case.declared)
    if findings.seized:
        debts = [Debt(seat, judges, findings.fine, findings.fine)]
    else:
        # A legal good's penalty is even, so two deputies' halves are whole.
        share = findings.fine // len(judges)
        debts = [Debt(judge, (seat,), share, share) for judge in judges]
    case = replace(case, debts=tuple(debts), demanded_by=demanded_by)
    step.tell_players(BagOpened(verdict_seen(case, seat)), BagOpened(verdict_seen(case, None)))
    favours.settle(step, case, excuse)
    _record(step, case)
    purse.give(step, (seat,), cards=findings.kept)
    deck.discard(step, findings.seized)
    step.set(phase="debt")


def _case(
    step: SheriffStep,
    seat: Seat,
    judges: Seats,
    deal: Offer | None,
    excuse: VoidReason | None,
    *,
    opened: bool,
) -> Case:
    state, bag = step.state, step[seat].bag
    assert bag.declared
    plea = next((offer for offer in state.offers if offer.author == offer.bag == seat), None)
    bribe, promised = (plea.coins + value(as_pepper(plea.stall)), len(plea.promised)) if plea else (0, 0)
    haggle = Haggle(bribe, promised, (bag.asked or 0) + value(bag.asked_stall))
    case = Case(state.round, seat, bag.declared, bag.cards, judges, opened, haggle, deal)
    return replace(case, timed_out=excuse == "timeout", favour=favours.result(state, case, excuse))


def _record(step: SheriffStep, case: Case) -> None:
    """Enters the bag in the ledger, ends all bargaining over it, and has its deal paid."""
    seat = case.merchant
    step.set(votes=tuple(vote for vote in step.state.votes if vote.bag != seat))
    deals.drop(step, lambda offer: offer.bag == seat)
    deals.lapse(step, "rival_settled", lambda offer: offer.inspect == seat)
    step.set_bag(seat, cards=(), settled="opened" if case.opened else "passed")
    step.set_bag(seat, asked=None, asked_stall=(), rejected=False)
    step.set(ledger=(*step.state.ledger, case))
    if deal := case.deal:
        purse.take(step, deal.author, deal.coins, deal.stall)
        purse.give(step, case.judges, deal.coins, deal.stall + case.handed)
    old = step[seat].record
    record = replace(
        old,
        bags=old.bags + 1,
        lies=old.lies + (not case.honest),
        broken_promises=old.broken_promises + case.promise_broken,
    )
    step.set_merchant(seat, record=record)
