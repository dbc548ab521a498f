"""Measures how much a game said, and how much it asked of its players."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from statistics import mean

from bot.render.taps import read_tap
from tests.transcript.players import HAND_VERBS

AFTER_PACKING = ("declare",)
"""A merchant does this in the same visit to the DM as packing."""


@dataclass(frozen=True)
class Told:
    """How one opened bag was told."""

    seconds: float
    picture: bool
    mention: bool


class Figures:
    def __init__(self, game):
        self.game = game
        self.table = game.group or game.phones[0].person.dm
        self.new = [message for what, message in self.table.log if not what and message.from_bot]
        self.floods = game.telegram.floods
        self.violations = game.telegram.violations
        self.missing_buttons = [tap.pack() for phone in game.phones for tap in phone.missing]

    @property
    def rounds(self):
        """The new messages of each round, from its first board to the next round's or the result."""
        starts = [
            next(index for index, each in enumerate(self.new) if each.changed_at >= at and each.buttons)
            for at in self.game.round_starts
        ]
        return [self.new[first:last] for first, last in pairwise(starts)]

    @property
    def told(self):
        """For each opened bag that a new message named the merchant of, how it was told.

        A message that has a picture and names the merchant is preferred, if it comes before their next bag.
        """
        found = []
        for index, bag in enumerate(self.game.opened):
            end = next(
                (each.at for each in self.game.opened[index + 1 :] if each.seat == bag.seat), float("inf")
            )
            name = self.game.names[bag.seat]
            naming = [each for each in self.new if bag.at <= each.changed_at < end and name in each.text]
            if telling := [each for each in naming if not each.buttons]:
                message = next((each for each in telling[:2] if each.photo), telling[0])
                mentioned = {self.game.telegram.people[user].name for user in message.alerted}
                found.append(Told(message.changed_at - bag.at, bool(message.photo), name in mentioned))
        return found

    @property
    def panels(self):
        """The text of every version of every panel while the game was on."""
        first, last = self.game.round_starts[0], self.game.round_starts[-1]
        return [
            message.text
            for phone in self.game.phones
            for message in phone.person.dm.history
            if first < message.changed_at < last and any(read_tap(each.data) for each in message.buttons)
        ]

    @property
    def trips(self):
        """The visits to the DM, by round and player. Exchanging, packing and declaring are one visit."""
        visits = Counter()
        at_hand = set()
        for move in self.game.played:
            key = (move.round, move.name)
            if move.where != "panel":
                visits[key] += 0
            elif move.verb not in (*HAND_VERBS, *AFTER_PACKING):
                visits[key] += 1
            elif key not in at_hand:
                at_hand.add(key)
                visits[key] += 1
        return visits

    @property
    def repeated(self):
        """How many of the messages without buttons repeat an earlier one word for word."""
        texts = [message.text for message in self.new if not message.buttons]
        return len(texts) - len(set(texts))

    def report(self):
        game, rounds, told, trips = self.game, self.rounds, self.told, self.trips.values()
        moves = Counter((move.where, move.verb) for move in game.played)
        lines = {
            "Rounds, minutes": f"{len(rounds)}, {(game.round_starts[-1] - game.round_starts[0]) / 60:.0f}",
            "New messages in each round": [len(each) for each in rounds],
            "  with a sound": [sum(not message.silent for message in each) for each in rounds],
            "Opened bags, told in a message naming the merchant": f"{len(game.opened)}, {len(told)}",
            "  with a picture, a mention": f"{sum(t.picture for t in told)}, {sum(t.mention for t in told)}",
            "  longest delay, seconds": round(max((each.seconds for each in told), default=0), 1),
            "Messages that repeat an earlier one": self.repeated,
            "Longest panel, lines": max(len(text.splitlines()) for text in self.panels),
            "Longest panel, characters": max(map(len, self.panels)),
            "Trips to the DM for a player in a round": f"{mean(trips):.2f} on average, at most {max(trips)}",
            **{
                f"  moves ({where})": ", ".join(
                    f"{verb} {n}" for (at, verb), n in sorted(moves.items()) if at == where
                )
                for where in ("board", "typed", "panel")
            },
            "Panel buttons not found": self.missing_buttons or 0,
            "Calls that Telegram forbids": self.violations or 0,
            "Answers with status 429": self.floods,
        }
        return "\n".join(f"{name}: {value}" for name, value in lines.items())
