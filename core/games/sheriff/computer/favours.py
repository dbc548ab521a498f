"""What a favour is worth to a computer player, and when it offers one."""

from core.engine import Seat
from core.games.sheriff.computer.player import Player

FREE_PASS = 5
"""What a pass that is certain and free is worth to a merchant, in coins."""
OFFERING = 0.3
"""How often part of a bribe is replaced with a favour, where one can be offered."""


def reliability(me: Player, seat: Seat) -> float:
    """Returns the chance that this seat keeps a favour. One that it broke weighs as much as four it kept."""
    if not me.skill.memory:
        return 0.7
    record = me.view.records[seat]
    return (record.favours_kept + 1.2) / (record.favours_kept + 4 * record.favours_broken + 2)


def worth(me: Player, seat: Seat) -> float:
    """Returns the coins that a favour from this seat is worth."""
    return FREE_PASS * reliability(me, seat)


def can_offer(me: Player) -> bool:
    """Returns whether a favour can be offered. A stand-in promises nothing in its person's name."""
    return me.view.favour_round(me.seat) is not None and not me.mind.stand_in


def offers(me: Player) -> bool:
    return can_offer(me) and me.happens(OFFERING * me.skill.temper)
