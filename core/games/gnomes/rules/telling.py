"""Asks each player about their deed, takes the answer before or after it, and lets them take it back."""

from zlib import crc32

from msgspec.structs import replace

from core.engine import Move, Seat
from core.games.gnomes.model.events import CollectorsCame, Narrated, Retracted
from core.games.gnomes.model.questions import ANSWERS, WORDINGS, Question
from core.games.gnomes.model.state import Meeting, State
from core.games.gnomes.model.step import GnomesStep
from core.games.gnomes.model.story import in_reading_order
from core.games.gnomes.model.tables import MATERIALS
from core.games.gnomes.model.tale import Part, Tale

OPEN_QUESTIONS = 3
"""How many of a seat's latest questions can still be answered."""


def question_for(meeting: Meeting, seat: Seat, move: Move, at: int = 0) -> Question:
    """Returns the question that this move would be asked. The move may lack its values."""
    topic, cafe = move.verb, meeting.cafe
    turn = meeting.first_question + meeting.asked.get(topic, 0)
    named = (*move.values.get("machine", ()), *move.values.get("evil", ()), *move.about.values())
    stranger = meeting.adventure.who if topic == "forage" and meeting.adventure else ""
    subject = next(iter(named), stranger)
    owned = {*cafe.sources, *cafe.shelf("machines"), *cafe.ingredients, *cafe.materials}
    # The order looks random but draws on no chance, so a form can show the answers before the move.
    things = sorted(
        owned.union(MATERIALS), key=lambda code: (code not in owned, crc32(f"{turn}{code}{topic}".encode()))
    )
    return Question(seat, at, topic, turn % WORDINGS[topic], subject, tuple(things[: len(ANSWERS)]))


def picked_answer(move: Move) -> int | None:
    """Returns the ready answer in a move. A typed line takes its place."""
    return None if move.values.get("line") else next(iter(move.values.get("answer", ())), None)


def is_told(move: Move) -> bool:
    return bool(move.values.get("line")) or picked_answer(move) is not None


def ask(step: GnomesStep, question: Question, move: Move) -> None:
    """Asks about the deed that is the story's last event. The move that did it may hold the answer."""
    state = step.state
    step.set(asked={**state.asked, question.topic: state.asked.get(question.topic, 0) + 1})
    question = replace(question, at=len(state.story) - 1)
    if is_told(move):
        _tell(step, question, move)
    else:
        _leave_open(step, question)


def answer(step: GnomesStep, seat: Seat, move: Move) -> None:
    """Takes an answer that comes after its deed. An empty one declines the question."""
    [question] = (each for each in step.state.questions if each.at == move.about["deed"])
    step.set(questions=tuple(each for each in step.state.questions if each != question))
    if is_told(move):
        _tell(step, question, move)


def retract(step: GnomesStep, seat: Seat, move: Move) -> None:
    """Takes the seat's latest words out of the story, and asks their question once more."""
    said = step.state.story[step.state.last_words[seat]]
    step.set(last_words={other: at for other, at in step.state.last_words.items() if other != seat})
    step.tell(Retracted(seat))
    if isinstance(said, Narrated) and said.question and not said.question.repeated:
        _leave_open(step, replace(said.question, repeated=True))


def _tell(step: GnomesStep, question: Question, move: Move) -> None:
    step.tell(Narrated(question.seat, move.values.get("line", ""), question, picked_answer(move)))


def _leave_open(step: GnomesStep, question: Question) -> None:
    own = [each for each in step.state.questions if each.seat == question.seat]
    dropped = own[: 1 - OPEN_QUESTIONS]
    kept = [each for each in step.state.questions if each not in dropped]
    step.set(questions=tuple(sorted([*kept, replace(question, left_open=True)], key=lambda each: each.at)))


def tale_of(state: State) -> Tale:
    came = next(event for event in reversed(state.story) if isinstance(event, CollectorsCame))
    cast = tuple(Part(gnome.role, gnome.seats, gnome.nickname, gnome.buddy) for gnome in state.gnomes)
    events = in_reading_order(state.story)
    return Tale(state.scenario, state.difficulty, came.coins, state.debt, cast, state.menu, events)
