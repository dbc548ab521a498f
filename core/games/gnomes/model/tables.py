"""The game's lookup tables and constants. A table of six is in the order of a die's faces."""

from collections.abc import Sequence
from typing import Literal, TypeVar, get_args

from core.engine import Chance

T = TypeVar("T")

Role = Literal["forager", "tinkerer", "brewer"]
ROLES: tuple[Role, ...] = get_args(Role)
MOST_SEATS = 2 * len(ROLES)

TASTES = ("hot", "cold", "sour", "bitter", "hearty", "sweet")
QUIRKS = ("spicy", "dull", "salty", "black", "meaty", "smoked")
PROPERTIES = TASTES + QUIRKS
INGREDIENTS = ("nuts", "mushrooms", "moss", "curd", "roots", "beetles")
MATERIALS = ("log", "oil", "vase", "pipe", "boot", "skull")
NICKNAMES = ("hasty", "grouch", "braggart", "miser", "butterfingers", "bore")

MINES = ("barbarica", "corobusta", "batonica")
PLACES = (MINES, ("spicy_pepper", "dull_pepper"), ("cave",), ("swamp",), ("colony",), ("farm",))
SOURCES = {
    "barbarica": "sour",
    "corobusta": "bitter",
    "batonica": "hearty",
    "spicy_pepper": "spicy",
    "dull_pepper": "dull",
    "cave": "sweet",
    "swamp": "salty",
    "colony": "black",
    "farm": "meaty",
}

MACHINES = ("boiler", "beater", "shredder", "smoker", "chiller", "washer")
"""In the order that a brew passes through them."""
BASE = {"boiler": ("hot",), "smoker": ("smoked",), "chiller": ("cold",)}
REMOVES = {"boiler": "cold", "chiller": "hot"}
MOODY = ("boiler", "chiller")
"""These have a random property on top of their base."""
TOPPERS = {"foam": "beater", "shavings": "shredder"}
BUILD_COST = 3

EVILS = {"mushroom_king": "sources", "earth_elephant": "machines", "curious_visitor": "ingredients"}
"""Each evil, with the shelf of the café that it raids."""
TRINKETS = ("goblins", "modulator", "rubber_leg", "cap")
TRINKET_PRICE = 1
PRICES: tuple[int, ...] = (1, 2, 3, 0)
"""Coins for a cup, by result."""

STRANGERS = ("goblin_family", "drink_fighter", "trap", "artefact", "minotaurs", "boar")
MOTIVES = ("lost_thing", "brawl", "rescue")
METHODS = ("force", "diplomacy", "cunning")

TASKS = {
    **dict.fromkeys([*SOURCES, *INGREDIENTS], "forage"),
    **dict.fromkeys(MACHINES, "build"),
    **dict.fromkeys(EVILS, "fight"),
    **{verb: verb for verb in ("brew", "retune", "vent", "pass")},
}
"""What a manager can ask for, and the action that each request means."""

DEBTS = {
    "three_orders": {"easy": 5, "normal": 7, "hard": 9},
    "rush": {"easy": 10, "normal": 18, "hard": 23},
}
SHORT_ORDERS = 3
RUSH_ROUNDS = 10
RUSH_WAKINGS = (4, 8)
MENU_SIZE = 6
STOCK_DRINKS = 6
STOCK_COFFEES = STOCK_DRINKS * 6
"""A stock name is one of the drinks with one of six dedications."""
VENT_REACH = 3
LINE_LENGTH = 200
NAME_LENGTH = 32


def look_up(table: Sequence[T], chance: Chance) -> T:
    """Rolls a die on a table whose rows share its faces equally."""
    return table[(chance.die() - 1) * len(table) // 6]


def random_property(chance: Chance) -> str:
    return look_up(look_up((TASTES, QUIRKS), chance), chance)


def random_variant(chance: Chance) -> int:
    """Draws a number that picks one of several wordings. Any count of them up to six divides the range."""
    return chance.pick(range(360))
