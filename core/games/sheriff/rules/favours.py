"""Favours: a merchant's promise to let the sheriff through for free when the merchant holds the badge.

A favour binds nobody. The table remembers it, and records whether it was kept.
"""

from collections.abc import Callable

from msgspec.structs import replace

from core.engine import Seat
from core.games.sheriff.model.events import FavourBroken, FavourDue, FavourKept, FavourPromised, FavourVoided
from core.games.sheriff.model.secrecy import offer_seen
from core.games.sheriff.model.state import Case, Favour, FavourResult, State, VoidReason, badge_round
from core.games.sheriff.model.step import SheriffStep
from core.games.sheriff.rules import deals


def promise(step: SheriffStep, seat: Seat) -> None:
    """Remembers the favour in a deal that the sheriff has accepted from this merchant."""
    state = step.state
    [sheriff] = state.officers
    due = badge_round(seat, sheriff, state.round, len(state.merchants))
    step.set(favours=(*state.favours, Favour(seat, sheriff, due)))
    step.tell(FavourPromised(seat, sheriff, due))


def announce(step: SheriffStep) -> None:
    """As a round begins, tells of the favours that fall due. One owed to a merchant who sits out is void."""
    state = step.state
    void(step, "sat_out", lambda favour: favour.round == state.round and favour.to not in state.traders)
    for favour in step.state.favours:
        if favour.round == state.round:
            step.tell(FavourDue(favour.seat, favour.to))


def result(state: State, case: Case, excuse: VoidReason | None) -> FavourResult | None:
    """Returns what settling this bag does to the favour owed to its merchant, or None if none is owed.

    There is an `excuse` if the sheriff's own player did not settle the bag.
    """
    if not any((favour.round, favour.to) == (case.round, case.merchant) for favour in state.favours):
        return None
    if excuse:
        return "void"
    bribed = case.deal is not None and offer_seen(case.deal, player=False).is_bribe
    return "broken" if case.opened or bribed else "kept"


def settle(step: SheriffStep, case: Case, excuse: VoidReason | None) -> None:
    """Ends the favour that this bag has decided, and enters it in the sheriff's record."""
    if case.favour is None:
        return
    [sheriff] = case.judges
    owed, record = Favour(sheriff, case.merchant, case.round), step[sheriff].record
    step.set(favours=tuple(favour for favour in step.state.favours if favour != owed))
    if excuse:
        step.tell(FavourVoided(sheriff, case.merchant, excuse))
    elif case.favour == "kept":
        step.set_merchant(sheriff, record=replace(record, favours_kept=record.favours_kept + 1))
        step.tell(FavourKept(sheriff, case.merchant))
    else:
        step.set_merchant(sheriff, record=replace(record, favours_broken=record.favours_broken + 1))
        step.tell(FavourBroken(sheriff, case.merchant))


def void(step: SheriffStep, reason: VoidReason, is_void: Callable[[Favour], bool]) -> None:
    favours = step.state.favours
    step.set(favours=tuple(favour for favour in favours if not is_void(favour)))
    for favour in filter(is_void, favours):
        step.tell(FavourVoided(favour.seat, favour.to, reason))


def release(step: SheriffStep, seat: Seat) -> None:
    """Voids the favours that a seat's departing player owes or is owed, and any that they have on offer."""
    void(step, "seat_changed", lambda favour: seat in (favour.seat, favour.to))
    deals.lapse(step, "seat_changed", lambda offer: offer.favour and offer.author == seat)
