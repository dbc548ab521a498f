"""Paying a fine: coins, then legal goods, then contraband, then black market cards. There is no change."""

from msgspec.structs import replace

from core.games.sheriff.model.events import DebtPaid
from core.games.sheriff.model.goods import (
    LEGAL,
    RANK,
    VALUE,
    Cards,
    contraband,
    face_down,
    in_order,
    legal,
    orders,
    value,
    without,
)
from core.games.sheriff.model.secrecy import debt_seen
from core.games.sheriff.model.state import Debt
from core.games.sheriff.model.step import SheriffStep
from core.games.sheriff.rules import purse


def payable(stall: Cards) -> Cards:
    """The cards that a debt may take next."""
    return legal(stall) or contraband(stall) or orders(stall)


def cheapest_cover(cards: Cards, owed: int) -> Cards:
    """Returns the cheapest cards that cover the sum, or all if none do.

    A tie follows the order of `GOODS`.
    """
    sets: dict[int, Cards] = {0: ()}
    for card in cards:
        for total, chosen in list(sets.items()):
            if total < owed:
                grown = (*chosen, card)
                rival = sets.get(total + VALUE[card], grown)
                sets[total + VALUE[card]] = min(grown, rival, key=lambda set_: [RANK[c] for c in set_])
    covering = [total for total in sets if total >= owed]
    return sets[min(covering)] if covering else cards


def collect(step: SheriffStep) -> None:
    """Collects every payment in which the payer has no choice. The phase stays "debt" if a choice is left."""
    while debt := step.state.debt:
        payer = step[debt.payer]
        coins = min(payer.coins, debt.owed)
        cards = _forced(payer.stall, debt.owed - coins)
        if not coins and not cards and payer.stall:
            return
        _pay(step, debt, coins, cards)
    step.set(phase="inspection")


def pay(step: SheriffStep, cards: Cards) -> None:
    debt = step.state.debt
    assert debt
    _pay(step, debt, 0, cards)


def _forced(stall: Cards, owed: int) -> Cards:
    if owed <= 0 or not stall:
        return ()
    cards = payable(stall)
    if value(cards) - min(VALUE[card] for card in cards) < owed:
        return cards + _forced(without(stall, cards), owed - value(cards))
    # Contraband is never taken automatically: that would show that the payer has only one kind.
    if cards[0] == cards[-1] and cards[0] in LEGAL:
        return cheapest_cover(cards, owed)
    return ()


def _pay(step: SheriffStep, debt: Debt, coins: int, cards: Cards) -> None:
    left = max(0, debt.owed - coins - value(cards))
    ruined = len(cards) == len(step[debt.payer].stall)
    paid = replace(
        debt,
        coins=debt.coins + coins,
        cards=in_order(debt.cards + cards),
        owed=0 if ruined else left,
        forgiven=left if ruined else 0,
    )
    *earlier, case = step.state.ledger
    debts = tuple(paid if each is debt else each for each in case.debts)
    step.set(ledger=(*earlier, replace(case, debts=debts)))

    told = DebtPaid(debt.payer, debt.payees, coins, cards, paid.owed, paid.forgiven)
    seen = debt_seen(paid, player=False)
    public = DebtPaid(debt.payer, debt.payees, coins, face_down(cards), seen.owed, seen.forgiven)
    step.tell_players(told, public)
    purse.take(step, debt.payer, coins, cards)
    purse.give(step, debt.payees, coins, cards)
