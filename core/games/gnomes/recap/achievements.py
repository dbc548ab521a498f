"""Finds the achievements in a finished meeting's tale. Nothing in a meeting is secret, so none is hidden."""

from collections import Counter
from collections.abc import Callable, Iterator

from core.engine import Seat
from core.engine.recap import Achievement, Feat
from core.games.gnomes.model import events as e
from core.games.gnomes.model.dice import BEST, successes
from core.games.gnomes.model.tables import EVILS, PRICES
from core.games.gnomes.model.tale import Tale

Finder = Callable[[Tale], Iterator[Feat]]
Doer = Callable[[e.Happening], Seat | None]
"""Returns the seat that did a certain thing in an event, if one did."""


def _whole_team(test: Callable[[Tale], bool]) -> Finder:
    return lambda tale: ((seat, None) for part in tale.cast for seat in part.seats if test(tale))


def _once(doer: Doer) -> Finder:
    return lambda tale: (
        (seat, number)
        for number, events in enumerate(tale.rounds, 1)
        for seat in map(doer, events)
        if seat is not None
    )


def _times(least: int, doer: Doer) -> Finder:
    return lambda tale: (
        (seat, None)
        for seat, times in Counter(map(doer, tale.events)).items()
        if seat is not None and times >= least
    )


def _rolled(test: Callable[[tuple[int, ...]], bool]) -> Doer:
    return lambda event: event.seat if isinstance(event, e.RollSettled) and test(event.dice) else None


def _sold_for(coins: int) -> Doer:
    return lambda event: event.seat if isinstance(event, e.Sold) and event.coins == coins else None


def _did(kind: type[e.EvilBanished | e.Vented | e.Managed]) -> Doer:
    return lambda event: event.seat if isinstance(event, kind) else None


def _typed_a_line(event: e.Happening) -> Seat | None:
    return event.seat if isinstance(event, e.Narrated) and event.line else None


def _woke_every_evil(tale: Tale) -> bool:
    return {event.evil for event in tale.events if isinstance(event, e.EvilWoke)} == set(EVILS)


ACHIEVEMENTS = (
    Achievement(
        "exact_change", "🪙", _whole_team(lambda tale: tale.coins == tale.debt and tale.difficulty != "easy")
    ),
    Achievement("one_coin_short", "🧾", _whole_team(lambda tale: tale.coins == tale.debt - 1)),
    Achievement("dug_too_deep", "⛏", _whole_team(lambda tale: tale.won and _woke_every_evil(tale))),
    Achievement("barista", "☕", _times(3, _sold_for(PRICES[BEST]))),
    Achievement("on_the_house", "🎁", _times(2, _sold_for(0))),
    Achievement("bouncer", "🧹", _times(2, _did(e.EvilBanished))),
    Achievement("decaf", "💤", _once(_rolled(lambda dice: len(dice) >= 8 and not successes(dice)))),
    Achievement("overdose", "💥", _once(_rolled(lambda dice: successes(dice) >= 5))),
    Achievement("boiling_over", "🤬", _times(4, _did(e.Vented))),
    Achievement("manager", "📋", _times(3, _did(e.Managed))),
    Achievement("storyteller", "📖", _times(10, _typed_a_line)),
)
