"""Every command that meets a damaged or emptied database says so in one line, and changes nothing."""

import os
import sqlite3
from contextlib import closing

import pytest

from core.storage.copies import back_up
from core.storage.database import Database
from core.storage.sqlite.files import beside, holds_data
from tests.support.server import free_port
from webapp.cli.startup import exclusive_use


@pytest.fixture
def file(database):
    database.close()
    change(database.file, "INSERT INTO person VALUES (1, 'Ann', 'en', 123456789, 0, NULL, 0, NULL)")
    return database.file


def change(file, script):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


def overwrite_a_table(file):
    with closing(sqlite3.connect(file)) as connection:
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'rivalry'")
    with file.open("r+b") as data:
        data.seek((page - 1) * 4096)
        data.write(b"\xff" * 4096)


def change_a_row_but_not_its_index(file):
    file.write_bytes(file.read_bytes().replace((123456789).to_bytes(4), (123456780).to_bytes(4), 1))


def leave_only_the_log(file):
    file.unlink()
    beside(file, "-wal").write_bytes(b"the latest moves")


HARMS = {
    "emptied": (lambda file: file.write_bytes(b""), "has been emptied"),
    "text": (lambda file: file.write_text("\n"), "is damaged"),
    "cut": (lambda file: os.truncate(file, 20_000), "is damaged"),
    "zeroed": (lambda file: file.write_bytes(bytes(file.stat().st_size)), "is damaged"),
    "table": (overwrite_a_table, "is damaged"),
    "index": (change_a_row_but_not_its_index, "is damaged"),
    "dropped": (lambda file: change(file, "DROP TABLE alembic_version"), "does not hold Nottingham's tables"),
}


@pytest.mark.parametrize("harm", HARMS)
def test_each_command_names_the_cause_and_the_advice(nottingham, file, harm):
    do_harm, cause = HARMS[harm]
    do_harm(file)
    before = file.read_bytes()
    elsewhere = f"postgresql://127.0.0.1:{free_port()}/db"
    for command in (["--port", "0"], ["backup", "copy.db"], ["move", elsewhere], ["doctor"]):
        code, lines = nottingham(*command)
        assert (code, len(lines)) == (1, 4 if command == ["doctor"] else 1)
        assert f"{file} {cause}" in lines[0]
        assert "nottingham restore" in lines[0]
    assert file.read_bytes() == before
    assert not file.with_name("copy.db").exists()


@pytest.mark.parametrize("harm", HARMS)
def test_a_sound_backup_replaces_such_a_file_and_not_the_other_way_round(nottingham, file, harm):
    back_up(file, copy := file.with_name("copy.db"))
    HARMS[harm][0](file)
    bad = file.with_name("bad.db")
    bad.write_bytes(file.read_bytes())
    assert nottingham("restore", copy)[0] == 0
    code, [line] = nottingham("restore", bad)
    assert (code, line.startswith("Nothing was restored")) == (1, True)
    assert holds_data(file)


def test_a_log_whose_main_file_is_missing_is_not_thrown_away(nottingham, file):
    leave_only_the_log(file)
    code, [line] = nottingham("--port", "0")
    assert (code, "is missing" in line) == (1, True)
    assert beside(file, "-wal").read_bytes() == b"the latest moves"


def test_nothing_is_restored_from_a_newer_release_or_under_a_running_server(nottingham, file, database_url):
    back_up(file, copy := file.with_name("copy.db"))
    with exclusive_use(database_url):
        assert "another Nottingham is using" in nottingham("restore", copy)[1][0]
    change(copy, "UPDATE alembic_version SET version_num = 'future'")
    before = file.read_bytes()
    assert "a newer Nottingham wrote the backup" in nottingham("restore", copy)[1][0]
    assert file.read_bytes() == before


def test_the_doctor_sees_that_a_running_servers_files_are_gone(nottingham, database, database_url):
    with exclusive_use(database_url):
        assert nottingham("doctor")[0] == 0
        beside(database.file, "-wal").unlink()
        code, lines = nottingham("doctor")
    assert (code, "test.db-wal is gone" in lines[0]) == (1, True)


def test_a_first_start_that_crashed_is_begun_again(tmp_path, monkeypatch):
    (tmp_path / "test.db-new").write_bytes(b"half a header")
    with closing(Database(f"sqlite:///{tmp_path}/test.db")) as database:
        with monkeypatch.context() as patch:
            patch.setattr("alembic.command.upgrade", lambda *_: 1 / 0)
            with pytest.raises(ZeroDivisionError):
                database.migrate()
        assert database.file.exists()
        database.migrate()
    assert holds_data(database.file)
