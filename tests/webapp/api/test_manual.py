import asyncio
import re
import sys

import pytest

from tests.support.server import ROOT
from webapp.config.settings import Settings

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


async def test_the_manuals_player_finishes_a_game(serve):
    [program] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)
    server = str((await serve()).make_url("")).rstrip("/")
    player = await asyncio.create_subprocess_exec(sys.executable, "-c", program, server, stdout=-1)
    output, _ = await asyncio.wait_for(player.communicate(), 60)
    assert re.fullmatch(r"Scores: \[\d+, \d+, \d+\]\n", output.decode())


def test_the_manual_names_every_setting():
    hosting = (ROOT / "docs/hosting.md").read_text()
    assert [name for name in Settings.model_fields if f"`{name.upper()}`" not in hosting] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_within_the_manual_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]+)', page.read_text())
    assert [link for link in links if not (page.parent / link).exists()] == []
