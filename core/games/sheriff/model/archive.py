"""Packs the settled bags of old rounds into bytes once, so that storing a move stays cheap."""

from msgspec import msgpack

from core.games.sheriff.model.state import Case, State
from core.games.sheriff.model.step import SheriffStep

_CASES = msgpack.Decoder(tuple[Case, ...])


def archive_old_rounds(step: SheriffStep) -> None:
    """Moves the settled bags of rounds before the current one from the ledger to the archive."""
    state = step.state
    if old := tuple(case for case in state.ledger if case.round < state.round):
        step.set(archive=(*state.archive, pack(old)), ledger=state.ledger[len(old) :])


def pack(cases: tuple[Case, ...]) -> bytes:
    return msgpack.encode(cases)


def unpack(packed: bytes) -> tuple[Case, ...]:
    return _CASES.decode(packed)


def every_case(state: State) -> tuple[Case, ...]:
    return sum(map(unpack, state.archive), ()) + state.ledger
