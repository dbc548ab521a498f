"""A PostgreSQL server of the tests' own, on loopback."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from core.storage.database import Database
from tests.support.server import free_port


class Postgres:
    def __init__(self):
        folders = [os.environ["PATH"], *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
        if (initdb := shutil.which("initdb", path=os.pathsep.join(folders))) is None:
            pytest.skip("PostgreSQL is not installed")
        self._programs = Path(initdb).resolve().parent
        self._folder = tempfile.mkdtemp(prefix="nottingham-postgres-")
        self._port = free_port()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        options = "--username=test", "--auth=trust", "--no-sync", "--encoding=UTF8", "--no-locale"
        assert self._spawn("initdb", self._folder, *options).wait() == 0

    def start(self):
        # It is a child process and not a daemon, so that it ends with a run that is interrupted.
        options = "-h", "127.0.0.1", "-p", str(self._port), "-k", self._folder, "-c", "fsync=off"
        self._server = self._spawn("postgres", "-D", self._folder, *options)
        while self._spawn("pg_isready", "-h", "127.0.0.1", "-p", str(self._port)).wait():
            assert self._server.poll() is None, "PostgreSQL did not start"
            time.sleep(0.05)

    def crash(self):
        self._server.send_signal(signal.SIGQUIT)
        self._server.wait()

    def remove(self):
        self.crash()
        shutil.rmtree(self._folder)

    def new_database(self):
        """Empties the last database and disconnects its users, which is far quicker than making another."""
        url = self._url("postgres")
        others = "FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute(f"SELECT pg_terminate_backend(pid, 30000) {others}")
            connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return url

    def migrated_database(self):
        """Replaces the last such database with a copy of one that has every table and no rows."""
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            if not connection.execute("SELECT FROM pg_database WHERE datname = 'migrated'").rowcount:
                connection.execute("CREATE DATABASE migrated")
                with closing(Database(self._url("migrated"))) as template:
                    template.migrate()
            connection.execute("DROP DATABASE IF EXISTS copy WITH (FORCE)")
            connection.execute("CREATE DATABASE copy TEMPLATE migrated")
        return self._url("copy")

    def _url(self, database):
        return f"postgresql://test@127.0.0.1:{self._port}/{database}"

    def _spawn(self, program, *arguments):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return subprocess.Popen(
            [self._programs / program, *arguments], user=self._user, cwd=self._folder, **quiet
        )
