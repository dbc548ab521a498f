"""Works out how a table stands to the others in its group, and when their results are ranked. It is pure."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.delivery.budgets import GROUP_SECONDS
from bot.delivery.state import Result, Sent, Subscription
from core.rooms.model.clock import SLOW_SECONDS
from core.rooms.model.room import Room

RANKED_TOGETHER_SECONDS = 6 * 3600
"""Tables that were not started together are ranked together only if they end within this time."""


class OtherTable(NamedTuple):
    """Another board in the same chat."""

    board: Subscription
    room: Room[Any] | None
    """None if its game is over and the chat has been told all of it."""


def is_named(room: Room[Any], sent: Sent) -> bool:
    """Whether the table's messages carry its name. Once they do, they do so to the end of the game."""
    return room.evening is not None or sent.shared_in >= room.match


def busy_tables(others: Sequence[OtherTable], now: float) -> int:
    """Counts this table and the others that use the chat's flood limit: in play, or for their endings."""

    def uses_limit(board: Subscription, room: Room[Any] | None) -> bool:
        if room is not None and room.status != "over":
            return _is_busy(room)
        ending = room or board.sent.result
        return ending is not None and now - ending.ended_at < GROUP_SECONDS

    return 1 + sum(uses_limit(*table) for table in others)


def result_of(room: Room[Any]) -> Result:
    recap = room.recap_secret if room.outcome and room.outcome.scores else ""
    evening = room.evening.id if room.evening else ""
    return Result(f"{room.code}.{room.match}", room.colour, recap, room.ended_at, evening)


def results_to_rank(own: Result, sent: Sent, others: Sequence[OtherTable]) -> list[Result]:
    """Returns the evening's results if the chat has seen the last of them, and they are not ranked yet."""
    ranked = {*sent.ranked, *(game for board, _ in others for game in board.sent.ranked)}
    results = [own]
    for board, room in others:
        result = board.sent.result
        if result and result.game not in ranked and _same_evening(own, result):
            results.append(result)
        elif room and _is_awaited(own, room, result):
            return []
    scored = [result for result in results if result.recap]
    return scored if len(scored) > 1 and own.game not in ranked else []


def _is_busy(room: Room[Any]) -> bool:
    return room.status == "playing" and room.seconds < SLOW_SECONDS


def _same_evening(one: Result, other: Result) -> bool:
    started_together = bool(one.evening) and one.evening == other.evening
    return started_together or abs(one.ended_at - other.ended_at) < RANKED_TOGETHER_SECONDS


def _is_awaited(own: Result, room: Room[Any], latest: Result | None) -> bool:
    """Whether the room's game belongs to the evening, and the chat has yet to see its result."""
    if room.state is None or (latest and latest.game == result_of(room).game):
        return False
    started_together = room.evening is not None and room.evening.id == own.evening
    return started_together or room.status == "over" or _is_busy(room)
