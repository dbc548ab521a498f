"""The step builder that the rules of G'nomes work on."""

from msgspec.structs import replace

from core.engine import EVERYONE, Audience, Seat, StepBuilder
from core.games.gnomes.model.events import Happening, Lost, Spoken, has_words
from core.games.gnomes.model.state import Phase, State
from core.games.gnomes.model.story import RECENT, Deed
from core.games.gnomes.model.tables import Role
from core.games.gnomes.model.tale import TaleTold


class GnomesStep(StepBuilder[State, Happening | TaleTold]):
    """Adds the changes that several rules share, and keeps told events in the state for the boards."""

    def set_gnome(self, role: Role, **changes: object) -> None:
        self.set(gnomes=tuple(replace(g, **changes) if g.role == role else g for g in self.state.gnomes))

    def set_gnomes(self, **changes: object) -> None:
        self.set(gnomes=tuple(replace(gnome, **changes) for gnome in self.state.gnomes))

    def open(self, phase: Phase) -> None:
        self.set(phase=phase, moment=self.state.moment + 1, answered=(), last_call=False)

    def answer(self, *seats: Seat) -> None:
        self.set(answered=(*self.state.answered, *seats))

    def tell(self, event: Happening | TaleTold, audience: Audience = EVERYONE) -> None:
        super().tell(event, audience)
        if isinstance(event, TaleTold):
            return
        state = self.state
        self.set(recent=(*state.recent, event)[-RECENT:], story=(*state.story, event))
        if isinstance(event, Deed):
            self.set(last_deed=len(state.story))
        elif isinstance(event, Spoken) and event.seat is not None and has_words(event):
            self.set(last_words={**state.last_words, event.seat: len(state.story)})

    def next_variant(self, subject: str, first: int) -> int:
        """The variant that follows the last one told on this subject."""
        variant = self.state.jokes.get(subject, first) + 1
        self.set(jokes={**self.state.jokes, subject: variant})
        return variant

    def lose_one(self, things: tuple[str, ...], evil: str | None = None) -> None:
        if things:
            thing = self.chance.pick(things)
            self.set(cafe=self.state.cafe.less(thing))
            self.tell(Lost(thing, evil))
