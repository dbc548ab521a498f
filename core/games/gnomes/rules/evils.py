"""The ancient evils: how they wake, raid the café and are fought."""

from core.engine import Seat
from core.games.gnomes.model.events import EvilBanished, EvilIdled, EvilWoke
from core.games.gnomes.model.state import Evil
from core.games.gnomes.model.step import Scene
from core.games.gnomes.model.tables import EVILS, look_up


def wake(scene: Scene, among: tuple[str, ...] = tuple(EVILS)) -> None:
    state = scene.state
    up_or_gone = {*state.banished, *(evil.kind for evil in state.evils)}
    if asleep := [kind for kind in among if kind not in up_or_gone]:
        kind = scene.chance.pick(asleep)
        scene.set(evils=(*state.evils, Evil(kind)))
        scene.tell(EvilWoke(kind))


def strike(scene: Scene) -> None:
    for evil in scene.state.evils:
        if evil.idle:
            scene.tell(EvilIdled(evil.kind))
        else:
            scene.lose_one(scene.state.cafe.shelf(EVILS[evil.kind]), evil.kind)
    scene.set(evils=tuple(Evil(evil.kind) for evil in scene.state.evils))


def fight(scene: Scene, seat: Seat, kind: str, result: int) -> None:
    state = scene.state
    match result:
        case 1:
            scene.set(evils=tuple(Evil(kind, idle=True) if e.kind == kind else e for e in state.evils))
        case 2:
            scene.set(evils=tuple(e for e in state.evils if e.kind != kind), banished=(*state.banished, kind))
            scene.tell(EvilBanished(seat, kind))
        case 3:
            machines, sources = state.cafe.shelf("machines"), state.cafe.sources
            scene.lose_one(look_up((machines or sources, sources or machines), scene.chance))
