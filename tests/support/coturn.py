"""A real coturn on loopback, with the configuration that we ship."""

import asyncio
import shutil
import socket
import subprocess
from contextlib import asynccontextmanager

import pytest

from tests.support.server import ROOT, free_port
from tests.support.waiting import until

SHIPPED = ROOT / "deploy" / "turnserver.conf"
SECRET = "made-up"


@asynccontextmanager
async def coturn(folder, as_shipped=False):
    """Gives the settings that use it. Unless `as_shipped`, the line that shuts out loopback is dropped."""
    program = shutil.which("turnserver") or pytest.skip("coturn is not installed")
    port, configuration = free_port(), folder / "turnserver.conf"
    lines = SHIPPED.read_text().splitlines()
    configuration.write_text("\n".join(line for line in lines if as_shipped or "peer-ip=127." not in line))
    process = await asyncio.create_subprocess_exec(
        *(program, "-c", configuration, "--realm=test", f"--static-auth-secret={SECRET}"),
        *("--listening-ip=127.0.0.1", "--relay-ip=127.0.0.1", f"--listening-port={port}"),
        *("--allow-loopback-peers", "--relay-threads=1", f"--pidfile={folder}/pid", f"--db={folder}/turndb"),
        stdout=subprocess.DEVNULL,
    )
    try:
        await until(lambda: _listening(port))
        yield {"turn_url": f"turn:127.0.0.1:{port}", "turn_secret": SECRET}
    finally:
        process.kill()
        await process.wait()


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
