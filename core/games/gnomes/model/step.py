"""The step builder that the rules of G'nomes work on."""

from msgspec.structs import replace

from core.engine import EVERYONE, Audience, Seat, StepBuilder
from core.games.gnomes.model.events import Happening, Lost, Narrated
from core.games.gnomes.model.state import Phase, State
from core.games.gnomes.model.story import RECENT, with_event
from core.games.gnomes.model.tables import Role


class GnomesStep(StepBuilder[State, Happening]):
    """Adds the changes that several rules share, and keeps told events in the state for the boards."""

    def set_gnome(self, role: Role, **changes: object) -> None:
        self.set(gnomes=tuple(replace(g, **changes) if g.role == role else g for g in self.state.gnomes))

    def open(self, phase: Phase) -> None:
        self.set(phase=phase, moment=self.state.moment + 1, answered=(), last_call=False)

    def answer(self, *seats: Seat) -> None:
        self.set(answered=(*self.state.answered, *seats))

    def tell(self, event: Happening, audience: Audience = EVERYONE) -> None:
        super().tell(event, audience)
        self.set(recent=(*self.state.recent, event)[-RECENT:], story=with_event(self.state.story, event))

    def next_variant(self, subject: str, first: int) -> int:
        """The variant that follows the last one told on this subject."""
        variant = self.state.jokes.get(subject, first) + 1
        self.set(jokes={**self.state.jokes, subject: variant})
        return variant

    def narrate(self, seat: Seat, line: str, *, or_later: bool = True) -> None:
        """Tells a player's line about their deed. Without one, they may still tell it afterwards."""
        if line:
            self.tell(Narrated(seat, line))
        others = tuple(other for other in self.state.untold if other != seat)
        self.set(untold=(*others, seat) if or_later and not line else others)

    def lose_one(self, things: tuple[str, ...], evil: str | None = None) -> None:
        if things:
            thing = self.chance.pick(things)
            self.set(cafe=self.state.cafe.less(thing))
            self.tell(Lost(thing, evil))
