"""With six players two deputies share the badge, and vote on each bag."""

from core.games.sheriff.model.events import Voted, WentAlone
from core.games.sheriff.model.state import Ruling, Seats, State
from core.games.sheriff.model.step import SheriffStep

SEATS = 6


def draw(step: SheriffStep) -> Seats:
    """Draws the next two deputies. Nobody serves again until everyone has."""
    drawn = step.chance.shuffled(step.state.unserved or range(SEATS))
    step.set(unserved=tuple(sorted(drawn[2:])))
    return drawn[:2]


def vote(step: SheriffStep, cast: Ruling) -> Ruling | None:
    """Records a deputy's vote, and returns the joint ruling if the two now agree.

    A deputy may vote again until then. If only one wants the bag opened, that one settles it alone.
    """
    standing = [old for old in step.state.votes if (old.officer, old.bag) != (cast.officer, cast.bag)]
    other = next((old for old in standing if old.bag == cast.bag), None)
    step.tell(Voted(cast.officer, cast.bag, cast.opens, cast.offer))
    if other and other.opens != cast.opens:
        opener = other.officer if other.opens else cast.officer
        step.set(votes=tuple(old for old in standing if old is not other))
        step.set_bag(cast.bag, alone=opener)
        step.tell(WentAlone(opener, cast.bag))
        return None
    if other and (cast.opens or cast.offer == other.offer):
        # Two votes to open agree whatever their terms, and the offer accepted first is the one paid.
        return cast if other.offer is None else other
    step.set(votes=(*standing, cast))
    return None


def undecided(state: State) -> Seats:
    """Returns the deputies with a bag to settle or vote on, or both if they only have terms to agree on."""
    voted = {(cast.officer, cast.bag) for cast in state.votes}
    due = {judge for bag in state.unsettled for judge in state.judges(bag) if (judge, bag) not in voted}
    return tuple(officer for officer in state.officers if officer in due) or state.officers
