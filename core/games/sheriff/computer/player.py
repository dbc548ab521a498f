"""The levels and the characters, and `Player`, which joins them to a seat's view for one decision."""

from math import log

from msgspec import Struct

from core.engine import Chance, Level, Mind
from core.games.sheriff.model.view import Sighting, View


class Skill(Struct, frozen=True):
    memory: int
    """How many of the latest bags it remembers."""
    slip: float
    """The scale of the random error in its estimates, in points."""
    temper: float
    """How far its character sways it, from 0 to 1."""
    caution: float = 1
    """Multiplies a lie's estimated cost. An estimate from few bags is too low for the lie that looks best."""
    swaps: int = 5
    """The most cards it exchanges."""
    sees_titles: bool = True
    counts_cards: bool = False
    minds_rivals: bool = False
    """Counts a rival's gain as its own loss, the leader's most of all."""
    has_tell: bool = False
    has_manner: bool = True
    """If true, it keeps to its character's manner, and pays back grudges and kindness."""
    balanced: bool = False
    """If true, it plays the balanced strategy until it has good evidence that reading its rivals pays."""
    modest: bool = True
    """If true, it usually hides only a card or two, as people do, even where more would pay better.

    If false, it instead avoids bag sizes that would give a lie away.
    """


SKILLS: dict[Level, Skill] = {
    "easy": Skill(memory=0, slip=2.5, temper=1, swaps=2, sees_titles=False, has_tell=True),
    "normal": Skill(memory=10, slip=1.5, temper=1),
    "hard": Skill(
        memory=100,
        slip=0.5,
        temper=0.4,
        caution=1.35,
        counts_cards=True,
        minds_rivals=True,
        modest=False,
        has_manner=False,
        balanced=True,
    ),
}


class Character(Struct, frozen=True):
    nerve: float
    """From -1 to 1: a liking for lies, and for opening other people's bags."""
    greed: float
    """From -1 to 1: high prices and mean bribes."""
    chatter: float
    """The chance of a remark, when there is one to make."""


CAST = {
    "marian": Character(nerve=0.2, greed=-0.3, chatter=0.7),
    "tuck": Character(nerve=-0.3, greed=0.7, chatter=0.9),
    "john": Character(nerve=-0.7, greed=-0.6, chatter=0.5),
    "will": Character(nerve=1, greed=-0.2, chatter=0.8),
    "alan": Character(nerve=0.5, greed=-0.8, chatter=1),
    "guy": Character(nerve=0.6, greed=1, chatter=0.7),
    "maud": Character(nerve=0, greed=0.5, chatter=0.8),
    "much": Character(nerve=-1, greed=-0.3, chatter=0.7),
}


class Player:
    __slots__ = ("chance", "character", "merchant", "mind", "own", "seat", "skill", "view")

    def __init__(self, view: View, mind: Mind, chance: Chance) -> None:
        assert view.seat is not None
        assert view.own is not None
        self.view, self.mind, self.chance = view, mind, chance
        self.seat, self.own, self.merchant = view.seat, view.own, view.merchants[view.seat]
        self.skill, self.character = SKILLS[mind.level], CAST[mind.character]

    @property
    def nerve(self) -> float:
        return self.character.nerve * self.skill.temper

    @property
    def greed(self) -> float:
        return self.character.greed * self.skill.temper

    @property
    def manner(self) -> str:
        """The character whose manner it keeps, or "". A stand-in, which plays for a person, has none."""
        return self.mind.character if self.skill.has_manner and not self.mind.stand_in else ""

    @property
    def memory(self) -> tuple[Sighting, ...]:
        history = self.view.history
        return history[max(0, len(history) - self.skill.memory) :]

    def noise(self) -> float:
        """Returns random points to add to one side of a decision, so that close calls go either way."""
        quantile = 0.01 + 0.98 * self.chance.fraction()
        return self.skill.slip * log(quantile / (1 - quantile))

    def happens(self, probability: float) -> bool:
        return self.chance.fraction() < probability
