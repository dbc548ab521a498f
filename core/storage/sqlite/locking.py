"""The lock file that keeps a second server away from a SQLite database.

Rooms are held in a server's memory, and SQLite cannot tell another server that they have changed.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from core.storage.faults import Unusable
from core.storage.sqlite.files import INDEX, LOG, beside, match_owner

_LOCK = "-lock"


@contextmanager
def locked(file: Path) -> Iterator[None]:
    """Holds the lock for the length of the block. Raises `Unusable` if another process has it."""
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = beside(file, _LOCK)
    is_new = not lock.exists()
    try:
        held = FileLock(lock, blocking=False).acquire()
    except Timeout:
        raise Unusable(f"another Nottingham is using {file}. Stop that one first.") from None
    with held:
        if is_new:
            match_owner(lock, file)
        yield


def check_server_has_its_files(file: Path) -> None:
    """Raises `Unusable` if a running server has lost a file, since opening the rest could damage them."""
    missing = [path for end in ("", LOG, INDEX) if not (path := beside(file, end)).exists()]
    if missing and beside(file, _LOCK).exists():
        try:
            with locked(file):
                pass
        except Unusable:
            raise Unusable(
                f"a server is running, but {missing[0]} is gone, so it can store nothing. "
                "Do what its log says, and restart it."
            ) from None
