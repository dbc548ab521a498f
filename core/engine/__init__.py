"""The types that games and rooms share. Nothing here does I/O, reads a clock or uses global randomness."""

from core.engine.chance import Chance
from core.engine.choices import (
    About,
    Choice,
    Field,
    Move,
    Number,
    Pick,
    Scalar,
    Text,
    Value,
    Values,
    choice_name,
)
from core.engine.events import (
    EVERYONE,
    PLAYERS,
    SPECTATORS,
    Audience,
    Event,
    Seat,
    Told,
    all_but,
    only,
)
from core.engine.game import LEVELS, Game, Level, Mind, Outcome, Outlook, Round, Seating, Setup, Timer
from core.engine.options import Option, Options
from core.engine.ranking import places_by, ranking
from core.engine.recap import GameRecord, Grudge, Question, Rate, RecapWriter, SeatCounts
from core.engine.steps import Step, StepBuilder
from core.engine.wording import Reader, Wording

__all__ = [
    "EVERYONE",
    "LEVELS",
    "PLAYERS",
    "SPECTATORS",
    "About",
    "Audience",
    "Chance",
    "Choice",
    "Event",
    "Field",
    "Game",
    "GameRecord",
    "Grudge",
    "Level",
    "Mind",
    "Move",
    "Number",
    "Option",
    "Options",
    "Outcome",
    "Outlook",
    "Pick",
    "Question",
    "Rate",
    "Reader",
    "RecapWriter",
    "Round",
    "Scalar",
    "Seat",
    "SeatCounts",
    "Seating",
    "Setup",
    "Step",
    "StepBuilder",
    "Text",
    "Timer",
    "Told",
    "Value",
    "Values",
    "Wording",
    "all_but",
    "choice_name",
    "only",
    "places_by",
    "ranking",
]
