"""The database's files are deleted, emptied or replaced while it is open."""

import asyncio
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from sqlmodel import select, text

from core.storage.copies import back_up, restore
from core.storage.database import Database
from core.storage.faults import Unusable
from core.storage.sqlite.files import beside
from core.storage.tables import PersonRow
from tests.support.refusals import refused
from tests.support.waiting import until


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path}/data/test.db"


@pytest.fixture
async def file(database, people, tmp_path):
    """Ann is in the backup and the main file, and Bo only in the log."""
    await people.guest("Ann", "en")
    back_up(database.file, tmp_path / "backup.db")
    await database.write(lambda session: session.exec(text("PRAGMA wal_checkpoint(TRUNCATE)")).all())
    await people.guest("Bo", "en")
    return database.file


def shell(command, file):
    """In another process, since closing a file in this one would drop SQLite's locks."""
    subprocess.run(command, shell=True, check=True, cwd=file.parent)


async def names_after_a_restart(file):
    with closing(Database(f"sqlite:///{file}")) as database:
        database.migrate()
        return await database.read(lambda session: session.exec(select(PersonRow.name)).all())


async def the_one_line_after_refusing(people, caplog):
    for _ in range(3):
        with refused("not_saved"):
            await people.guest("Cy", "en")
    [line] = caplog.messages
    return line


@pytest.mark.parametrize(
    "command",
    [
        "rm test.db",
        "rm test.db*",
        "rm -r ../data",
        "mv ../data ../elsewhere",
        "cp ../backup.db new && mv new test.db",
    ],
)
async def test_a_database_that_was_deleted_or_replaced_is_saved_whole(
    database, people, file, caplog, command
):
    shell(command, file)
    assert f"nottingham restore {file}-rescued" in await the_one_line_after_refusing(people, caplog)
    database.close()
    with pytest.raises(Unusable, match="nottingham restore"):
        await names_after_a_restart(file)
    restore(beside(file, "-rescued"), file)
    assert await names_after_a_restart(file) == ["Ann", "Bo"]


@pytest.mark.parametrize(
    "command", ["rm test.db-wal", "rm test.db-shm", "cp test.db-wal x; mv x test.db-wal"]
)
async def test_without_its_log_or_index_even_a_kill_loses_nothing(people, file, caplog, tmp_path, command):
    shell(command, file)
    assert "No move was lost. Restart" in await the_one_line_after_refusing(people, caplog)
    shell("cp -r . ../as-killed", file)
    assert await names_after_a_restart(tmp_path / "as-killed/test.db") == ["Ann", "Bo"]


@pytest.mark.parametrize("command", ["cp ../backup.db test.db", "cp ../backup.db new && mv new test.db"])
async def test_a_backup_put_in_its_place_is_not_damaged(database, people, file, caplog, tmp_path, command):
    shell(command, file)
    await the_one_line_after_refusing(people, caplog)
    database.close()
    assert file.read_bytes() == (tmp_path / "backup.db").read_bytes()
    beside(file, "-rescued").unlink(missing_ok=True)
    assert await names_after_a_restart(file) == ["Ann"]


async def test_an_emptied_log_is_never_copied_into_the_main_file(database, people, file, caplog):
    shell(": > test.db-wal", file)
    assert "test.db-wal was emptied" in await the_one_line_after_refusing(people, caplog)
    database.close()
    beside(file, "-rescued").unlink(missing_ok=True)
    assert await names_after_a_restart(file) == ["Ann"]


async def test_an_emptied_file_that_cannot_be_saved_asks_for_a_backup(database, people, file, caplog):
    await database.write(lambda session: session.exec(text("PRAGMA shrink_memory")))
    shell(": > test.db", file)
    assert "Restore a backup" in await the_one_line_after_refusing(people, caplog)
    database.close()
    with pytest.raises(Unusable, match="has been emptied"):
        await names_after_a_restart(file)


async def test_a_write_during_which_the_files_went_is_not_acknowledged(database, file):
    def work(session):
        session.add(PersonRow(name="Cy", language="en", created_at=0))
        shutil.rmtree(file.parent)

    with refused("not_saved"):
        await database.write(work)


async def test_a_read_does_not_make_a_new_file(database, file):
    file.unlink()
    with refused("not_saved"):
        await database.read(lambda session: session.exec(select(PersonRow)).all())
    assert not file.exists()


@pytest.mark.parametrize("stops", [False, True])
async def test_an_idle_or_stopping_server_saves_deleted_files_too(database, file, stops):
    shutil.rmtree(file.parent)
    if stops:
        database.close()
    await until(beside(file, "-rescued").exists)
    assert await names_after_a_restart(shutil.copy(f"{file}-rescued", file.with_name("x"))) == ["Ann", "Bo"]


CHECKPOINTER = """
import itertools, sqlite3, sys
connection = sqlite3.connect(sys.argv[1], timeout=30, isolation_level=None)
for mode in itertools.islice(itertools.cycle(["PASSIVE", "TRUNCATE", "FULL", "RESTART"]), 60):
    connection.execute("UPDATE person SET created_at = created_at + 1 WHERE id = 1")
    connection.execute(f"PRAGMA wal_checkpoint({mode})").fetchall()
connection.execute("VACUUM")
"""


async def test_what_other_programs_may_do_raises_no_alarm(people, file, caplog):
    other = await asyncio.create_subprocess_exec(sys.executable, "-c", CHECKPOINTER, file)
    while other.returncode is None:
        await people.guest("Cy", "en")
    assert other.returncode == 0
    await people.guest("Cy", "en")
    os.utime(file)
    file.chmod(0o640)
    await people.guest("Cy", "en")
    assert caplog.messages == []


def test_a_file_written_without_secure_delete_is_cleared_of_what_was_deleted(database):
    database.close()
    with closing(sqlite3.connect(database.file)) as old:
        old.executescript(
            "PRAGMA secure_delete=OFF; PRAGMA user_version=0;"
            "INSERT INTO person VALUES (1, 'Rumpelstiltskin', 'en', NULL, 0, NULL, 0, NULL);"
            "DELETE FROM person"
        )
    assert b"Rumpelstiltskin" in database.file.read_bytes()
    with closing(Database(f"sqlite:///{database.file}")) as again:
        again.migrate()
    assert b"Rumpelstiltskin" not in database.file.read_bytes()
