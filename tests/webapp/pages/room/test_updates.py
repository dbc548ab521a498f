from random import Random

import pytest

from core.rooms.views.screens import Screens
from core.text import words_in
from tests.support.random_play import random_values
from tests.webapp.pages.sockets import PageSocket
from webapp.games.sheriff.table import seat_table_sections, table_sections
from webapp.http.services import SERVICES


async def random_moves(table, rng, most):
    """Plays up to `most` moves, and yields after each."""
    for _ in range(most):
        screens = {name: await table.screen(name) for name in table.ids}
        if not (moves := [(name, form) for name, screen in screens.items() for form in screen.moves]):
            return
        name, form = rng.choice(moves)
        await table.play(name, form.key, random_values(form, rng))
        yield


async def test_a_page_that_has_followed_every_change_shows_what_a_new_one_does(client, table):
    rng = Random(4)
    await table.start(4, seconds=0, laps=1)
    await table.join("Zed")
    pages = {name: await PageSocket.of(client, table, name) for name in table.ids}
    async for _ in random_moves(table, rng, 45):
        name = rng.choice(list(pages))
        await pages[name].catch_up()
        new = await PageSocket.of(client, table, name)
        assert pages[name].html() == new.html()
        await new.socket.close()


def regions_of(sections):
    return {name: html for function, inputs, _ in sections for name, html in function(*inputs).items()}


@pytest.mark.parametrize("seats", [3, 6])
async def test_a_seat_skips_only_the_parts_of_the_table_that_it_sees_as_spectators_do(table, seats):
    await table.start(seats, seconds=0, laps=1)
    skipped = set()
    async for _ in random_moves(table, Random(seats), 120):
        screens = Screens(await table.room(), 0)
        public = screens.public(words_in("en"))
        for person in table.ids.values():
            screen = screens.of(person, words_in("en"))
            own = seat_table_sections(screen, public.view)
            assert regions_of([*table_sections(public), *own]) == regions_of(table_sections(screen))
            skipped.add(len(own) == 1)
    assert skipped == {True, False}


async def test_an_invitation_has_the_tunnels_new_address_after_the_next_move(client, table):
    await table.start(3)
    page = await PageSocket.of(client, table, "Ann")
    client.app[SERVICES].addresses.set_public("https://new.example.org")
    await table.step()
    await page.catch_up()
    assert f"https://new.example.org/r/{table.code}" in page.html("sharing")
