"""The questions about deeds in a chat: which one a reader is asked, and which one a message answers."""

from typing import NamedTuple

from bot.render.context import RenderContext
from core.engine import Choice, Seat, Values
from core.games.gnomes.model.questions import ANSWERS
from core.games.gnomes.model.view import View
from core.games.gnomes.views.choices import choices
from core.games.gnomes.wording import telling
from core.rooms.model.forms import Form
from core.rooms.model.keys import parse_key
from core.text import LANGUAGES, Words, words_in

ASKING = ("thank", "narrate")
NUMBERS = ("1️⃣", "2️⃣", "3️⃣")
MOMENTS_TO_FINISH_TYPING = 6
"""About two turns. After so many phases, a message is not taken to be meant for an editor that closed."""


class Asked(NamedTuple):
    view: View
    """As the player who is asked sees it."""
    choice: Choice

    @property
    def seat(self) -> Seat:
        assert self.view.seat is not None
        return self.view.seat

    @property
    def topic(self) -> str:
        return telling.asked_by(self.choice, self.view).topic

    @property
    def ready_verb(self) -> str:
        """The verb of the form that takes a ready answer."""
        return "quip" if self.choice.verb == "narrate" else self.choice.verb

    def line(self, context: RenderContext, words: Words | None = None) -> str:
        """The question as messages show it. A reply is an answer only if its message has this line."""
        question = telling.question(telling.asked_by(self.choice, self.view), words or context.words)
        return f"❓ {context.presenter.names[self.seat]}: {question}"

    def answers(self, words: Words) -> list[str]:
        question = telling.asked_by(self.choice, self.view)
        return [f"{NUMBERS[number]} {telling.ready_answer(question, number, words)}" for number in ANSWERS]


def open_to(context: RenderContext, seat: Seat | None) -> list[Asked]:
    """Returns the questions that a person can answer: thanks first, and then the newest.

    A chat shows one at a time, so those about a nickname wait behind those about deeds.
    """
    if seat is None or context.screen.status != "playing" or context.screen.seats[seat].computer:
        return []
    view: View = context.screen.view.seen_from(seat)
    asked = (Asked(view, choice) for choice in choices(view) if choice.verb in ASKING)
    return sorted(asked, key=lambda each: each.topic == "nickname")


def is_alone(context: RenderContext) -> bool:
    """Whether the player has nobody to talk to, so that whatever they type is meant for the game."""
    screen = context.screen
    people = sum(not seat.computer or seat.stand_in for seat in screen.seats)
    return people == 1 and not screen.spectators and not context.group_title


def answer_about(context: RenderContext, key: str, text: str) -> tuple[Form, Values] | None:
    """Returns the move that answers with a text written for a closed form, if its deed has just been done."""
    _, moment, verb = parse_key(key)
    if not moment.isdecimal() or context.screen.view.moment > int(moment) + MOMENTS_TO_FINISH_TYPING:
        return None
    if meant := [each for each in open_to(context, context.screen.you.seat)[:1] if each.topic == verb]:
        form = context.screen.form(meant[0].choice.verb, **meant[0].choice.about)
        assert form
        return form, {"line": text}
    return None


def answer_in(context: RenderContext, text: str, replied_to: str) -> tuple[Form, Values] | None:
    """Returns the move that a message makes, if it answers a question. A lone number picks a ready answer."""
    asked = open_to(context, context.screen.you.seat)
    # The group's language may differ from the player's.
    meant = [each for each in asked if any(each.line(context, words_in(x)) in replied_to for x in LANGUAGES)]
    if not meant and not replied_to and is_alone(context):
        meant = asked
    if not meant:
        return None
    choice, number = meant[0].choice, {str(each + 1): each for each in ANSWERS}.get(text.strip())
    form = context.screen.form(choice.verb if number is None else meant[0].ready_verb, **choice.about)
    assert form
    return form, {"line": text} if number is None else {"answer": (number,)}
