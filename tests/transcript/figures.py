"""Measures how much a game said, and how much it asked of its players."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain, pairwise
from statistics import mean

from bot.render.taps import read_tap
from core.rooms.model.keys import parse_key
from tests.transcript.players import HAND_VERBS

SOON_SECONDS = 20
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

        def begins_after(ended, message):
            moments = {parse_key(tap.key).moment for each in message.buttons if (tap := read_tap(each.data))}
            return moments and str(ended) not in moments

        starts = [
            next(
                (
                    index
                    for index, each in enumerate(self.new)
                    if each.changed_at >= at and begins_after(ended, each)
                ),
                len(self.new),
            )
            for ended, at in enumerate(self.game.round_starts)
        ]
        return [self.new[first:last] for first, last in pairwise(starts)]

    @property
    def told(self):
        """How each opened bag was told, if a new message soon named its merchant and was not just a board."""
        found = []
        for bag in self.game.opened:
            name, tellings = self.game.names[bag.seat], []
            for message in chain(*self.rounds):
                mention = name in {self.game.telegram.people[user].name for user in message.alerted}
                seconds = message.changed_at - bag.at
                more_than_a_board = mention or message.photo or not message.buttons
                if 0 <= seconds < SOON_SECONDS and name in message.text and more_than_a_board:
                    tellings.append(Told(seconds, bool(message.photo), mention))
            found += sorted(tellings, key=lambda each: (not each.mention, not each.picture))[:1]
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
