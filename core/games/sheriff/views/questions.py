"""The questions for spectators to guess at: whether each declared bag is honest."""

from core.engine import Question
from core.games.sheriff.model.view import View

ANSWERS = ("honest", "lying")


def questions(view: View) -> list[Question]:
    return [
        Question(view.round, {"bag": seat}, ANSWERS)
        for seat in view.traders
        if view.merchants[seat].declared and not view.merchants[seat].settled
    ]


def answers(view: View) -> list[tuple[Question, str]]:
    # A bag that passes shows the truth too, by what it puts on the stall.
    return [
        (Question(verdict.round, {"bag": verdict.merchant}, ANSWERS), "honest" if verdict.honest else "lying")
        for verdict in (*view.previous, *view.verdicts)
    ]
