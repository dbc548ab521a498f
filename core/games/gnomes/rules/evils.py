"""The ancient evils: how they wake, raid the café and are fought."""

from core.engine import Seat
from core.games.gnomes.model.events import EvilBanished, EvilIdled, EvilWoke
from core.games.gnomes.model.state import Evil
from core.games.gnomes.model.step import GnomesStep
from core.games.gnomes.model.tables import EVILS, look_up


def wake(step: GnomesStep, among: tuple[str, ...] = tuple(EVILS)) -> None:
    state = step.state
    up_or_gone = {*state.banished, *(evil.kind for evil in state.evils)}
    if asleep := [kind for kind in among if kind not in up_or_gone]:
        kind = step.chance.pick(asleep)
        step.set(evils=(*state.evils, Evil(kind)))
        step.tell(EvilWoke(kind))


def strike(step: GnomesStep) -> None:
    for evil in step.state.evils:
        if evil.idle:
            step.tell(EvilIdled(evil.kind))
        else:
            step.lose_one(step.state.cafe.shelf(EVILS[evil.kind]), evil.kind)
    step.set(evils=tuple(Evil(evil.kind) for evil in step.state.evils))


def fight(step: GnomesStep, seat: Seat, kind: str, result: int) -> None:
    state = step.state
    match result:
        case 1:
            step.set(evils=tuple(Evil(kind, idle=True) if e.kind == kind else e for e in state.evils))
        case 2:
            step.set(evils=tuple(e for e in state.evils if e.kind != kind), banished=(*state.banished, kind))
            step.tell(EvilBanished(seat, kind))
        case 3:
            machines, sources = state.cafe.shelf("machines"), state.cafe.sources
            step.lose_one(look_up((machines or sources, sources or machines), step.chance))
