"""Finds and blanks what people typed into a game, wherever its state, events and carried values quote it."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from core.engine.events import Event

Quote = dict[str, Any]
"""The innermost object that holds a typed text, such as a line with its speaker's seat."""


class Retraction(Event, frozen=True):
    """An event that takes words back. The stored history loses them in the same transaction."""

    def blank(self, earlier: Event) -> Event | None:
        """Returns the event without its words if it could be the one meant, and else None. The latest is."""
        raise NotImplementedError


def quotes_in(value: Any, fields: Collection[str]) -> Iterator[tuple[str, Quote]]:
    """Yields each text in one of these fields with the object that holds it, at any depth of JSON values."""
    if isinstance(value, dict):
        yield from ((value[field], value) for field in fields if isinstance(value.get(field), str))
        value = list(value.values())
    if isinstance(value, list | tuple):
        for each in value:
            yield from quotes_in(each, fields)


@dataclass(frozen=True)
class Redaction:
    """Blanks texts in a game's `typed` fields. Other fields stay, since a text may equal one of its codes."""

    texts: Collection[str]
    blanks: Mapping[str, str]
    """The game's `typed` fields, and what each is set to."""
    spared: Collection[Quote] = ()
    """The quotes that stay, because someone else typed the same text there."""

    def applied_to(self, value: Any) -> Any:
        if isinstance(value, list | tuple):
            return [self.applied_to(each) for each in value]
        if not isinstance(value, dict):
            return value
        blanked = {
            field: blank
            for field, blank in self.blanks.items()
            if isinstance(text := value.get(field), str) and text in self.texts and value not in self.spared
        }
        return {key: self.applied_to(each) for key, each in value.items()} | blanked

    def changes(self, value: Any) -> bool:
        quotes = quotes_in(value, self.blanks)
        return any(text in self.texts and quote not in self.spared for text, quote in quotes)
