"""One game of a match-up."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from core.arena.matchups import Matchup
from core.engine import LEVELS, Chance, Game, Mind, Move, Seat, Setup
from core.games import GAMES

SeatPlayer = tuple[Game[Any, Any], Mind]
"""The game with this seat's way of playing as its `advise`, and who sits there."""


class Trial:
    """Games with consecutive numbers share a deal, while the match-up's player moves round the table."""

    def __init__(self, matchup: Matchup, seed: int, number: int) -> None:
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
            level = next((level for level in LEVELS if level == name), LEVELS[-1])
            self.players.append((replace(self.game, advise=advise), Mind(level, character)))

    def states(self) -> Iterator[Any]:
        """From the deal to the end."""
        game = self.game
        state = game.start(self._setup, Chance(self._seed)).state
        # The players draw on their own luck, so that what they draw cannot change the game's.
        players_chance = Chance(f"{self._seed}:{self.seat}:players")
        for step in count():
            yield state
            if (timer := game.timer(state)) is None:
                return
            chance = Chance(f"{self._seed}:{step}")
            turn = self._turn(state, timer.awaited, step, players_chance)
            state = (game.play(state, *turn, chance) if turn else game.time_out(state, chance)).state

    def winners(self) -> tuple[Seat, ...]:
        *_, last = self.states()
        outcome = self.game.outcome(last)
        assert outcome
        return outcome.winners

    def _turn(
        self, state: Any, awaited: Sequence[Seat], step: int, chance: Chance
    ) -> tuple[Seat, Move] | None:
        """Those awaited are asked first, since it is mostly they who have a move. No seat is always first."""
        seats = [(step + offset) % len(self.players) for offset in range(len(self.players))]
        public = self.game.public_view(state)
        for seat in sorted(seats, key=awaited.__contains__, reverse=True):
            strategy, mind = self.players[seat]
            if move := strategy.checked_advice(self.game.own_view(public, state, seat), mind, chance):
                return seat, move
        return None


class Bout(Trial):
    table = property(lambda self: self.players, lambda self, players: setattr(self, "players", players))
