"""The probability that a bag is opened, as a logistic function of what the whole table can see.

`python -m tests.train_balanced` learns the weights by self-play, and writes them to `weights.json`.
"""

from collections.abc import Mapping
from pathlib import Path

from msgspec import json

from core.engine import Seat
from core.games.sheriff.computer.balanced.race import Race
from core.games.sheriff.computer.worth import bags_left, logistic
from core.games.sheriff.model.goods import BAG_SIZE, CONTRABAND, VALUE, Cards, Good
from core.games.sheriff.model.view import View

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
SIZES = range(1, BAG_SIZE + 1)

Weights = Mapping[int, Mapping[int, Mapping[str, float]]]
"""The weight of each sign, by the number of seats and the size of the bag."""


def read_weights(path: Path) -> Weights:
    return json.decode(path.read_bytes(), type=dict[int, dict[int, dict[str, float]]])


def signs(view: View, race: Race, merchant: Seat, good: Good, discarded: Cards) -> dict[str, float]:
    """Returns what an officer can go by, beside the bag's size. Each value is mostly between -1 and 1."""
    seats = len(view.merchants)
    officers = sum(race.chances[officer] for officer in view.officers) / len(view.officers)
    merchant_ahead, officer_ahead = min(2, race.chances[merchant] * seats - 1), min(2, officers * seats - 1)
    # The fewer bags are left, the more a lead or a lag decides what risks are worth taking.
    late = 1.5 / (bags_left(view) + 1) - 0.5
    return {
        "base": 1,
        "cards_kept": (view.rules.hand - len(discarded) - 3) / 1.5,
        "rare_kind": VALUE[good] - 3,
        "threw_contraband": not CONTRABAND.isdisjoint(discarded),
        "threw_the_kind": good in discarded,
        "progress": 2 * view.round / view.rounds - 1,
        "late": late,
        "merchant_ahead": merchant_ahead,
        "merchant_ahead_late": merchant_ahead * late,
        "officer_ahead": officer_ahead,
        "officer_ahead_late": officer_ahead * late,
    }


def search_chance(weights: Weights, seats: int, size: int, seen: Mapping[str, float]) -> float:
    """Returns the probability that a bag which comes with no bribe is opened."""
    return logistic(sum([weight * seen[sign] for sign, weight in weights[seats][size].items()]))
