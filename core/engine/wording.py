"""The interface through which a game puts its events, prompts and forms into words."""

from dataclasses import dataclass
from typing import Protocol, TypeVar

from core.engine.choices import Choice, Move, Scalar
from core.engine.events import Event, Seat
from core.text import Words

View_contra = TypeVar("View_contra", contravariant=True)


@dataclass(frozen=True, slots=True)
class Reader:
    """The viewer that a sentence is written for: their language, the seats' names, and their own seat."""

    words: Words
    names: tuple[str, ...]
    seat: Seat | None


class Wording(Protocol[View_contra]):
    """Functions that give plain text for both the bot and the page. A module can implement this."""

    def event(self, event: Event, reader: Reader) -> str:
        """A line of the log. Only what is told to some seats alone may depend on the reader's seat."""

    def prompt(self, view: View_contra, reader: Reader) -> str:
        """What this viewer should do now, or what the table is waiting for."""

    def choice(self, choice: Choice, view: View_contra, reader: Reader) -> str:
        """The title of a form, which is also its button."""

    def field(self, choice: Choice, field: str, reader: Reader) -> str:
        """The label of a field."""

    def pick(self, choice: Choice, field: str, option: Scalar, view: View_contra, reader: Reader) -> str:
        """The label of one option in a field."""

    def move(self, move: Move, view: View_contra, reader: Reader) -> str:
        """A filled form, short enough for a button."""

    def stakes(self, move: Move, view: View_contra, reader: Reader) -> str:
        """What the move would gain or cost, as far as this viewer knows. May be empty."""
