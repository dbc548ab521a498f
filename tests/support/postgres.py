"""A PostgreSQL server of the tests' own, on loopback."""

import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg
import pytest

from tests.support.server import free_port


class Postgres:
    def __init__(self):
        folders = [os.environ["PATH"], *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
        if (initdb := shutil.which("initdb", path=os.pathsep.join(folders))) is None:
            pytest.skip("PostgreSQL is not installed")
        self._programs = Path(initdb).resolve().parent
        self._folder = tempfile.mkdtemp(prefix="nottingham-postgres-")
        self._port = free_port()
        self._numbers = count()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--username=test", "--auth=trust", "--no-sync", "--encoding=UTF8", "--no-locale")

    def start(self):
        options = f"-h 127.0.0.1 -p {self._port} -k {self._folder}"
        self._run("pg_ctl", "start", "--wait", "--log", f"{self._folder}/log", "--options", options)

    def crash(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def remove(self):
        self.crash()
        shutil.rmtree(self._folder)

    def new_database(self):
        server, name = f"postgresql://test@127.0.0.1:{self._port}", f"test{next(self._numbers)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, "--pgdata", self._folder, *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)
