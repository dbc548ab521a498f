"""Runs the `nottingham` command as a process of its own."""

import asyncio
import os
import socket
import subprocess
import sys
from pathlib import Path

from tests.support.settings import NOWHERE
from webapp.config.settings import Settings

ROOT = Path(__file__).parents[2]
COMMAND = (sys.executable, "-m", "webapp.cli.commands")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def environment(folder, **settings):
    """Returns an environment with a database in `folder` and none of the developer's own settings."""
    inherited = {
        name: value for name, value in os.environ.items() if name.lower() not in Settings.model_fields
    }
    ours = {"DATABASE_URL": f"sqlite:///{folder}/test.db", "TELEGRAM_API_URL": NOWHERE, **settings}
    return {**inherited, "PYTHONPATH": str(ROOT), **{name: str(value) for name, value in ours.items()}}


async def nottingham(folder, *arguments, **settings):
    """Runs a subcommand to its end, and gives its exit code and all that it printed."""
    process = await _spawn(folder, arguments, settings, stderr=subprocess.STDOUT)
    output, _ = await process.communicate()
    return process.returncode, output.decode()


class Server:
    """A server process that keeps its port and its data from one start to the next."""

    def __init__(self, folder, **settings):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = Path(folder) / f"{self.port}.log"
        self.process = None
        self._folder = folder
        self._settings = settings

    async def start(self):
        with self.log.open("a") as log:
            self.process = await _spawn(self._folder, ("--port", str(self.port)), self._settings, stderr=log)
        assert self.url in (await self.process.stdout.readline()).decode(), self.log.read_text()

    async def kill(self):
        if self.process.returncode is None:
            self.process.kill()
        await self.process.communicate()

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_error):
        await self.kill()


def _spawn(folder, arguments, settings, stderr):
    return asyncio.create_subprocess_exec(
        *COMMAND,
        *arguments,
        cwd=folder,
        env=environment(folder, **settings),
        stdout=subprocess.PIPE,
        stderr=stderr,
    )
