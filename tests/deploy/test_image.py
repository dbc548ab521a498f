"""The Dockerfile, built by buildah on a Debian base that is made here, so that no registry is needed."""

import asyncio
import json
import os
import platform
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import psutil
import pytest
from aiohttp import ClientSession

from tests.faults.load import Load
from tests.support.proxies import program
from tests.support.server import ROOT, free_port
from tests.support.waiting import until

pytestmark = pytest.mark.long

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout.strip()


def make_base(folder):
    """Installs Debian with Python in the folder, from this machine's mirror. Gives Python's version."""
    suite = platform.freedesktop_os_release()["VERSION_CODENAME"]
    mirror = run("apt-get", "indextargets", "--format", "$(REPO_URI)", f"Codename: {suite}").split()[0]
    packages = "--include=python-is-python3,python3-venv"
    run(program("debootstrap"), "--variant=minbase", packages, suite, folder, mirror)
    # The build copies the base several times.
    for unused in ("var/cache/apt", "var/lib/apt", "usr/share/doc", "usr/share/locale", "usr/share/man"):
        shutil.rmtree(folder / unused)
    return (folder / "usr/bin/python3").readlink().name.removeprefix("python")


def download_wheels(folder, python):
    """Downloads with this machine's settings for pip, so that the build itself needs no network."""
    wanted = PROJECT["project"]["dependencies"] + PROJECT["build-system"]["requires"]
    options = "--only-binary=:all:", f"--python-version={python}", f"--constraint={ROOT}/requirements.lock"
    run(sys.executable, "-m", "pip", "download", *options, f"--dest={folder}", *wanted)


@pytest.fixture
def buildah(tmp_path, monkeypatch):
    if os.geteuid() != 0:
        pytest.skip("debootstrap needs root")
    monkeypatch.setenv("BUILDAH_ISOLATION", "chroot")
    store = tmp_path / "store"
    yield program("buildah"), f"--root={store}/root", f"--runroot={store}/run", "--storage-driver=vfs"
    shutil.rmtree(store, ignore_errors=True)


@pytest.fixture
def image(buildah, tmp_path):
    container, wheels = run(*buildah, "from", "scratch"), tmp_path / "store/wheels"
    download_wheels(wheels, make_base(Path(run(*buildah, "mount", container))))
    settings = (
        "PIP_NO_INDEX=1",
        "PIP_COMPILE=0",
        "PIP_FIND_LINKS=/wheels",
        "PATH=/usr/sbin:/usr/bin:/sbin:/bin",
    )
    run(*buildah, "config", *(f"--env={setting}" for setting in settings), container)
    run(*buildah, "commit", "--rm", container, "localhost/base")
    options = (
        "--format=docker",
        "--pull-never",
        "--build-arg=BASE=localhost/base",
        f"--volume={wheels}:/wheels:ro",
    )
    run(*buildah, "build", *options, "--tag=localhost/nottingham", f"--file={ROOT}/deploy/Dockerfile", ROOT)
    return "localhost/nottingham"


def servers_under(process):
    return [
        each for each in psutil.Process(process.pid).children(recursive=True) if each.name() == "nottingham"
    ]


async def test_a_game_is_played_against_the_image(buildah, image, tmp_path):
    config = json.loads(run(*buildah, "inspect", "--type=image", image))["Docker"]["config"]
    container, port = run(*buildah, "from", "--pull-never", image), free_port()
    inside = *buildah, "run", f"--env=PORT={port}", "--env=LISTEN_HOST=127.0.0.1", container, "--"
    server = await asyncio.create_subprocess_exec(
        *inside, *config["Entrypoint"], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE
    )
    try:
        url = f"http://127.0.0.1:{port}"
        assert url in (await asyncio.wait_for(server.stdout.readline(), 120)).decode()
        assert await server.stdout.readline() == b"Data: /data/nottingham.db\n"
        [inner] = servers_under(server)
        assert inner.uids().real == 10001
        await asyncio.to_thread(run, *inside, *config["Healthcheck"]["Test"][1:])
        async with ClientSession() as http:
            assert "Nottingham" in await (await http.get(url)).text()
            async with Load(http, [url], tables=1) as load:
                await load.more_moves(10)
    finally:
        for inner in servers_under(server) if server.returncode is None else ():
            inner.terminate()
        await until(lambda: server.returncode is not None, 120)
    assert server.returncode == 0
