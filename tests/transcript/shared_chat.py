"""Measures how promptly a chat with several tables showed what happened at each, from the chat's own log."""

import math
from collections import Counter

from bot.games.sheriff.narration.verdicts import ICONS
from core.games.sheriff.model import events as e
from core.text import words_in

ON_THE_BOARD = (e.RoundStarted, e.Offered, e.OfferRejected, e.PriceAsked, e.BagOpened, e.BagPassed, e.Scored)
"""The events that even a terse board shows. So does it show the opening of the gate."""


def percentile(values, share):
    return sorted(values)[math.ceil(share * len(values)) - 1]


class SharedChatFigures:
    def __init__(self, game):
        self.game = game
        self.words = words_in(game.setup.language)
        self.calls = [
            message
            for what, message in game.group.log
            if message.from_bot and what != "deleted" and message.changed_at > game.round_starts[0]
        ]
        """Each version of each message since Start was pressed."""
        self.unnamed = [each for each in self.calls if not each.text.startswith(self._names())]

    def _names(self):
        return tuple(self.words(f"table-{room.colour}") for room in self.game.tables)

    def _wait(self, at, room, shows):
        """Returns the seconds from then until the first call for this table that `shows` accepts."""
        name = self.words(f"table-{room.colour}")
        later = (each for each in self.calls if each.changed_at >= at and each.text.startswith(name))
        return next((each.changed_at - at for each in later if shows(each)), math.inf)

    @property
    def verdict_delays(self):
        def tells_of(name):
            icons = tuple(ICONS.values())
            return lambda told: any(line.startswith(icons) and name in line for line in told.text.split("\n"))

        return [
            self._wait(at, change.room, tells_of(change.room.seats[told.event.verdict.merchant].name))
            for at, change in self.game.changes
            for told in change.told
            if isinstance(told.event, e.BagOpened | e.BagPassed) and not told.event.verdict.timed_out
        ]

    @property
    def board_lags(self):
        """The seconds from each change that a board must show until its table's next board."""

        def shown(change):
            phases = [room.state and room.state.phase for room in (change.before, change.room)]
            gate_opens = phases[0] != phases[1] == "inspection"
            return gate_opens or any(isinstance(told.event, ON_THE_BOARD) for told in change.told)

        changes = ((at, change.room) for at, change in self.game.changes if shown(change))
        return [self._wait(at, room, lambda message: message.buttons) for at, room in changes]

    @property
    def timeouts(self):
        events = (told.event for _, change in self.game.changes for told in change.told)
        return sum(isinstance(event, e.Defaulted) for event in events)

    def report(self):
        game, delays, lags = self.game, self.verdict_delays, self.board_lags
        minutes = (self.calls[-1].changed_at - game.round_starts[0]) / 60
        new = sum(not message.edits for message in self.calls)
        lines = {
            "Tables, minutes": f"{[len(room.seats) for room in game.tables]}, {minutes:.0f}",
            "Calls a minute, of which new messages": f"{len(self.calls) / minutes:.1f}, {new / minutes:.1f}",
            "Messages without a table's name": len(self.unnamed),
            f"From a verdict to its message, seconds ({len(delays)})": _spread(delays),
            f"Board lag, seconds ({len(lags)})": _spread(lags),
            "Moves": dict(Counter(move.where for move in game.played)),
            "Moves made by the timer": self.timeouts,
            "Panel buttons not found": [tap.pack() for phone in game.phones for tap in phone.missing] or 0,
            "Calls that Telegram forbids": game.telegram.violations or 0,
            "Answers with status 429": game.telegram.floods,
        }
        return "\n".join(f"{name}: {value}" for name, value in lines.items())


def _spread(seconds):
    return (
        f"p50 {percentile(seconds, 0.5):.1f}, p95 {percentile(seconds, 0.95):.1f}, worst {max(seconds):.1f}"
    )
