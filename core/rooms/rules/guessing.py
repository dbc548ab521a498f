"""Spectators' guesses. They are scored from the public view, and the game never hears of them."""

from collections import Counter
from functools import lru_cache
from typing import Any

from core.engine import Choice, Move, Pick, Question
from core.rooms.model.change import Change
from core.rooms.model.events import GuessesScored
from core.rooms.model.forms import slot_of
from core.rooms.model.room import Detector, PersonId, Room

DETECTORS_NAMED = 3


def open_questions(room: Room[Any], public_view: Any) -> list[Choice]:
    return [_choice(question) for question in room.game.questions(public_view)]


def guess_of(room: Room[Any], person: PersonId, question: Choice) -> Move | None:
    answer = room.guesses.get(slot_of(room, question), {}).get(person)
    return None if answer is None else Move("guess", question.about, {"guess": (answer,)})


def guess(change: Change, person: PersonId, slot: str, answer: str) -> None:
    guesses = change.room.guesses
    change.set(guesses={**guesses, slot: {**guesses.get(slot, {}), person: answer}})
    change.private = True


def score(change: Change) -> None:
    """Settles the guesses whose answer has come out."""
    room = change.room
    waiting, detectors = dict(room.guesses), dict(room.detectors)
    for question, truth in room.game.answers(room.game.public_view(room.state)):
        if not (guesses := waiting.pop(slot_of(room, _choice(question)), None)):
            continue
        for person, answer in guesses.items():
            member = room.members.get(person)
            if record := detectors.get(person, member and Detector(member.name, 0, 0)):
                right = record.right + (answer == truth)
                detectors[person] = Detector(record.name, right, record.guesses + 1)
        [seat] = question.about.values()
        change.tell(GuessesScored(seat, truth, dict(Counter(guesses.values()))))
    if len(waiting) < len(room.guesses):
        change.set(guesses=waiting, detectors=detectors)


def best_detectors(room: Room[Any]) -> dict[PersonId, Detector]:
    """Most right first, and among equals the one who was wrong least."""
    ranked = sorted(room.detectors.items(), key=lambda each: (-each[1].right, each[1].guesses))
    return {person: record for person, record in ranked[:DETECTORS_NAMED] if record.right}


def _choice(question: Question) -> Choice:
    return Choice("guess", question.moment, question.about, *_answers(question.options))


@lru_cache
def _answers(options: tuple[str, ...]) -> tuple[tuple[Pick], tuple[dict[str, tuple[str]], ...]]:
    return (Pick("guess", options),), tuple({"guess": (option,)} for option in options)
