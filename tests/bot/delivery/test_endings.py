import pytest

from tests.bot.dm_player import panel_of


async def table_without_a_group(evening, telegram):
    await evening.serve()
    evening.players = ann, bob = telegram.person("Ann"), telegram.person("Bob")
    await evening.send(ann, "/new")
    (table,) = await evening.rooms.of((await evening.people.from_telegram(ann.id, "Ann", "en")).id)
    evening.code = table.code
    await evening.send(bob, f"/join {table.code}")
    await evening.configure("laps", 1)
    await evening.send(ann, "/go")
    return ann, bob


@pytest.mark.parametrize("stopped", [False, True])
async def test_with_no_group_the_end_of_a_game_is_one_new_message(evening, telegram, stopped):
    _, bob = await table_without_a_group(evening, telegram)
    before = panel_of(bob)
    await (evening.as_host("stop") if stopped else evening.hurry_to_the_end())
    ending = panel_of(bob)
    assert ending is not before
    assert ending.text.startswith("⏹ The game was stopped" if stopped else "🏁 The game is over")

    await evening.as_host("say", {"text": "well played"})
    assert panel_of(bob) is ending


async def test_in_a_group_the_board_alone_announces_the_end(evening):
    _, bob, _ = await evening.game(3)
    before = panel_of(bob)
    await evening.as_host("stop")
    assert panel_of(bob) is before
