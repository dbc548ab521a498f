"""What the crowd may guess at: whether each declared bag is honest."""

from collections.abc import Iterator, Sequence

from core.engine import Question
from core.games.sheriff.view import View

ANSWERS = ("honest", "lying")


def questions(view: View) -> Sequence[Question]:
    return (*_answered(view), *_open(view))


def _open(view: View) -> Iterator[Question]:
    for seat in view.unsettled:
        if view.merchants[seat].declared:
            yield Question(view.round, {"bag": seat}, ANSWERS)


def _answered(view: View) -> Iterator[Question]:
    # A bag that passes shows the truth too, by what it puts on the stall.
    for verdict in (*view.previous, *view.verdicts):
        yield Question(
            verdict.round, {"bag": verdict.merchant}, ANSWERS, "honest" if verdict.honest else "lying"
        )
