"""The commands that copy a whole installation. Each returns the line that reports its success."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from core.storage import copies
from core.storage.database import Database
from core.storage.faults import DRIVER_ERRORS, NewerData, Unusable, reason_for
from core.storage.sqlite.files import check_contents, holds_data
from core.storage.sqlite.locking import check_server_has_its_files
from core.storage.urls import location_of, sqlite_file
from webapp.cli.startup import database_faults, exclusive_use
from webapp.config.settings import BadSetting

STREAM = Path("-")


def back_up(url: str, file: Path) -> str:
    if (source := sqlite_file(url)) is None:
        raise BadSetting('DATABASE_URL names PostgreSQL: back it up with pg_dump "$DATABASE_URL" -Fc -f FILE')
    with database_faults(url):
        check_server_has_its_files(source)
        if not holds_data(source):
            raise BadSetting(f"DATABASE_URL: there is no database at {source} to back up.")
    name = "standard output" if file == STREAM else file
    try:
        if file == STREAM:
            with _temporary_file() as copy:
                copies.back_up(source, copy)
                with copy.open("rb") as data:
                    shutil.copyfileobj(data, sys.stdout.buffer)
                sys.stdout.buffer.flush()
        else:
            copies.back_up(source, file)
    except FileExistsError:
        raise BadSetting(f"{file} exists, and is never overwritten. Name a new file.") from None
    except (*DRIVER_ERRORS, Unusable) as error:
        raise BadSetting(
            f"Cannot write the copy to {name} ({reason_for(error)}). Free some space, or name another place."
        ) from None
    return f"Copied {source} to {name}"


def restore(url: str, file: Path) -> str:
    if (target := sqlite_file(url)) is None:
        raise BadSetting('DATABASE_URL names PostgreSQL: restore it with pg_restore -d "$DATABASE_URL" FILE')
    with _checked_backup(file) as backup, exclusive_use(url), database_faults(url):
        try:
            kept = copies.restore(backup, target)
        except NewerData:
            raise BadSetting(
                "Nothing was restored: a newer Nottingham wrote the backup. Upgrade this one."
            ) from None
    note = f" What was there is in {kept}; delete that when all is well." if kept else ""
    return f"Restored {target}.{note}"


def move(source_url: str, target_url: str) -> str:
    with closing(Database(target_url)) as target:
        source = Database(source_url)
        if source.file is None or not source.file.exists() or target.file is not None:
            raise BadSetting("DATABASE_URL must name the SQLite database, and the argument a PostgreSQL one.")
        with exclusive_use(source_url), closing(source):
            with database_faults(source_url):
                source.migrate()
            try:
                with database_faults(target_url):
                    rows = copies.move(source, target)
            except copies.NotEmpty:
                raise BadSetting(
                    f"{location_of(target_url)} already holds data. Name an empty database."
                ) from None
    return f"Copied {rows} rows to {location_of(target_url)}. Set DATABASE_URL to it and start the server."


@contextmanager
def _checked_backup(file: Path) -> Iterator[Path]:
    """Yields the path of the backup once it has been checked. Standard input is first saved to a file."""
    name = "the backup" if file == STREAM else file
    with _temporary_file() as received:
        try:
            if file == STREAM:
                with (file := received).open("wb") as data:
                    shutil.copyfileobj(sys.stdin.buffer, data)
            fault = None if check_contents(file) else "holds no data"
        except Unusable as error:
            fault = str(error)
        except DRIVER_ERRORS as error:
            fault = f"cannot be read ({reason_for(error)})"
        if fault:
            raise BadSetting(f"Nothing was restored: {name} {fault}. Use another backup.")
        yield file


@contextmanager
def _temporary_file() -> Iterator[Path]:
    with TemporaryDirectory(prefix="nottingham-") as folder:
        yield Path(folder, "backup.db")
