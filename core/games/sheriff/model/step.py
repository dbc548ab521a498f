"""The step builder that Sheriff's rules work on."""

from msgspec.structs import replace

from core.engine import PLAYERS, SPECTATORS, Event, Seat, StepBuilder
from core.games.sheriff.model.state import Merchant, State


class SheriffStep(StepBuilder[State, Event]):
    """Adds access to one seat's merchant, as `step[seat]`, and to their bag."""

    def __getitem__(self, seat: Seat) -> Merchant:
        return self.state.merchants[seat]

    def set_merchant(self, seat: Seat, **fields: object) -> None:
        merchants = list(self.state.merchants)
        merchants[seat] = replace(merchants[seat], **fields)
        self.set(merchants=tuple(merchants))

    def tell_players(self, whole: Event, public: Event) -> None:
        """Tells the players the whole event, and spectators its public version."""
        if whole == public:
            self.tell(public)
        else:
            self.tell(whole, PLAYERS)
            self.tell(public, SPECTATORS)

    def set_bag(self, seat: Seat, **fields: object) -> None:
        self.set_merchant(seat, bag=replace(self[seat].bag, **fields))
