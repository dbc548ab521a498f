"""Sets up a meeting, from the options and from what the last meeting left."""

import msgspec

from core.engine import Chance, Setup, Step
from core.games.gnomes.model.cafe import Cafe, assemble
from core.games.gnomes.model.events import Nicknamed
from core.games.gnomes.model.orders import Name
from core.games.gnomes.model.state import Gnome, State, role_of
from core.games.gnomes.model.step import GnomesStep
from core.games.gnomes.model.tables import (
    BUILD_COST,
    DEBTS,
    MATERIALS,
    MINES,
    NICKNAMES,
    ROLES,
    look_up,
    random_variant,
)
from core.games.gnomes.rules import casting, flow
from core.games.gnomes.rules.carryover import Carried, CarriedGnome


def start(setup: Setup, chance: Chance) -> Step[State]:
    if setup.carried is None:
        stock = chance.shuffled(range(len(NICKNAMES)))[: len(ROLES)]
        carried = Carried(tuple(CarriedGnome(Name(number)) for number in stock))
    else:
        carried = msgspec.convert(setup.carried, Carried)
    gnomes = tuple(
        Gnome(
            role,
            tuple(seat for seat in range(setup.seats) if role_of(seat) == role),
            kept.nickname,
            trinkets=kept.trinkets,
            buddy=kept.buddy,
        )
        for role, kept in zip(ROLES, carried.gnomes, strict=True)
    )
    cafe = Cafe(
        sources=(look_up(MINES, chance),),
        machines=(assemble("boiler", (), 0, chance),),
        materials=tuple(look_up(MATERIALS, chance) for _ in range(BUILD_COST)),
    )
    scenario, difficulty = str(setup.options["scenario"]), str(setup.options["difficulty"])
    state = State(
        scenario=scenario,
        difficulty=difficulty,
        debt=DEBTS[scenario][difficulty],
        gnomes=gnomes,
        cafe=cafe,
        menu=carried.menu,
    )
    step = GnomesStep(state, chance)
    for gnome in gnomes:
        if chosen := casting.nickname_for(gnome.role, setup.preferences):
            seat, nickname = chosen[0], Name(gnome.nickname.stock, chosen[1])
            step.set_gnome(gnome.role, nickname=nickname)
            step.tell(Nicknamed(seat, nickname))
    flow.place_order(step)
    flow.carry_on(step)
    step.set(first_question=random_variant(chance))
    return step.build()
