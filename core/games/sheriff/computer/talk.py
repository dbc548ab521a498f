"""Table talk. A remark depends on what the table sees and on luck, so it tells nothing about a bag.

The one exception is the easy level's tell.
"""

from core.engine import Move
from core.games.sheriff.computer.player import Player

TELL = "tell"
TELL_WHEN_LYING = 0.55
TELL_WHEN_HONEST = 0.05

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
OCCASIONS = (*(occasion for each in BY_VERB.values() for occasion in each), "caught", "gloat", TELL)


def phrase(character: str, occasion: str) -> str:
    return f"sheriff-talk-{character}-{occasion}"


def remark(me: Player, move: Move) -> str | None:
    if move.verb == "declare" and me.skill.has_tell:
        honest = set(me.own.bag) == {move.one("good")}
        if me.happens(TELL_WHEN_HONEST if honest else TELL_WHEN_LYING):
            return phrase(me.mind.character, TELL)
    occasions = _hindsight(me) if move.verb == "exchange" else BY_VERB.get(move.verb)
    # A crowded table would drown the people's own talk, so each says less there.
    if occasions and me.happens(me.character.chatter * 4 / len(me.view.merchants)):
        return phrase(me.mind.character, me.chance.pick(occasions))
    return None


def _hindsight(me: Player) -> tuple[str, ...]:
    """About last round's bag, whose truth everyone knows by now."""
    lies = (verdict for verdict in me.view.previous if verdict.merchant == me.seat and not verdict.honest)
    return tuple("caught" if verdict.opened else "gloat" for verdict in lies)
