"""Measures computer players by playing them against each other, in any game, without a room."""

from core.arena.matchups import ADVERSARY, BadMatchup, Matchup, plan
from core.arena.results import WinCounts
from core.arena.running import run, workers
from core.arena.search import search

__all__ = ["ADVERSARY", "BadMatchup", "Matchup", "WinCounts", "plan", "run", "search", "workers"]
