"""Values a bag by how these officers have treated others, and by the merchant's character."""

from core.games.sheriff.computer.player import Player
from core.games.sheriff.computer.reading.officers import InspectionRisk
from core.games.sheriff.computer.smuggling import FINE
from core.games.sheriff.computer.strategy import BagPoints
from core.games.sheriff.computer.worth import Worth, bags_left
from core.games.sheriff.model.goods import BAG_SIZE, Cards, Good

REPUTATION_COST = 0.3
"""Points that a lie costs for each bag still to come, in higher prices and more searches."""
BOLDNESS = 3
"""Points that the boldest character adds to any lie, and the most timid takes off."""
RESOLVE = 1000
"""More points than any bag is worth."""
SIZE_PENALTY = {3: -1, 4: 1, 5: 5.5}
"""The average points that a lie costs, by the size of its bag.

A full bag pays best and is rarely honest, so without this people would learn to open just those.
"""
WATCHFUL = 0.3
"""`SIZE_PENALTY` is scaled down for officers who are less likely than this to open a full bag."""


class ReadingAppraiser:
    def __init__(self, me: Player, *, lies: bool | None) -> None:
        """If `lies` is not None, it decides whether the bag lies, wherever the hand allows both."""
        self.worth, self._inspection = Worth(me), InspectionRisk(me)
        self._daring = BOLDNESS * me.nerve - REPUTATION_COST * bags_left(me.view) + 2 * me.noise()
        self._daring += 0 if lies is None else RESOLVE if lies else -RESOLVE
        self._caution = me.skill.caution if me.memory else 1
        appetite = 1 + int(me.chance.fraction() * (3 + 1.5 * me.nerve))
        self.most_hidden = appetite if me.skill.modest else BAG_SIZE
        _, risk = self._inspection.risks(BAG_SIZE, lie=True)[0]
        self._stealth = 0 if me.skill.modest else 2 * me.chance.fraction() * min(1, risk / WATCHFUL)

    def at_gate(self, good: Good, discarded: Cards) -> BagPoints:
        return self._points

    def _points(self, size: int, cover: float, hidden: float, fine: int) -> float:
        inspection = self._inspection
        if not fine:
            return cover - inspection.expected_loss(size, -FINE * size * inspection.coin)
        loss = self._caution * inspection.expected_loss(size, hidden + fine * inspection.coin)
        return cover + hidden + self._daring - loss - self._stealth * SIZE_PENALTY.get(size, 0)
