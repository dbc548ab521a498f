from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from bot.render.drafts import Draft
from bot.render.links import Links
from bot.render.posts import LONGEST_TEXT, render
from core.engine import Event, Number, Options, Seat, Text
from core.games import GAMES
from core.rooms.model.forms import Form
from core.rooms.model.options import options_of
from core.rooms.views.narrator import Narrator
from core.rooms.views.screen import Screen
from core.text import Words

if TYPE_CHECKING:
    from bot.render.renderer import Renderer


class Stamp(NamedTuple):
    """Two scenes of one feed with equal stamps draw the same message."""

    version: int
    deadline: datetime | None
    surroundings: bytes


@dataclass
class RenderContext:
    """All that a message about a room is drawn from. Everything in it is its viewer's to know."""

    screen: Screen
    words: Words
    look: "Renderer"
    links: Links
    events: Sequence[Event] = ()
    """The latest of this match, oldest first."""
    draft: Draft = field(default_factory=Draft)
    place: str = ""
    """The title of the table's group."""
    unreachable: Sequence[Seat] = ()
    """Players whom the bot cannot write to."""
    hurry: bool = False

    @cached_property
    def narrator(self) -> Narrator:
        return Narrator(self.screen, self.words)

    @property
    def stamp(self) -> Stamp:
        surroundings = self.words.language, self.draft, self.place, self.unreachable, self.hurry
        encoded = msgspec.json.encode((*surroundings, self.links.has_main_app))
        return Stamp(self.screen.version, self.screen.deadline, encoded)

    @cached_property
    def moves(self) -> list[Form]:
        """The game's forms, with those that can be preselected."""
        return [form for form in self.screen.choices if form.game or form.ahead]

    @property
    def editing(self) -> Form | None:
        if self.draft.editing is None:
            return None
        return next((form for form in self.screen.choices if form.key == self.draft.key), None)

    @property
    def typed_into(self) -> Number | Text | None:
        """The field that the player's next message would fill."""
        form = self.editing
        field = form.fields[self.draft.at(form)] if form and form.fields else None
        return field if isinstance(field, Number | Text) else None

    @cached_property
    def to_move(self) -> str | None:
        """The look's name for what this player must now do, if anything."""
        seated = self.screen.you.seat is not None and not self.stood_in
        return self.look.turn(self) if seated and self.screen.status == "playing" else None

    @property
    def stood_in(self) -> bool:
        seat = self.screen.you.seat
        return seat is not None and self.screen.seats[seat].stand_in and self.screen.status != "over"

    @property
    def ends_unannounced(self) -> bool:
        """The game is over, and there is no group whose board would say so."""
        return self.screen.status == "over" and not self.place

    @property
    def notable_options(self) -> Options:
        """The timer, and whatever else the host has changed."""
        usual = options_of(GAMES[self.screen.game])
        chosen = self.screen.options.items()
        return {name: value for name, value in chosen if name == "seconds" or value != usual[name].default}

    def named(self, seats: Iterable[Seat]) -> list[str]:
        return [self.narrator.names[seat] for seat in seats]

    def render(self, template: str, longest: int = LONGEST_TEXT, **more: object) -> str:
        """The game's own template of this name, or else the shared one."""
        screen = self.screen
        return render(
            f"{self.look.game}/{template}",
            template,
            longest=longest,
            scene=self,
            screen=screen,
            view=screen.view,
            game=GAMES[screen.game],
            look=self.look,
            words=self.words,
            narrator=self.narrator,
            names=self.narrator.names,
            **more,
        )
