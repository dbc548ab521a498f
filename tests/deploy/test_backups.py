"""The manual's own backup and restore lines, run by a shell with a stand-in for `docker`."""

import asyncio
import os
import re
import shlex
import sqlite3
import stat
import subprocess
from contextlib import closing

import pytest

from core.storage.copies import back_up
from tests.support.server import COMMAND, ROOT, environment
from tests.support.sweeps import long

BLOCKS = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.DOTALL)
[BACKUP] = [block for block in BLOCKS if "nottingham backup" in block]
[RESTORE] = [block for block in BLOCKS if "nottingham restore" in block]

DOCKER = f"""#!/bin/sh
cd "$VOLUME"
case "$*" in
"compose stop nottingham" | "compose start nottingham") ;;
"compose exec -T nottingham nottingham "*)
    [ "$FAULT" = stopped ] && exit 1
    [ "$FAULT" = cut ] && printf 'SQLite format 3' && exit 137
    shift 5; exec {shlex.join(COMMAND)} "$@" ;;
"compose run --rm -T nottingham "*) shift 5; exec {shlex.join(COMMAND)} "$@" ;;
*) echo "The stand-in does not know: $*"; exit 2 ;;
esac
"""


@pytest.fixture
def backup(tmp_path):
    (tmp_path / "deploy").mkdir()
    return tmp_path / "deploy/backup.db"


@pytest.fixture
def run(tmp_path, backup):
    (docker := tmp_path / "bin/docker").parent.mkdir()
    docker.write_text(DOCKER)
    docker.chmod(0o700)

    async def run(lines, fault=""):
        path = f"{docker.parent}{os.pathsep}{os.environ['PATH']}"
        settings = environment(tmp_path, PATH=path, VOLUME=tmp_path, FAULT=fault)
        shell = await asyncio.create_subprocess_shell(
            lines, cwd=backup.parent, env=settings, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        output, _ = await shell.communicate()
        return shell.returncode, output.decode()

    return run


def names_in(file):
    with closing(sqlite3.connect(file)) as connection:
        return [name for (name,) in connection.execute("SELECT name FROM person")]


async def test_a_backup_is_private_and_restores_and_what_it_replaced_is_kept(run, backup, database, people):
    await people.guest("Ann", "en")
    assert (await run(BACKUP))[0] == 0
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    await people.guest("Bo", "en")
    database.close()
    assert "Restored" in (await run(RESTORE))[1]
    [kept] = database.file.parent.glob("test.db-replaced-*/test.db")
    assert (names_in(database.file), names_in(kept)) == (["Ann"], ["Ann", "Bo"])


@pytest.mark.parametrize("fault", ["stopped", "cut", "emptied"])
async def test_a_backup_that_fails_leaves_the_previous_one(run, backup, database, fault):
    database.close()
    backup.write_bytes(b"the previous backup")
    if fault == "emptied":
        database.file.write_bytes(b"")
    assert (await run(BACKUP, fault))[0] != 0
    assert backup.read_bytes() == b"the previous backup"


@pytest.mark.parametrize(
    ("kept_bytes", "cause"),
    [(None, "backup.db"), (-9, "is damaged"), *long((0, "is empty"), (-4096, "is damaged"))],
)
async def test_a_missing_empty_or_cut_backup_restores_nothing(run, backup, database, kept_bytes, cause):
    if kept_bytes is not None:
        back_up(database.file, backup)
        os.truncate(backup, len(backup.read_bytes()[:kept_bytes]))
    database.close()
    before = database.file.read_bytes()
    [line] = (await run(RESTORE))[1].splitlines()
    assert cause in line
    assert database.file.read_bytes() == before
