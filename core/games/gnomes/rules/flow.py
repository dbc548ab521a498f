"""Who is awaited, and what comes next once nobody is."""

from core.engine import Round, Seat, Timer
from core.games.gnomes.model.events import CollectorsCame, OrderExpired, OrderPlaced, RoundBegan
from core.games.gnomes.model.orders import ROUNDS, next_kind, roll_order
from core.games.gnomes.model.state import Meeting, State
from core.games.gnomes.model.step import Scene
from core.games.gnomes.model.tables import RUSH_ROUNDS, RUSH_WAKINGS, SHORT_ORDERS, random_variant
from core.games.gnomes.rules import bonds, evils, results, rolls, trinkets, turns

SPANS = {"turn": 3 / 2, "roll": 1 / 4, "tuning": 1 / 2, "sale": 1 / 2, "break": 1 / 2, "closing": 1}
LAST_CALL_SPAN = 1 / 12
DWELL = 2
"""Seconds to read how a roll turned out, before a computer goes on."""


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


def timer(state: State) -> Timer | None:
    if state.phase == "over":
        return None
    key, span = f"{state.phase}:{state.moment}", SPANS[state.phase]
    if state.last_call:
        key, span = f"{key}:last", LAST_CALL_SPAN
    optional = state.phase not in ("turn", "tuning")
    return Timer(key, awaited(state), span, optional=optional, dwell=0 if state.phase == "roll" else DWELL)


def current_round(state: State) -> Round:
    rush_ends = state.scenario == "rush" and state.round == RUSH_ROUNDS
    return Round(state.round, last=rush_ends or state.won is not None)


def carry_on(scene: Scene) -> None:
    """Plays on until somebody has something to decide."""
    while (state := scene.state).phase != "over" and not awaited(state):
        match state.phase:
            case "roll":
                results.settle(scene, rolls.latest(state))
            case "break":
                place_order(scene)
            case "closing":
                _adjourn(scene)
        while scene.state.moment == state.moment:
            _open_next(scene)


def _open_next(scene: Scene) -> None:
    """Opens the next phase, or else takes one step of a round's end."""
    state = scene.state
    rush = state.scenario == "rush"
    time_is_up = rush and state.round == RUSH_ROUNDS and state.round_is_played
    no_more_orders = not rush and state.order is None and state.order_number == SHORT_ORDERS
    if state.sale_due and state.cup_matches:
        scene.set(sale_due=False)
        scene.open("sale")
    elif no_more_orders or (time_is_up and state.struck):
        _collect(scene)
    elif state.order is None and not time_is_up:
        scene.open("break")
    elif state.actions:
        scene.open("turn")
    elif not state.round_is_played:
        turns.begin(scene, next(role for role in state.lineup if role not in state.acted))
    elif not state.struck:
        _end_round(scene)
    else:
        _begin_round(scene)


def place_order(scene: Scene) -> None:
    state = scene.state
    kind = next_kind(state.order_kind, state.menu)
    order = roll_order(kind, state.menu, scene.chance)
    first_full_round = state.round + bool(state.acted)
    scene.set(order=order, order_kind=kind, order_number=state.order_number + 1)
    scene.set(due=first_full_round + ROUNDS[kind] - 1, swap_asked=False)
    scene.tell(OrderPlaced(scene.state.order_number, order, ROUNDS[kind]))


def _end_round(scene: Scene) -> None:
    evils.strike(scene)
    scene.set(struck=True)
    if scene.state.order and scene.state.round == scene.state.due:
        scene.set(order=None, cup=None)
        scene.tell(OrderExpired(random_variant(scene.chance)))


def _begin_round(scene: Scene) -> None:
    state = scene.state
    scene.set(round=state.round + 1, acted=(), struck=False, lineup=state.next_lineup)
    scene.tell(RoundBegan(scene.state.round))
    if state.scenario == "rush" and scene.state.round in RUSH_WAKINGS:
        evils.wake(scene)


def _collect(scene: Scene) -> None:
    state = scene.state
    scene.set(won=state.coins >= state.debt, order=None, cup=None, turn=None, actions=0, adventure=None)
    scene.tell(CollectorsCame(state.coins, state.debt, random_variant(scene.chance)))
    bonds.form(scene)
    state = scene.state
    shopping = any(trinkets.on_sale(state, gnome) for gnome in state.gnomes)
    business = shopping or state.naming or state.unthanked or (state.menu and not state.delisted)
    scene.open("closing" if business else "over")


def _adjourn(scene: Scene) -> None:
    for role in scene.state.unthanked:
        bonds.announce(scene, role)
    scene.open("over")
