"""Words the questions about deeds, and their answers."""

from core.engine import Choice, Move
from core.games.gnomes.model import events as e
from core.games.gnomes.model.questions import Question
from core.games.gnomes.model.view import View
from core.games.gnomes.rules.telling import question_for
from core.games.gnomes.wording import names
from core.text import Words, isolated

WITH_SUBJECT = ("forage", "build", "fight")


def question(asked: Question, words: Words) -> str:
    subject = asked.subject or (f"some-{asked.topic}" if asked.topic in WITH_SUBJECT else "")
    name = names.thing(subject, words) if subject else ""
    return names.capital(words(f"gnomes-question-{asked.topic}", variant=asked.variant, subject=name))


def ready_answer(asked: Question, number: int, words: Words) -> str:
    return words(f"gnomes-answer-{asked.topic}-{asked.variant}", answer=number, thing=asked.things[number])


def said(event: e.Narrated | e.Bonded, words: Words) -> str:
    """Returns the words that the player typed or picked, if any."""
    if event.question and event.answer is not None:
        return ready_answer(event.question, event.answer, words)
    return isolated(event.line)


def asked_by(form: Choice | Move, view: View) -> Question:
    """Returns the question that the `line` or `answer` of the viewer's form answers."""
    if "deed" in form.about:
        return next(each for each in view.questions if each.at == form.about["deed"])
    assert view.seat is not None
    return question_for(view, view.seat, form if isinstance(form, Move) else Move(form.verb, form.about))
