"""The interface through which a game reads a deal's terms from a typed message."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple, Protocol

from bot.render.context import RenderContext
from core.engine import Seat, Values
from core.engine.errors import Refusal
from core.rooms.model.forms import Form
from core.text import Words


class Addressed(Enum):
    """How a message reached the bot, which tells how likely it is to be meant as terms."""

    COMMAND = auto()
    TABLE = auto()
    """It replies to the board, or was typed in the private chat."""
    OTHER = auto()
    """It replies to another of the bot's messages."""


@dataclass(frozen=True)
class TypedTerms:
    text: str
    addressed: Addressed
    public: bool
    """Whether it was typed in a group."""
    mentions: Mapping[str, Seat] = field(default_factory=dict)
    """The parts of the text that mention a player."""
    replies_to: Seat | None = None


class Play(NamedTuple):
    """The terms make this move."""

    form: Form
    values: Values


class Confirm(NamedTuple):
    """The move depends on a secret, so the player's panel shows it for them to confirm."""

    form: Form
    values: Values
    field: str
    """The field at which the editor opens."""


class RefuseInPrivate(NamedTuple):
    """The reason depends on a secret. A group must not be able to tell this from `Confirm`."""

    reason: Refusal


Reading = Play | Confirm | RefuseInPrivate


class TermsReader(Protocol):
    command: str
    """The command that takes terms. The menu describes it with the text `bot-command-NAME`."""

    def read(self, context: RenderContext, typed: TypedTerms) -> Reading | None:
        """Returns None for talk, which a command never is. A `Refusal` that it raises holds no secret."""

    def number(self, text: str) -> int | None:
        """Reads a text that is nothing but a sum, such as "five coins"."""

    def example(self, words: Words) -> str:
        """Explains the command."""
