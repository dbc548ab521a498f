"""What a favour is worth to a computer player, and when it offers or keeps one."""

from core.engine import Seat
from core.games.sheriff.computer.player import Player

FREE_PASS = 5
"""What a pass that is certain and free is worth to a merchant, in coins."""
OFFERING = 0.3
"""How often part of a bribe is replaced with a favour, where one can be offered."""
KEEPING = 0.8
"""How often a player of average greed keeps a favour outright. Otherwise it judges the bag as usual."""


def reliability(me: Player, seat: Seat) -> float:
    """Returns the chance that this seat keeps a favour. One that it broke weighs as much as four it kept."""
    if not me.skill.memory:
        return 0.7
    record = me.view.records[seat]
    return (record.favours_kept + 1.2) / (record.favours_kept + 4 * record.favours_broken + 2)


def worth(me: Player, seat: Seat) -> float:
    """Returns the coins that a favour from this seat is worth."""
    return FREE_PASS * reliability(me, seat)


def offers(me: Player) -> bool:
    """Returns whether to offer a favour this time. A stand-in promises nothing in its person's name."""
    possible = me.view.favour_round(me.seat) is not None and not me.mind.stand_in
    return possible and me.happens(OFFERING * me.skill.temper)


def keeps(me: Player, bag: Seat) -> bool:
    """Returns whether to let this bag through as a favour. Naming it a price was a decision not to."""
    owed = me.view.favour_due(bag) is not None and not me.view.merchants[bag].asks
    return owed and me.happens(KEEPING - 0.12 * me.greed)
