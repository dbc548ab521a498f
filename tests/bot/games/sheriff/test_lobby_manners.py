"""The lobby says what each computer is like."""

from core.text import words_in


async def test_the_lobby_tells_the_manner_of_a_normal_computer_and_none_for_a_hard_one(evening):
    await evening.lobby(1)
    await evening.as_host("add_computer", {"level": ["normal"]})
    await evening.as_host("add_computer", {"level": ["hard"]})

    _, normal, hard = (await evening.room()).seats
    lobby = evening.group.last.text
    assert words_in("en")(f"sheriff-manner-{normal.character}") in lobby
    assert words_in("en")(f"sheriff-manner-{hard.character}") not in lobby
