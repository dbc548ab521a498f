from random import Random

import pytest

from tests.browser.rigging import rewrite
from tests.core.games.sheriff.secrets import reshuffled
from tests.support.random_play import random_values
from tests.webapp.pages.sockets import PageSocket


@pytest.mark.parametrize(("seats", "options"), [(3, {}), (5, {"royal": True}), (6, {"black_market": True})])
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
