"""Chooses what a computer says with a move.

A remark depends only on public facts and chance, so it gives nothing away. The one exception is `TELL`, which
the easy level says more often when it lies.
"""

from typing import get_args

from core.engine import Level, Move
from core.games.sheriff.computer.grudges import Feeling, acted_on
from core.games.sheriff.computer.player import SKILLS, Player

TELL = "tell"
TELL_WHEN_LYING = 0.55
TELL_WHEN_HONEST = 0.05

ROUNDS_BETWEEN_REPEATS = 5
"""Rounds before a line can be said again."""

BY_VERB = {
    "declare": ("declare", "wares"),
    "offer_pass": ("offer",),
    "offer_inspect": ("denounce",),
    "stand": ("stand",),
    "meet": ("meet",),
    "ask": ("ask",),
    "accept": ("accept",),
    "inspect": ("inspect",),
    "pass": ("pass",),
}
OCCASIONS = (
    *(occasion for each in BY_VERB.values() for occasion in each),
    "caught",
    "gloat",
    *get_args(Feeling),
    TELL,
)


def phrase(character: str, occasion: str) -> str:
    return f"sheriff-talk-{character}-{occasion}"


def manner(level: Level, character: str) -> str | None:
    return f"sheriff-manner-{character}" if SKILLS[level].has_manner else None


def remark(me: Player, move: Move) -> str | None:
    if move.verb == "declare" and me.skill.has_tell:
        honest = set(me.own.bag) == {move.one("good")}
        if me.happens(TELL_WHEN_HONEST if honest else TELL_WHEN_LYING):
            return phrase(me.mind.character, TELL)
    if felt := _payback(me, move):
        return phrase(me.mind.character, felt)
    view = me.view
    # Each line is allowed only in certain rounds, so a player with no memory does not repeat itself.
    first_sheriff = view.history[0].judges[0] if view.history else view.sheriff
    offset = view.round + me.seat + first_sheriff
    due = [
        each
        for each in _occasions(me, move)
        if (offset + OCCASIONS.index(each)) % ROUNDS_BETWEEN_REPEATS == 0
    ]
    # A crowded table would drown the people's own talk, so each says less there.
    if due and me.happens(me.character.chatter * 4 / len(view.merchants)):
        return phrase(me.mind.character, due[0])
    return None


def _payback(me: Player, move: Move) -> Feeling | None:
    """Returns the feeling that this ruling pays back to a person. Each is spoken of once in a game."""
    if not me.manner or move.verb not in ("inspect", "pass") or move.about["bag"] not in me.mind.people:
        return None
    history, people = me.view.history, me.mind.people
    earlier = {
        acted_on(history[:at], me.seat, bag.merchant, opens=bag.opened)
        for at, bag in enumerate(history)
        if me.seat in bag.judges and bag.merchant in people and not bag.dealt
    }
    felt = acted_on(history, me.seat, move.about["bag"], opens=move.verb == "inspect")
    again = felt in earlier or me.view.merchants[move.about["bag"]].alone is not None
    return None if again else felt


def _occasions(me: Player, move: Move) -> tuple[str, ...]:
    """Returns the occasions for a remark on this move, or none if the player may have made a like move this
    round.
    """
    view = me.view
    match move.verb:
        case "exchange":
            # Last round's bag, whose truth everyone knows by now.
            lies = (each for each in view.previous if each.merchant == me.seat and not each.honest)
            return tuple("caught" if lie.opened else "gloat" for lie in lies)
        case "offer_pass" | "offer_inspect" | "stand":
            again = me.merchant.asks + me.merchant.rejections > 0
        case "ask":
            again = any(merchant.asks for merchant in view.merchants)
        case "accept" | "inspect" | "pass":
            sorts = (
                "accept" if each.deal else "inspect" if each.opened else "pass" for each in view.verdicts
            )
            voters = (*(vote.officer for vote in view.votes), *(each.alone for each in view.merchants))
            again = move.verb in sorts or me.seat in voters
        case _:
            again = False
    return () if again else BY_VERB.get(move.verb, ())
