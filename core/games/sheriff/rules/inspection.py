"""Settling a bag, for good."""

from msgspec.structs import replace

from core.engine import Seat, all_but, only
from core.games.sheriff.model.events import BagOpened, BagPassed, PromiseBroken
from core.games.sheriff.model.goods import at_a_guess, search, value, without
from core.games.sheriff.model.secrecy import verdict_seen
from core.games.sheriff.model.state import Case, Debt, Haggle, Offer, Proof, Record, Ruling, Seats
from core.games.sheriff.model.table import Table
from core.games.sheriff.rules import deals, deck, deputies, purse


def rule(table: Table, ruling: Ruling) -> None:
    judges = table.state.judges(ruling.bag)
    final = ruling if len(judges) == 1 else deputies.vote(table, ruling)
    if final:
        deal = None if final.offer is None else table.state.offer(final.offer)
        (open_bag if final.opens else pass_bag)(table, final.bag, judges, deal)


def pass_bag(
    table: Table, seat: Seat, judges: Seats, deal: Offer | None = None, *, timed_out: bool = False
) -> None:
    case = replace(_case(table, seat, judges, deal, opened=False), timed_out=timed_out)
    insiders = (seat, *judges)
    for insider in insiders:
        table.tell(BagPassed(verdict_seen(case, insider)), only(insider))
    table.tell(BagPassed(verdict_seen(case, None)), all_but(*insiders))
    _close(table, case)
    purse.give(table, (seat,), cards=without(case.cards, case.handed))
    if deal and case.promise_broken:
        proof = Proof(case.round, seat, deal.promised, case.cards)
        for insider in insiders:
            table.change_merchant(insider, proofs=(*table[insider].proofs, proof))
        table.tell(PromiseBroken(proof), only(*insiders))
    if deal and deal.inspect is not None:
        open_bag(table, deal.inspect, judges, demanded_by=seat)


def open_bag(
    table: Table, seat: Seat, judges: Seats, deal: Offer | None = None, demanded_by: Seat | None = None
) -> None:
    """Leaves the fine as a debt, for `debts.collect`."""
    case = _case(table, seat, judges, deal, opened=True)
    findings = search(case.cards, case.declared)
    if findings.seized:
        debts = [Debt(seat, judges, findings.fine, findings.fine)]
    else:
        # A legal good's penalty is even, so two deputies' halves are whole.
        share = findings.fine // len(judges)
        debts = [Debt(judge, (seat,), share, share) for judge in judges]
    case = replace(case, debts=tuple(debts), demanded_by=demanded_by)
    table.confide(
        (deal.author, *judges) if deal else judges,
        BagOpened(verdict_seen(case, judges[0])),
        BagOpened(verdict_seen(case, None)),
    )
    _close(table, case)
    purse.give(table, (seat,), cards=findings.kept)
    deck.discard(table, findings.seized)
    table.change(phase="debt")


def _case(table: Table, seat: Seat, judges: Seats, deal: Offer | None, *, opened: bool) -> Case:
    bag = table[seat].bag
    assert bag.declared
    plea = next((offer for offer in table.state.offers if offer.author == offer.bag == seat), None)
    bribe, promised = (plea.coins + value(at_a_guess(plea.stall)), len(plea.promised)) if plea else (0, 0)
    haggle = Haggle(bribe, promised, bag.asked or 0)
    return Case(table.state.round, seat, bag.declared, bag.cards, judges, opened, haggle, deal)


def _close(table: Table, case: Case) -> None:
    """Enters the bag in the ledger, ends all bargaining over it, and has its deal paid."""
    seat = case.merchant
    deals.drop(table, lambda offer: offer.bag == seat)
    deals.lapse(table, lambda offer: offer.inspect == seat)
    table.change_bag(seat, cards=(), settled="opened" if case.opened else "passed", asked=None)
    votes = tuple(vote for vote in table.state.votes if vote.bag != seat)
    table.change(ledger=(*table.state.ledger, case), votes=votes)
    if deal := case.deal:
        purse.take(table, deal.author, deal.coins, deal.stall)
        purse.give(table, case.judges, deal.coins, deal.stall + case.handed)
    old = table[seat].record
    record = Record(old.bags + 1, old.lies + (not case.honest), old.broken_promises + case.promise_broken)
    table.change_merchant(seat, record=record)
