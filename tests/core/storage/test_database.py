import stat
from hashlib import sha256

import pytest
from sqlmodel import select, text

from core.storage.copies import back_up
from core.storage.tables import TokenRow
from tests.support.refusals import refused


@pytest.fixture
def database_url(request, tmp_path):
    """A database that the product creates itself, where other tests get a copy of one."""
    if getattr(request, "param", "sqlite") == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite:///{tmp_path}/test.db"


@pytest.mark.on_both_databases
async def test_a_commit_waits_for_the_disk(database):
    """Killing the process would not show this: only a power cut loses what the system has been handed."""
    question, safe = ("PRAGMA synchronous", 2) if database.file else ("SHOW synchronous_commit", "on")
    assert await database.write(lambda session: session.scalar(text(question))) == safe


async def test_only_their_owner_can_read_the_data_and_its_backup(database, people, tmp_path):
    await people.guest("Ann", "en")
    back_up(database.file, tmp_path / "copy.db")
    modes = {file.name: stat.S_IMODE(file.stat().st_mode) for file in tmp_path.iterdir()}
    assert modes == dict.fromkeys(["test.db", "test.db-wal", "test.db-shm", "copy.db"], 0o600)


async def test_only_a_hash_of_a_token_is_stored(database, people):
    token = await people.issue_token((await people.guest("Ann", "en")).id)
    stored = await database.read(lambda session: session.exec(select(TokenRow.digest)).all())
    assert stored == [sha256(token.encode()).hexdigest()]


@pytest.mark.on_both_databases
async def test_a_failed_statement_is_logged_without_its_values(database, caplog):
    statement = text("INSERT INTO nowhere VALUES (:hand)")
    with refused("not_saved"):
        await database.write(lambda session: session.exec(statement, params={"hand": "crossbows"}))
    assert "nowhere" in caplog.text
    assert "crossbows" not in caplog.text
