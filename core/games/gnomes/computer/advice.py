"""Chooses a computer's move. It follows the hints, obeys managers, and lets people help, sell and shop first.

An easy computer is careless: it forgets its nickname on half of the rolls, forgets to help on half, and
sells at once.
"""

from collections.abc import Sequence

from core.engine import Chance, Choice, Mind, Move, Pick, Seat
from core.games.gnomes.model.questions import ANSWERS, WORDINGS
from core.games.gnomes.model.tables import TASKS
from core.games.gnomes.model.view import View
from core.games.gnomes.rules import rolls
from core.games.gnomes.views import hints, plans
from core.games.gnomes.views.choices import choices
from core.games.gnomes.views.suggestions import seller

TALKATIVE = 0.6
"""The share of its deeds, other than sales and curses, for which a computer picks a ready answer."""


def advise(view: View, mind: Mind, chance: Chance) -> Move | None:
    move = _decide(view, mind)
    # A stand-in puts no words in its person's mouth.
    if move is None or mind.stand_in or move.verb not in (*TASKS.values(), "sell"):
        return move
    if move.verb in ("sell", "vent") or chance.fraction() < TALKATIVE:
        # Each time that a question comes round again, it gets the next answer.
        times = view.asked.get(move.verb, 0) // WORDINGS[move.verb]
        answer = ANSWERS[(view.first_question // len(ANSWERS) + times) % len(ANSWERS)]
        return Move(move.verb, move.about, {**move.values, "answer": (answer,)})
    return move


def first_button(view: View, mind: Mind, chance: Chance) -> Move | None:
    """A baseline for the arena: whenever it is awaited, it plays the first form's first suggestion."""
    if view.seat not in view.awaited:
        return None
    choice = choices(view)[0]
    return choice.fill(next(iter(choice.suggestions), {}))


def default_move(public: View) -> tuple[Seat, Move]:
    """Returns the seat and the move to play when a turn, a tuning or a sale runs out of time."""
    if public.phase == "sale":
        return seller(public, public.awaited), Move("sell", values={"line": ""})
    view = public.seen_from(seat := public.awaited[0])
    offered = choices(view)
    best = plans.ranked(view, view.own)[0] if view.phase == "turn" else hints.hint(view, seat)
    move = _obey(view.own.task, offered) or best
    return seat, next(choice for choice in offered if choice.verb == move.verb).fill(move.values)


def _decide(view: View, mind: Mind) -> Move | None:
    seat, careless = view.seat, mind.level == "easy"
    if view.phase == "roll" and seat == rolls.latest(view).seat and hints.good_enough(view):
        return Move("keep")
    if seat is None or seat not in view.awaited:
        return None
    people_first = not view.last_call and not mind.people.isdisjoint(set(view.awaited) - {seat})
    move = hints.hint(view, seat)
    match view.phase:
        case "roll":
            return _mend(view, move, careless=careless, people_first=people_first, people=mind.people)
        case "sale":
            if people_first or seat != hints.best_seller(view, view.awaited):
                return None
            return Move("sell") if careless else move
        case "turn":
            return (view.own.task and _obey(view.own.task, choices(view))) or move
    if move.verb == "buy" and (people_first or mind.stand_in):
        return Move("ready") if mind.stand_in else None
    return move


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


def _mend(
    view: View, move: Move, *, careless: bool, people_first: bool, people: frozenset[Seat]
) -> Move | None:
    roll = rolls.latest(view)
    # Forgetting goes by the roll's own number, so that being asked twice gives no second chance.
    forgets_nickname, forgets_help = (careless and roll.variant // step % 2 for step in (6, 12))
    if view.seat == roll.seat:
        if move.verb == "nickname" and forgets_nickname:
            return Move("call_help" if rolls.helpers(view) else "keep")
        return move
    if move.verb == "abstain" or forgets_help:
        return Move("abstain")
    if people_first or (roll.seat in view.awaited and not view.last_call):
        return None
    # The larger pool gives and the smaller one takes.
    direction = 1 if move.verb == "give" else -1
    computers = (seat for seat in rolls.helpers(view) if seat == view.seat or seat not in people)
    helper = max(computers, key=lambda seat: direction * view.gnome_at(seat).pool)
    return move if helper == view.seat else None
