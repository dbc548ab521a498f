"""Computer players against each other, in any game, with no room around them."""

from core.arena.matchups import BadMatchup, Matchup, plan
from core.arena.results import WinCounts
from core.arena.running import run

__all__ = ["BadMatchup", "Matchup", "WinCounts", "plan", "run"]
