"""Finds `cloudflared`, runs it once and reads its output.

The output is never logged, since its errors quote the addresses of rooms and secret links.
"""

import asyncio
import os
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from webapp.config.settings import BadSetting
from webapp.tunnel import supervisor

_INSTALL = {
    "darwin": "Install it with `brew install cloudflared`",
    "win32": "Install it with `winget install --id Cloudflare.cloudflared`, open a new terminal",
}
_INSTALL_ELSEWHERE = "Install Cloudflare's package for your system from https://pkg.cloudflare.com"

_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?=[\s|\"]|$)")
_METRICS = re.compile(r"Starting metrics server on (127\.0\.0\.1:\d+)")
_CONNECTED = "Registered tunnel connection"
_DELETED = 'Register tunnel error from server side error="Unauthorized'
_TOO_MANY = "429 Too Many Requests"


def find_cloudflared(platform: str = sys.platform) -> str:
    if program := shutil.which("cloudflared"):
        return program
    advice = _INSTALL.get(platform, _INSTALL_ELSEWHERE)
    raise BadSetting(f"SHARE: cloudflared is not on the PATH. {advice}, and try again.")


class Output:
    """What one run of `cloudflared` has said so far."""

    def __init__(self) -> None:
        self.address: str | None = None
        self.readiness_url: str | None = None
        self.connected = False
        self.deleted = False
        """Whether Cloudflare has refused the latest connection because it no longer knows the tunnel."""
        self.rate_limited = False
        self.ended = False

    def read(self, line: str) -> None:
        # The first of each counts, because later lines quote what visitors sent.
        if self.address is None and (found := _ADDRESS.search(line)):
            self.address = found[0]
        if self.readiness_url is None and not self.connected and (found := _METRICS.search(line)):
            self.readiness_url = f"http://{found[1]}/ready"
        self.connected |= _CONNECTED in line
        self.deleted = (self.deleted or _DELETED in line) and _CONNECTED not in line
        self.rate_limited |= self.address is None and _TOO_MANY in line


@asynccontextmanager
async def running(program: str, origin: str) -> AsyncIterator[Output]:
    """Runs a tunnel to `origin`. It uses threads, since the event loop on Windows has no subprocesses."""
    output = Output()
    with TemporaryDirectory(prefix="nottingham-") as folder:
        # The user's own configuration, in a file or in the environment, would silently override --url.
        configuration = Path(folder, "cloudflared.yml")
        await asyncio.to_thread(configuration.write_bytes, b"{}\n")
        process = _start(program, origin, configuration)
        threading.Thread(target=_drain, args=(process, output), name="cloudflared", daemon=True).start()
        try:
            yield output
        finally:
            assert process.stdin is not None
            process.stdin.close()
            await asyncio.to_thread(process.wait)


def _start(program: str, origin: str, configuration: Path) -> subprocess.Popen[bytes]:
    command = (
        *(program, "tunnel", "--url", origin, "--config", str(configuration)),
        # A quick tunnel does not fall back from QUIC, which many networks block.
        *("--protocol", "http2", "--no-autoupdate", "--grace-period", "1s", "--metrics", "127.0.0.1:0"),
    )
    return subprocess.Popen(
        (sys.executable, "-I", supervisor.__file__, *command),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env={name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")},
        # These keep Ctrl+C for the server, which answers the moves under way before it ends the tunnel.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def _drain(process: subprocess.Popen[bytes], output: Output) -> None:
    assert process.stdout is not None
    with process.stdout:
        for line in process.stdout:
            output.read(line.decode(errors="replace"))
    output.ended = True
