import re
from random import Random

import pytest

from tests.browser.rigging import bring_to_the_gate, deal, rewrite, roles
from tests.core.games.sheriff.secrets import reshuffled
from tests.support.random_play import random_values
from tests.support.sweeps import long
from tests.webapp.pages.sockets import PageSocket


@pytest.mark.parametrize(
    ("seats", "options"), [(3, {}), *long((5, {"royal": True}), (6, {"black_market": True}))]
)
async def test_a_page_is_the_same_whatever_the_cards_that_its_viewer_should_not_know(
    client, table, seats, options
):
    rng = Random(seats)
    await table.start(seats, seconds=0, laps=1, **options)
    players = list(table.ids)
    await table.join("Zed")
    await table.do("Ann", "new_stream")
    stream = f"/obs/{(await table.screen('Ann')).stream}/live"

    # This keeps the room's shared rendering alive, so a secret that entered it would reach the others.
    open_page = await PageSocket.of(client, table, "Bo")

    async def first_frame(name, state):
        await rewrite(table, lambda change: change.set(state=state))
        page = await (PageSocket.of(client, table, name) if name else PageSocket.open(client, stream))
        await page.socket.close()
        del page.first["version"]  # Each rewrite makes a new one.
        return page.first

    seen_by_others = 0
    while (room := await table.room()).running:
        viewer = rng.choice([*players, "Zed", None])
        other = rng.choice([name for name in players if name != viewer])
        twin = reshuffled(room.state, room.seat_of(table.ids.get(viewer)), rng)
        assert await first_frame(viewer, twin) == await first_frame(viewer, room.state)
        seen_by_others += await first_frame(other, twin) != await first_frame(other, room.state)

        moves = [(name, form) for name in players for form in (await table.screen(name)).choices if form.game]
        name, form = rng.choice(moves)
        await table.play(name, form.key, random_values(form, rng))
        await open_page.catch_up()
    assert seen_by_others > 10


@pytest.mark.parametrize("ending", [None, "reject", "withdraw"])
async def test_players_see_the_contraband_in_an_offer_and_its_history_but_spectators_and_obs_only_count_it(
    client, table, ending
):
    await table.start(3, seconds=0)
    await table.join("Zed")
    await table.do("Ann", "new_stream")
    (sheriff,), (author, rival) = await roles(table)
    await bring_to_the_gate(table, ("2 cheese", "cheese"), ("apples", "apples"))
    await deal(table, author, stall="mead")
    # The rival's page is rendered first, so what it put into the shared rendering would reach the others.
    players = [await PageSocket.of(client, table, name) for name in (rival, sheriff)]
    watchers = [
        await PageSocket.of(client, table, "Zed"),
        await PageSocket.open(client, f"/obs/{(await table.screen('Ann')).stream}/live"),
    ]
    await table.do(author, "offer_pass", stall=["mead"], bag=["crossbows"])
    if ending:
        await table.do(sheriff if ending == "reject" else author, ending)

    for page in players:
        await page.catch_up()
        table_html = page.html("table")
        assert "1 mead from the stall + 1 crossbow from the bag" in table_html
        assert ("#crossbows" in table_html) == (ending is None)
    version = (await table.room()).version
    for page in watchers:
        frames = [await page.frame()]
        while frames[-1].get("version") != version:
            frames.append(await page.frame())
        assert "1 contraband from the stall + 1 contraband from the bag" in page.html("table")
        assert not re.search("mead|crossbow", str(frames), re.IGNORECASE)
