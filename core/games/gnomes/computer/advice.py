"""Chooses a computer's move. It plays the first suggestion, obeys managers, and lets people help and sell
first.

An easy computer forgets its nickname on half of the rolls, and forgets to help on half.
"""

from collections.abc import Sequence

from core.engine import Chance, Choice, Mind, Move, Pick, Seat
from core.games.gnomes.model.attempts import Brew
from core.games.gnomes.model.tables import TASKS
from core.games.gnomes.model.view import View
from core.games.gnomes.rules import rolls
from core.games.gnomes.views.choices import choices
from core.games.gnomes.views.suggestions import seller


def advise(view: View, mind: Mind, chance: Chance) -> Move | None:
    if view.phase == "roll" and view.seat == rolls.latest(view).seat and _good_enough(view):
        return _first(choices(view), "keep")
    if view.seat not in view.awaited:
        return None
    people_first = not view.last_call and not mind.people.isdisjoint(set(view.awaited) - {view.seat})
    match view.phase:
        case "roll":
            return _improve_roll(
                view, careless=mind.level == "easy", people_first=people_first, people=mind.people
            )
        case "sale":
            sells = not people_first and view.seat == seller(view, view.awaited)
            return _first(choices(view), "sell") if sells else None
        case "turn" | "tuning":
            return _take_turn(view)
        case _:
            return _first(choices(view), "agree", "ready")


def default_move(public: View) -> tuple[Seat, Move]:
    """Returns the seat and the move to play when a turn, a tuning or a sale runs out of time."""
    if public.phase == "sale":
        return seller(public, public.awaited), Move("sell", values={"line": ""})
    seat = public.awaited[0]
    return seat, _take_turn(public.seen_from(seat))


def _take_turn(view: View) -> Move:
    # Selling has windows of its own.
    offered = [choice for choice in choices(view) if choice.verb != "sell"]
    return _obey(view.own.task, offered) or offered[0].fill(offered[0].suggestions[0])


def _obey(task: str | None, offered: Sequence[Choice]) -> Move | None:
    choice = next((choice for choice in offered if task and choice.verb == TASKS[task]), None)
    if choice is None:
        return None
    picks = [field for field in choice.fields if isinstance(field, Pick)]
    target = {field.name: (task,) for field in picks if task in field.options}
    if not target and task != choice.verb:
        return None
    anyhow = {field.name: field.options[: field.least] for field in picks}
    return choice.fill({**anyhow, **next(iter(choice.suggestions), {}), **target})


def _good_enough(view: View) -> bool:
    """Returns whether the roll is a brew with one success. A second would only save an ingredient."""
    roll = rolls.latest(view)
    return isinstance(roll.attempt, Brew) and roll.result == 1


def _improve_roll(view: View, *, careless: bool, people_first: bool, people: frozenset[Seat]) -> Move | None:
    roll, offered = rolls.latest(view), choices(view)
    # Forgetting goes by the roll's own number, so that being asked twice gives no second chance.
    forgets_nickname, forgets_help = (careless and roll.variant // step % 2 for step in (6, 12))
    if view.seat == roll.seat:
        if rolls.useful_shift(view) and not forgets_nickname:
            return _first(offered, "nickname")
        return _first(offered, "call_help", "keep")
    if _good_enough(view) or forgets_help:
        return _first(offered, "abstain")
    if people_first or (roll.seat in view.awaited and not view.last_call):
        return None
    # The larger pool gives and the smaller one takes.
    direction = 1 if rolls.shortfall(roll) > 0 else -1
    computers = (seat for seat in rolls.helpers(view) if seat == view.seat or seat not in people)
    helper = max(computers, key=lambda seat: direction * view.gnome_at(seat).pool)
    return _first(offered, "give" if direction > 0 else "take") if helper == view.seat else None


def _first(offered: Sequence[Choice], *verbs: str) -> Move:
    """The first of these verbs that is on offer, filled as suggested."""
    choice = next(choice for verb in verbs for choice in offered if choice.verb == verb)
    return choice.fill(next(iter(choice.suggestions), {}))
