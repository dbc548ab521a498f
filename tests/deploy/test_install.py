"""The project as someone else gets it: installed in an environment of its own, run from another folder."""

import asyncio
import os
import re
import shutil
import subprocess
import sys

import pytest
from aiohttp import ClientSession

from tests.support.api import Player
from tests.support.server import ROOT, environment

pytestmark = pytest.mark.long


def run(*command):
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


@pytest.fixture(params=["wheel", "git"])
def command(request, tmp_path):
    if request.param == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
        [source] = tmp_path.glob("*.whl")
    elif shutil.which("git") and (ROOT / ".git").exists():
        source = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("this is not a git checkout")
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    run(tmp_path / "venv/bin/pip", "install", "--no-compile", source)
    return tmp_path / "venv/bin/nottingham"


async def test_an_install_serves_a_playable_game_with_no_settings(command, tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    settings = environment(home, HOME=home, XDG_DATA_HOME=home, DATABASE_URL="") | {"PYTHONPATH": os.devnull}
    server = await asyncio.create_subprocess_exec(command, "--port", "0", cwd=home, env=settings, stdout=-1)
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
