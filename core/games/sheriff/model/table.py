from typing import Any

from msgspec.structs import replace

from core.engine import EVERYONE, Audience, Chance, Event, Seat, Step, Told, all_but, only
from core.games.sheriff.model.state import Merchant, Seats, State


class Table:
    """One step in the making: the state so far, and what has been told of it."""

    __slots__ = ("chance", "events", "state")

    def __init__(self, state: State, chance: Chance) -> None:
        self.state = state
        self.chance = chance
        self.events: list[Told] = []

    def __getitem__(self, seat: Seat) -> Merchant:
        return self.state.merchants[seat]

    def change(self, **fields: Any) -> None:
        self.state = replace(self.state, **fields)

    def change_merchant(self, seat: Seat, **fields: Any) -> None:
        merchants = list(self.state.merchants)
        merchants[seat] = replace(merchants[seat], **fields)
        self.state = replace(self.state, merchants=tuple(merchants))

    def change_bag(self, seat: Seat, **fields: Any) -> None:
        self.change_merchant(seat, bag=replace(self[seat].bag, **fields))

    def tell(self, event: Event, audience: Audience = EVERYONE) -> None:
        self.events.append(Told(event, audience))

    def confide(self, insiders: Seats, whole: Event, public: Event) -> None:
        """Everyone hears exactly one of the two."""
        if whole == public:
            self.tell(public)
        else:
            self.tell(whole, only(*insiders))
            self.tell(public, all_but(*insiders))

    def step(self) -> Step[State]:
        return Step(self.state, self.events)
