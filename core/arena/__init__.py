"""Measures computer players by playing them against each other, in any game, without a room."""

from core.arena.matchups import BadMatchup, Matchup, plan
from core.arena.results import WinCounts
from core.arena.running import run

__all__ = ["BadMatchup", "Matchup", "WinCounts", "plan", "run"]
