"""Plays one game of a match-up."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from core.arena.matchups import Matchup
from core.engine import LEVELS, Chance, Game, Mind, Move, Outcome, Seat, Setup
from core.games import GAMES

SeatPlayer = tuple[Game[Any, Any], Mind]
"""A copy of the game whose `advise` is one seat's strategy, and that seat's level and character."""


class Trial:
    """One game.

    Trials with consecutive numbers share a deal, with the measured player in each seat in turn.
    """

    def __init__(self, matchup: Matchup, seed: int | str, number: int) -> None:
        deal, self.seat = divmod(number, matchup.seats)
        self.game = GAMES[matchup.game]
        self._seed = f"{seed}:{deal}"
        self._setup = Setup(matchup.seats, matchup.options)
        chance = Chance(f"{self._seed}:seats")
        self.players: list[SeatPlayer] = []
        for seat, character in enumerate(chance.shuffled(self.game.cast)[: matchup.seats]):
            name = matchup.player if seat == self.seat else matchup.against
            advisers = self.game.baselines.get(name, [self.game.advise])
            advise = advisers[int(chance.fraction() * len(advisers))]
            if seat == self.seat and self.game.habits and matchup.habit is not None:
                advise = self.game.habits.player(**matchup.habit)
            level = next((level for level in LEVELS if level == name), LEVELS[-1])
            self.players.append((replace(self.game, advise=advise), Mind(level, character)))

    def states(self) -> Iterator[Any]:
        """Plays the game, and yields its state at the start and after each step."""
        game = self.game
        state = game.start(self._setup, Chance(self._seed)).state
        # The players have their own random numbers, so that their draws cannot change the deal.
        players_chance = Chance(f"{self._seed}:{self.seat}:players")
        for step in count():
            yield state
            if (timer := game.timer(state)) is None:
                return
            chance = Chance(f"{self._seed}:{step}")
            turn = self._turn(state, timer.awaited, step, players_chance)
            state = (game.play(state, *turn, chance) if turn else game.time_out(state, chance)).state

    def outcome(self) -> Outcome:
        *_, last = self.states()
        outcome = self.game.outcome(last)
        assert outcome
        return outcome

    def _turn(
        self, state: Any, awaited: Sequence[Seat], step: int, chance: Chance
    ) -> tuple[Seat, Move] | None:
        """Returns the first move that a player offers.

        Awaited seats are asked first, because they usually have the move. The order rotates with each step.
        """
        seats = [(step + offset) % len(self.players) for offset in range(len(self.players))]
        public = self.game.public_view(state)
        for seat in sorted(seats, key=awaited.__contains__, reverse=True):
            strategy, mind = self.players[seat]
            if move := strategy.checked_advice(self.game.own_view(public, state, seat), mind, chance):
                return seat, move
        return None
