"""Real proxies on loopback: tinyproxy and microsocks for Telegram, and nginx in front of the server."""

import asyncio
import shutil
import socket
import subprocess
from contextlib import asynccontextmanager

import pytest

from tests.support.server import free_port
from tests.support.waiting import until

USER, PASSWORD = "ann", "made-up-password"


def program(name):
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    return found or pytest.skip(f"{name} is not installed")


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@asynccontextmanager
async def _serving(port, name, *arguments):
    process = await asyncio.create_subprocess_exec(
        program(name), *map(str, arguments), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    try:
        await until(lambda: is_listening(port))
        yield
    finally:
        process.kill()
        await process.wait()


def proxy_url(kind, port, password=PASSWORD):
    return f"{kind}://{USER}:{password}@127.0.0.1:{port}"


def forward_proxy(kind, port, folder, password=PASSWORD):
    if kind == "socks5":
        return _serving(port, "microsocks", "-i", "127.0.0.1", "-p", port, "-u", USER, "-P", password)
    configuration = folder / "tinyproxy.conf"
    configuration.write_text(f"Listen 127.0.0.1\nPort {port}\nBasicAuth {USER} {password}\n")
    return _serving(port, "tinyproxy", "-d", "-c", configuration)


@asynccontextmanager
async def nginx(folder, upstream, directives=""):
    """Gives the address of an nginx with a bare `proxy_pass` and these directives."""
    port, configuration = free_port(), folder / "nginx.conf"
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    temporary = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    configuration.write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}"
        f"http {{ access_log off; {temporary} server {{ listen 127.0.0.1:{port};"
        f"location / {{ proxy_pass {upstream}; {directives} }} }} }}"
    )
    async with _serving(port, "nginx", "-e", "stderr", "-c", configuration):
        yield f"http://127.0.0.1:{port}"
