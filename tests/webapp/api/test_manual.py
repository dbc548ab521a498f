"""The manual's examples run, and its links lead somewhere."""

import asyncio
import json
import re
import sys

import pytest

from tests.support.api import Player
from tests.support.server import ROOT
from webapp.config.settings import Settings

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def links(page):
    """The file and the anchor of each relative link."""
    found = re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]*)#?([^)"]*)', prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def anchors(page):
    """The anchors that GitHub gives to the page's headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def is_part_of(sample, real):
    """Whether the sample is the real value with some keys and list items left out."""
    if isinstance(sample, dict):
        return all(key in real and is_part_of(value, real[key]) for key, value in sample.items())
    if isinstance(sample, list):
        remaining = iter(real)
        return all(any(is_part_of(item, other) for other in remaining) for item in sample)
    return sample == real


HTTP_PLAYER, SOCKET_PLAYER = blocks("api.md", "python")


@pytest.mark.parametrize("program", [HTTP_PLAYER, SOCKET_PLAYER], ids=["http", "socket"])
async def test_the_manuals_player_finishes_a_game(serve, program):
    server = str((await serve()).make_url("")).rstrip("/")
    player = await asyncio.create_subprocess_exec(sys.executable, "-c", program, server, stdout=-1)
    output, _ = await asyncio.wait_for(player.communicate(), 60)
    assert re.fullmatch(r"Scores: \[\d+, \d+, \d+\]\n", output.decode())


async def test_the_server_sends_the_sample_frames(serve):
    [sample] = blocks("api.md", "text")
    http = await serve()
    player = await Player.guest(http, "Robin")
    await player.create("sheriff")
    async with http.ws_connect(f"/api/rooms/{player.code}/live") as socket:
        for line in sample.replace("TOKEN", player.token).splitlines():
            direction, frame = line[0], json.loads(line[1:])
            if direction == ">":
                await socket.send_json(frame)
            else:
                received = await socket.receive_json(timeout=30)
                assert is_part_of(frame, received), received


def test_the_manual_names_every_setting():
    hosting = (ROOT / "docs/hosting.md").read_text("utf-8")
    assert [name for name in Settings.model_fields if f"`{name.upper()}`" not in hosting] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_and_anchor_resolves(page):
    broken = [
        f"{target.name}#{anchor}"
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_readme_links_to_every_page():
    assert set(PAGES[2:]) <= {target for target, _ in links(ROOT / "README.md")}
