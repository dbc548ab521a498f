"""What the commands start with: an event loop, and a database whose faults are one-line messages."""

import asyncio
from collections.abc import Coroutine, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, TypeVar

from core.storage.faults import DRIVER_ERRORS, NewerData, Unusable, advice_for, reason_for
from core.storage.sqlite.locking import locked
from core.storage.urls import location_of, sqlite_file
from webapp.config.settings import BadSetting

T = TypeVar("T")


def run(work: Coroutine[Any, Any, T]) -> T:
    """Runs on the selector loop, which is the default everywhere but on Windows.

    The default there stops listening for good when a client resets its connection, and psycopg refuses it.
    """
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        return runner.run(work)


@contextmanager
def database_faults(url: str) -> Iterator[None]:
    """Raises `BadSetting` in place of any error that the database causes in the block."""
    try:
        yield
    except NewerData:
        raise BadSetting(
            f"DATABASE_URL: a newer Nottingham wrote {location_of(url)}. Upgrade this one."
        ) from None
    except Unusable as fault:
        raise BadSetting(f"DATABASE_URL: {fault}") from None
    except DRIVER_ERRORS as error:
        raise BadSetting(
            f"DATABASE_URL: cannot use {location_of(url)} ({reason_for(error)}). {advice_for(error)}"
        ) from None


@contextmanager
def exclusive_use(url: str) -> Iterator[None]:
    """Keeps other servers away from a SQLite database for the length of the block."""
    with ExitStack() as held:
        if file := sqlite_file(url):
            with database_faults(url):
                held.enter_context(locked(file))
        yield
