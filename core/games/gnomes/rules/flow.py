"""Decides who is awaited, and advances phases, rounds and orders when nobody is."""

from core.engine import Outcome, Round, Seat
from core.games.gnomes.model.events import CollectorsCame, OrderExpired, OrderPlaced, RoundBegan
from core.games.gnomes.model.orders import ROUNDS, next_kind, roll_order
from core.games.gnomes.model.state import Meeting, State
from core.games.gnomes.model.step import GnomesStep
from core.games.gnomes.model.tables import RUSH_ROUNDS, RUSH_WAKINGS, SHORT_ORDERS, random_variant
from core.games.gnomes.model.tale import TaleTold
from core.games.gnomes.rules import bonds, evils, results, rolls, telling, turns


def awaited(meeting: Meeting) -> tuple[Seat, ...]:
    match meeting.phase:
        case "turn":
            return (meeting.gnome(meeting.turn).driver,) if meeting.turn and meeting.actions else ()
        case "roll":
            return rolls.awaited(meeting)
        case "tuning":
            return () if meeting.answered else (rolls.latest(meeting).seat,)
        case "over":
            return ()
        case _:
            asked = meeting.gnome(meeting.swap[1]).seats if meeting.swap else ()
            return tuple(seat for seat in meeting.seats if seat not in meeting.answered or seat in asked)


def current_round(state: State) -> Round:
    rush_ends = state.scenario == "rush" and state.round == RUSH_ROUNDS
    return Round(state.round, last=rush_ends or state.won is not None)


def carry_on(step: GnomesStep) -> None:
    """Advances the meeting until somebody has something to decide, or it is over."""
    while (state := step.state).phase != "over" and not awaited(state):
        match state.phase:
            case "roll":
                results.settle(step, rolls.latest(state))
            case "break":
                place_order(step)
            case "closing":
                _end_meeting(step)
        while step.state.moment == state.moment:
            _open_next(step)


def _open_next(step: GnomesStep) -> None:
    """Opens the next phase, or else takes one step of a round's end."""
    state = step.state
    rush = state.scenario == "rush"
    time_is_up = rush and state.round == RUSH_ROUNDS and state.round_is_played
    no_more_orders = not rush and state.order is None and state.order_number == SHORT_ORDERS
    if state.sale_due and state.cup_matches:
        step.set(sale_due=False)
        step.open("sale")
    elif no_more_orders or (time_is_up and state.struck):
        _collect(step)
    elif state.order is None and not time_is_up:
        step.open("break")
    elif state.actions:
        step.open("turn")
    elif not state.round_is_played:
        turns.begin(step, next(role for role in state.lineup if role not in state.acted))
    elif not state.struck:
        _end_round(step)
    else:
        _begin_round(step)


def place_order(step: GnomesStep) -> None:
    state = step.state
    kind = next_kind(state.order_kind, state.menu)
    order = roll_order(kind, state.menu, step.chance)
    first_full_round = state.round + bool(state.acted)
    step.set(order=order, order_kind=kind, order_number=state.order_number + 1)
    step.set(due=first_full_round + ROUNDS[kind] - 1, swap_asked=False)
    step.set_gnomes(has_shifted=False)
    step.tell(OrderPlaced(step.state.order_number, order, ROUNDS[kind]))


def _end_round(step: GnomesStep) -> None:
    evils.strike(step)
    step.set(struck=True)
    if step.state.order and step.state.round == step.state.due:
        step.set(order=None, cup=None)
        step.tell(OrderExpired(random_variant(step.chance)))


def _begin_round(step: GnomesStep) -> None:
    state = step.state
    step.set(round=state.round + 1, acted=(), struck=False, lineup=state.next_lineup)
    step.set_gnomes(has_helped=False)
    step.tell(RoundBegan(step.state.round))
    if state.scenario == "rush" and step.state.round in RUSH_WAKINGS:
        evils.wake(step)


def _collect(step: GnomesStep) -> None:
    state = step.state
    step.set(won=state.coins >= state.debt, order=None, cup=None, turn=None, actions=0, adventure=None)
    step.tell(CollectorsCame(state.coins, state.debt, random_variant(step.chance)))
    bonds.form(step)
    step.open("closing")


def _end_meeting(step: GnomesStep) -> None:
    bonds.announce_rest(step)
    step.set(questions=(), last_words={})
    step.tell(TaleTold(telling.tale_of(step.state)))
    step.open("over")


def outcome(state: State) -> Outcome | None:
    if state.phase != "over":
        return None
    return Outcome(winners=tuple(state.seats) if state.won else ())
