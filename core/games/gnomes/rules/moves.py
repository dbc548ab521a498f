"""Applies a move by handing its verb to the rule for it."""

from core.engine import Chance, Move, Seat, Step
from core.games.gnomes.model.state import State
from core.games.gnomes.model.step import GnomesStep
from core.games.gnomes.rules import bonds, crew, flow, menu, results, rolls, telling, trinkets, turns


def _answer(step: GnomesStep, seat: Seat, move: Move) -> None:
    step.answer(seat)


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
    **dict.fromkeys(["narrate", "quip"], telling.answer),
    "retract": telling.retract,
    "rename": crew.rename,
    "name_cup": menu.name_cup,
    "delist": menu.delist,
    "buy": trinkets.buy,
    "swap": crew.propose_swap,
    **dict.fromkeys(["agree", "refuse"], crew.answer_swap),
    "thank": bonds.thank,
}


def play(state: State, seat: Seat, move: Move, chance: Chance) -> Step[State]:
    step = GnomesStep(state, chance)
    HANDLERS[move.verb](step, seat, move)
    flow.carry_on(step)
    return step.build()
