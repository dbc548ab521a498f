"""The strategy that reads its rivals and plays the best reply to what it has seen of them.

It beats a table that keeps to its ways, and a player who sets out to mislead it beats it.
"""

from core.engine import Move, Seat
from core.games.sheriff.computer.offers import keep_word
from core.games.sheriff.computer.player import Player
from core.games.sheriff.computer.reading import bargaining, manners, rulings
from core.games.sheriff.computer.reading.packing import ReadingAppraiser

KEEPING = 0.8
"""How often a player of average greed keeps a favour outright. Otherwise it judges the bag as usual."""


class Reading:
    def appraiser(self, me: Player) -> ReadingAppraiser:
        manner = manners.LYING.get(me.manner)
        return ReadingAppraiser(me, lies=manner(me) if manner else None)

    def bargain(self, me: Player) -> Move:
        manner = manners.BARGAINING.get(me.manner)
        return (manner(me) if manner else None) or bargaining.bargain(me)

    def keeps_favour(self, me: Player) -> bool:
        return me.happens(KEEPING - 0.12 * me.greed)

    def rule(self, me: Player, bag: Seat, *, may_haggle: bool) -> Move:
        manner = manners.RULING.get(me.manner)
        return (
            keep_word(me.view, bag)
            or (manner(me, bag, may_haggle) if manner else None)
            or rulings.rule(me, bag, may_haggle=may_haggle)
        )


READING = Reading()
