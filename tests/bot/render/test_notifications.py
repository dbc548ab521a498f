"""A notification shows the first 40 characters of a new message, so a table's code is kept out of them."""

import pytest

from tests.bot.dm_player import panel_of
from tests.bot.evening import code_on


def assert_code_kept_out(evening):
    posted = [
        message
        for player in evening.players
        for message in player.dm.history
        if not message.edits and message.sender.get("is_bot")
    ]
    assert len(posted) >= len(evening.players)
    assert [message.text for message in posted if evening.code in message.text[:40]] == []
    assert all(panel_of(player).text.endswith(evening.code) for player in evening.players)


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("game", ["new", "gnomes"])
async def test_no_new_message_at_a_table_without_a_group_starts_with_its_code(
    evening, telegram, game, language
):
    await evening.serve()
    host, *guests = evening.players = [
        telegram.person(name, language=language) for name in ("Al", "Bo", "Cy")
    ]
    await evening.send(host, f"/{game}")
    evening.code = code_on(host.dm.last)
    for guest in guests:
        await evening.send(guest, f"/join {evening.code}")
    await evening.configure("seconds", 60)
    await evening.as_host("start")
    await evening.pass_time(50)
    await evening.run_out()
    for verb in ("pause", "resume", "stop"):
        await evening.as_host(verb)
        await evening.send(guests[0], "/hand")
    assert_code_kept_out(evening)


async def test_no_new_message_about_a_false_promise_or_the_next_round_starts_with_the_code(evening):
    sheriff, _, _ = await evening.promise_falsely()
    await evening.press(sheriff, "🤝")
    await evening.reach("market")
    assert sheriff.dm.find("A false promise!").text.startswith("🤫 A false promise!")
    assert_code_kept_out(evening)
