"""The commands that copy a whole installation. Each returns the line that reports its success."""

import shutil
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from core.storage import copies
from core.storage.database import Database
from core.storage.faults import NewerData, Unusable, reason_for
from core.storage.sqlite.files import check_contents, holds_data
from webapp.cli.startup import check_still_served, database_faults, place_of, sole_use
from webapp.config.settings import BadSetting

STREAM = Path("-")


def back_up(url: str, file: Path) -> str:
    if (source := Database(url).file) is None:
        raise BadSetting('DATABASE_URL names PostgreSQL: back it up with pg_dump "$DATABASE_URL" -Fc -f FILE')
    with database_faults(url):
        check_still_served(source)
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
    except (OSError, sqlite3.Error, Unusable) as error:
        raise BadSetting(
            f"Cannot write the copy to {name} ({reason_for(error)}). Free some space, or name another place."
        ) from None
    return f"Copied {source} to {name}"


def restore(url: str, file: Path) -> str:
    if (target := Database(url).file) is None:
        raise BadSetting('DATABASE_URL names PostgreSQL: restore it with pg_restore -d "$DATABASE_URL" FILE')
    with _sound_backup(file) as backup, sole_use(url), database_faults(url):
        try:
            kept = copies.restore(backup, target)
        except NewerData:
            raise BadSetting(
                "Nothing was restored: a newer Nottingham wrote the backup. Upgrade this one."
            ) from None
    note = f" What was there is in {kept}; delete that when all is well." if kept else ""
    return f"Restored {target}.{note}"


def move(here: str, there: str) -> str:
    with closing(Database(there)) as target:
        source = Database(here)
        if source.file is None or not source.file.exists() or target.file is not None:
            raise BadSetting("DATABASE_URL must name the SQLite database, and the argument a PostgreSQL one.")
        with sole_use(here), closing(source):
            with database_faults(here):
                source.migrate()
            try:
                with database_faults(there):
                    rows = copies.move(source, target)
            except copies.NotEmpty:
                raise BadSetting(f"{place_of(there)} already holds data. Name an empty database.") from None
    return f"Copied {rows} rows to {place_of(there)}. Set DATABASE_URL to it and start the server."


@contextmanager
def _sound_backup(file: Path) -> Iterator[Path]:
    name = "the backup" if file == STREAM else file
    with _temporary_file() as received:
        try:
            if file == STREAM:
                with (file := received).open("wb") as data:
                    shutil.copyfileobj(sys.stdin.buffer, data)
            fault = None if check_contents(file) else "holds no data"
        except Unusable as error:
            fault = str(error)
        except (OSError, sqlite3.Error) as error:
            fault = f"cannot be read ({reason_for(error)})"
        if fault:
            raise BadSetting(f"Nothing was restored: {name} {fault}. Use another backup.")
        yield file


@contextmanager
def _temporary_file() -> Iterator[Path]:
    with TemporaryDirectory(prefix="nottingham-") as folder:
        yield Path(folder, "backup.db")
