"""Spectators' guesses. They are scored from the public view, and the game never hears of them."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import Any

from core.engine import Choice, Guesser, Move, Pick, Question, Values
from core.engine.errors import Conflict, Forbidden
from core.rooms.model.change import Change
from core.rooms.model.events import GuessesScored
from core.rooms.model.keys import format_slot
from core.rooms.model.room import MOST_MEMBERS, Identity, PersonId, Room, RoomInfo
from core.rooms.rules import profiles

GUESS = "guess"
"""The verb of a guess, and the name of its one field."""
GUESSERS_NAMED = 3
QUESTIONS_KEPT = 12
"""How many scored questions keep the names of those who were right."""

Questions = dict[str, Choice]
"""What spectators may guess at now, by slot."""


def open_questions(room: Room[Any], public_view: Any) -> Questions:
    return by_slot(room, room.game.questions(public_view) if room.running else ())


def by_slot(room: RoomInfo, questions: Iterable[Question]) -> Questions:
    return {_slot(room, question): _choice(question) for question in questions}


def unanswered(room: Room[Any], person: PersonId, questions: Questions) -> list[Choice]:
    return [choice for slot, choice in questions.items() if person not in room.guesses.get(slot, ())]


def guesses_of(room: Room[Any], person: PersonId, questions: Questions) -> tuple[Move, ...]:
    """Returns this person's answers to the questions that are still open."""
    return tuple(
        Move(GUESS, choice.about, {GUESS: (answer,)})
        for slot, choice in questions.items()
        if (answer := room.guesses.get(slot, {}).get(person)) is not None
    )


def guess(change: Change, person: PersonId, slot: str, move: Move) -> None:
    guesses = change.room.guesses
    change.set(guesses={**guesses, slot: {**guesses.get(slot, {}), person: move.one(GUESS)}})


def guess_as_onlooker(change: Change, person: Identity, slot: str, answer: str) -> None:
    """Records the guess of someone who need not have joined, such as a member of a Telegram group."""
    room = change.room
    if person.id in room.banned:
        raise Forbidden("removed")
    if any(holder.person == person.id for holder in room.seats):
        raise Forbidden("ledger_players_do_not_guess")
    if room.status != "playing":
        raise Conflict("paused" if room.status == "paused" else "ledger_too_late")
    if person.id in room.guesses.get(slot, ()):
        raise Conflict("ledger_guessed")
    question = open_questions(room, room.game.public_view(room.state)).get(slot)
    if question is None:
        raise Conflict("ledger_too_late")
    if person.id not in room.guessers:
        if len(room.guessers) >= MOST_MEMBERS:
            raise Conflict("room_full")
        member = room.members.get(person.id)
        name = member.name if member else profiles.name_for(room, person.id, person.name)
        change.set(guessers={**room.guessers, person.id: Guesser(name, 0, 0)})
    guess(change, person.id, slot, question.fill({GUESS: [answer]}))
    # Someone who has joined as well may be looking at the form that this guess has used up.
    change.private = not (person.id in room.members or change.moves_timers)


def score(change: Change) -> None:
    """Scores the guesses whose answer has come out."""
    room = change.room
    waiting, guessers = dict(room.guesses), dict(room.guessers)
    for question, truth in room.game.answers(room.game.public_view(room.state)):
        if not (guesses := waiting.pop(_slot(room, question), None)):
            continue
        for person, answer in guesses.items():
            member = room.members.get(person)
            if record := guessers.get(person, member and Guesser(member.name, 0, 0)):
                right = record.right + (answer == truth)
                guessers[person] = Guesser(record.name, right, record.guesses + 1)
        first = tuple(person for person, answer in guesses.items() if answer == truth)[:GUESSERS_NAMED]
        latest = list(change.room.guessed_right.items())[1 - QUESTIONS_KEPT :]
        change.set(guessed_right={**dict(latest), _slot(room, question): first})
        [seat] = question.about.values()
        change.tell(GuessesScored(seat, truth, dict(Counter(guesses.values()))))
    if len(waiting) < len(room.guesses):
        change.set(guesses=waiting, guessers=guessers)


def best_guessers(room: RoomInfo) -> dict[PersonId, Guesser]:
    """Returns the few who were right most often. Among equals, whoever was wrong least comes first."""
    ranked = sorted(room.guessers.items(), key=lambda each: (-each[1].right, each[1].guesses))
    return {person: record for person, record in ranked[:GUESSERS_NAMED] if record.right}


def _slot(room: RoomInfo, question: Question) -> str:
    return format_slot(room.match, GUESS, question.moment, question.about)


def _choice(question: Question) -> Choice:
    return Choice(GUESS, question.moment, question.about, *_fields_and_suggestions(question.options))


@cache
def _fields_and_suggestions(options: tuple[str, ...]) -> tuple[tuple[Pick], tuple[Values, ...]]:
    return (Pick(GUESS, options),), tuple({GUESS: (option,)} for option in options)
