"""What people type is text wherever a page shows it."""

from random import Random

import pytest

from core.engine import Text
from tests.support.lively import guess_at_random
from tests.support.random_play import random_values
from tests.webapp.pages.sockets import PageSocket

MARKUP = "\"'><img"


def html_in(frames):
    """An event's line is not HTML: the script sets it as text."""
    regions = (html for frame in frames for html in frame.get("regions", {}).values())
    overlays = (event.get("moment", "") for frame in frames for event in frame.get("events", ()))
    return "".join([*regions, *overlays])


@pytest.mark.parametrize(
    ("game", "options"), [("sheriff", {"laps": 1}), ("gnomes", {"scenario": "three_orders"})]
)
async def test_names_and_typed_lines_stay_text_for_players_spectators_and_obs(client, table, game, options):
    host, *_, watcher = names = [f"{MARKUP} {number}" for number in range(4)]
    table.code = (await table.rooms.create(await table.person(host), game, {"seconds": 0, **options})).code
    for name in names[1:]:
        await table.join(name, play=name != watcher)
    await table.do(host, "new_stream")
    pages = [await PageSocket.of(client, table, name) for name in (host, watcher)]
    pages.append(await PageSocket.open(client, f"/obs/{(await table.screen(host)).stream}/live"))
    await pages[0].socket.send_json({"kind": "call", "aired": True})

    await table.do(host, "start")
    rng = Random(1)
    while (await table.room()).running:
        await guess_at_random(table, rng)
        moves = [(name, form) for name in names for form in (await table.screen(name)).choices if form.game]
        name, form = rng.choice(moves)
        typed = {field.name: MARKUP for field in form.fields if isinstance(field, Text)}
        await table.play(name, form.key, random_values(form, rng) | typed)

    shown = [html_in([page.first, *await page.catch_up()]) for page in pages]
    signed = {"Authorization": f"Bearer {pages[0].token}"}
    shown += [await (await client.get(path, headers=signed)).text() for path in ("/tables", "/stats/own")]
    for html in shown:
        assert MARKUP not in html
        assert "&lt;img" in html
