"""A page silences the DM only for as long as it is looked at."""

from tests.bot.dm_player import panel_of


async def looking(evening, player):
    person = (await evening.room()).seats[evening.players.index(player)].person
    return evening.rooms.presence.looking(evening.code, person)


async def test_whoever_looks_away_during_their_turn_is_called_and_then_reminded(evening):
    await evening.game(3)
    sheriff, (merchant, _) = await evening.cast()
    merchant.dm.counts.reset()
    with await looking(evening, merchant):
        await evening.press(sheriff, f"{merchant.name} starts")
        await evening.pass_time(10)
        assert merchant.dm.counts.messages == 0
    await evening.quiet()
    assert (merchant.dm.counts.messages, "👉" in panel_of(merchant).text) == (1, True)

    await evening.pass_time(38)
    assert (merchant.dm.counts.messages, "⏰" in panel_of(merchant).text) == (2, True)


async def test_a_reminder_that_fell_due_under_the_players_eyes_comes_when_they_look_away(evening):
    await evening.game(3)
    sheriff, _ = await evening.cast()
    sheriff.dm.counts.reset()
    with await looking(evening, sheriff):
        await evening.pass_time(46)
        assert sheriff.dm.counts.messages == 0
    await evening.quiet()
    assert (sheriff.dm.counts.messages, "⏰" in panel_of(sheriff).text) == (1, True)


async def test_glancing_at_the_page_does_not_bring_the_same_call_again(evening):
    await evening.game(3)
    sheriff, _ = await evening.cast()
    sheriff.dm.counts.reset()
    for _ in range(2):
        with await looking(evening, sheriff):
            await evening.pass_time(1)
        await evening.quiet()
    assert sheriff.dm.counts.messages == 0
