"""The three ways a meeting changes: it starts, someone moves, or time runs out."""

import msgspec

from core.engine import Chance, Move, Outcome, Seat, Setup, Step
from core.games.gnomes import computer
from core.games.gnomes.model.cafe import Cafe, assemble
from core.games.gnomes.model.events import TimeRanOut
from core.games.gnomes.model.orders import Name
from core.games.gnomes.model.state import Gnome, State, role_of
from core.games.gnomes.model.step import Scene
from core.games.gnomes.model.tables import BUILD_COST, DEBTS, MATERIALS, MINES, NICKNAMES, ROLES, look_up
from core.games.gnomes.rules import bonds, crew, flow, menu, results, rolls, trinkets, turns
from core.games.gnomes.rules.memory import Keepsakes, Memory
from core.games.gnomes.views import suggestions
from core.games.gnomes.views.building import public_view


def start(setup: Setup, chance: Chance) -> Step[State]:
    if setup.carried is None:
        stock = chance.shuffled(range(len(NICKNAMES)))[: len(ROLES)]
        memory = Memory(tuple(Keepsakes(Name(number)) for number in stock))
    else:
        memory = msgspec.convert(setup.carried, Memory)
    gnomes = tuple(
        Gnome(
            role,
            tuple(seat for seat in range(setup.seats) if role_of(seat) == role),
            kept.nickname,
            trinkets=kept.trinkets,
            buddy=kept.buddy,
        )
        for role, kept in zip(ROLES, memory.gnomes, strict=True)
    )
    cafe = Cafe(
        sources=(look_up(MINES, chance),),
        machines=(assemble("boiler", (), 0, chance),),
        materials=tuple(look_up(MATERIALS, chance) for _ in range(BUILD_COST)),
    )
    scenario, difficulty = str(setup.options["scenario"]), str(setup.options["difficulty"])
    state = State(
        scenario=scenario,
        difficulty=difficulty,
        debt=DEBTS[scenario][difficulty],
        gnomes=gnomes,
        cafe=cafe,
        menu=memory.menu,
    )
    scene = Scene(state, chance)
    flow.place_order(scene)
    flow.carry_on(scene)
    return scene.step()


def _answer(scene: Scene, seat: Seat, move: Move) -> None:
    scene.answer(seat)


def _narrate(scene: Scene, seat: Seat, move: Move) -> None:
    scene.narrate(seat, move.values["line"], or_later=False)


HANDLERS: dict[str, turns.Handler] = {
    **dict.fromkeys(["forage", "build", "brew", "fight", *turns.UNROLLED], turns.act),
    "hire": turns.hire,
    "cut_in": turns.cut_in,
    "sell": rolls.attempt,
    "nickname": rolls.shift,
    "modulate": rolls.modulate,
    "give": rolls.give,
    "take": rolls.take,
    "keep": rolls.keep,
    **dict.fromkeys(["call_help", "abstain", "ready"], _answer),
    "tune": results.tune,
    "narrate": _narrate,
    "rename": crew.rename,
    "name_cup": menu.name_cup,
    "delist": menu.delist,
    "buy": trinkets.buy,
    "swap": crew.propose_swap,
    **dict.fromkeys(["agree", "refuse"], crew.answer_swap),
    "thank": bonds.thank,
}


def play(state: State, seat: Seat, move: Move, chance: Chance) -> Step[State]:
    scene = Scene(state, chance)
    HANDLERS[move.verb](scene, seat, move)
    flow.carry_on(scene)
    return scene.step()


def time_out(state: State, chance: Chance) -> Step[State]:
    scene, seats = Scene(state, chance), flow.awaited(state)
    match state.phase:
        case "turn" | "tuning":
            _play_for(scene, seats[0], computer.take_turn(public_view(state).seen_from(seats[0])))
        case "sale":
            _play_for(scene, suggestions.seller(state, seats), Move("sell", values={"line": ""}))
        case "roll" if not state.last_call and rolls.helpers(state):
            scene.set(last_call=True)
        case _:
            scene.set(answered=tuple(state.seats), swap=None)
    flow.carry_on(scene)
    return scene.step()


def _play_for(scene: Scene, seat: Seat, move: Move) -> None:
    scene.tell(TimeRanOut(seat))
    HANDLERS[move.verb](scene, seat, move)


def outcome(state: State) -> Outcome | None:
    if state.phase != "over":
        return None
    return Outcome(winners=tuple(state.seats) if state.won else ())
