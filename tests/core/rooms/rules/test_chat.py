from tests.support.refusals import refused


async def test_a_muted_player_plays_on_but_types_no_words_into_a_move(table):
    await table.start(game="gnomes")
    await table.do("Ann", "mute", member=[await table.number("Bo")])
    await table.do("Ann", "pass")
    with refused("muted"):
        await table.do("Bo", "pass", line="Hear me")

    await table.do("Bo", "pass", line=" ")
    assert (await table.screen()).view.turn == "brewer"


async def test_the_rooms_code_is_masked_in_words_that_a_game_makes_public(table):
    await table.start(game="gnomes")
    await table.do("Ann", "pass", line=f"Join us at {table.code.lower()}!")
    assert (await table.screen()).view.recent[-1].line == "Join us at •••!"
