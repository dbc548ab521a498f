"""The project as someone else gets it: installed in an environment of its own, run from another folder."""

import asyncio
import os
import re
import shutil
import subprocess
import sys

import pytest
from aiohttp import ClientSession
from uv import find_uv_bin

from tests.support.api import Player
from tests.support.server import ROOT, environment

pytestmark = pytest.mark.long


def run(*command):
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def repository():
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("this is not a git checkout")
    return ROOT.as_uri()


@pytest.fixture(params=["clone", "wheel", "git"])
def command(request, tmp_path, monkeypatch):
    """The README's first command in a fresh clone, or what pip makes of a wheel, or uv of a git URL."""
    monkeypatch.setenv("UV_PYTHON", sys.executable)
    uv = find_uv_bin()
    if request.param == "clone":
        run("git", "clone", "--quiet", repository(), tmp_path / "clone")
        name, *arguments = re.search(r"```sh\n(.*)", (ROOT / "README.md").read_text("utf-8"))[1].split()
        assert name == "uv"
        return uv, f"--project={tmp_path}/clone", *arguments
    if request.param == "git":
        monkeypatch.setenv("UV_TOOL_DIR", str(tmp_path / "tools"))
        monkeypatch.setenv("UV_TOOL_BIN_DIR", str(tmp_path / "bin"))
        run(uv, "tool", "install", f"git+{repository()}")
        return [tmp_path / "bin/nottingham"]
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    run(tmp_path / "venv/bin/pip", "install", "--no-compile", *tmp_path.glob("*.whl"))
    return [tmp_path / "venv/bin/nottingham"]


async def test_an_install_serves_a_playable_game_with_no_settings(command, tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    settings = environment(home, XDG_DATA_HOME=home, DATABASE_URL="") | {"PYTHONPATH": os.devnull}
    server = await asyncio.create_subprocess_exec(*command, "--port", "0", cwd=home, env=settings, stdout=-1)
    try:
        url = (await server.stdout.readline()).decode().split()[-1]
        async with ClientSession(url, raise_for_status=True) as http:
            player = await Player.guest(http, "Жора", language="ru")
            await player.create()
            assert (await player.do("start"))["view"]["own"]["hand"]
            page = await (await http.get(f"/r/{player.code}")).text()
            assets = re.findall(r'"(/static/[^"#]+)', page)
            assert assets
            for asset in assets:
                await http.get(asset)
    finally:
        server.terminate()
        await server.wait()
    assert list(home.rglob("nottingham.db"))
