"""Stored data that lacks an option, as all of it does just after the option is added."""

import pytest

from core.games import GAMES
from core.rooms.model.options import read_options


@pytest.mark.parametrize("game", GAMES)
async def test_a_room_stored_without_an_option_opens_with_its_default(table, restart, game):
    await table.open(game=game)
    await table.rooms.change(table.code, lambda change: change.set(options={"seconds": 30}))
    await restart()
    await table.join("Di", play=False)
    await table.do("Ann", "start")
    assert (await table.screen("Ann")).options == read_options(GAMES[game], {"seconds": 30})


@pytest.mark.parametrize("game", GAMES)
async def test_a_groups_saved_defaults_that_lack_an_option_open_a_room_with_its_default(rooms, game):
    room = await rooms.create(None, game, {"seconds": 30})
    assert (room.options["seconds"], room.options["pace"]) == (30, "natural")
    assert all(room.options[option.name] == option.default for option in GAMES[game].options)
