import pytest

from tests.bot.handlers.test_results import everything_stored


@pytest.mark.parametrize("through", ["the chat", "the Mini App"])
async def test_a_groups_next_meeting_has_no_nickname_of_someone_forgotten(evening, meeting, through):
    await meeting.open()
    ann, bob, _ = meeting.players
    for player, nickname in ((ann, "Mole"), (bob, "Badger")):
        await evening.press(player, "Change nickname")
        await evening.send(player, nickname)
    await evening.hurry_to_the_end()
    signed_in = await evening.sign_in(bob)
    await evening.expire(days=31)
    assert "Badger" in everything_stored(evening)

    if through == "the chat":
        await evening.send(bob, "/forget")
        await evening.press(bob, "Yes")
    else:
        await evening.client.delete("/api/me", headers=signed_in)
    await meeting.open(seed="again")
    assert "Mole" in meeting.board.text
    assert "Badger" not in meeting.board.text + everything_stored(evening)


async def test_the_board_of_a_meeting_under_way_drops_a_forgotten_persons_words(evening, meeting):
    await meeting.open()
    _, bob, _ = meeting.players
    await evening.press(bob, "Change nickname")
    await evening.send(bob, "Badger")
    assert "Badger" in meeting.board.text
    await evening.client.delete("/api/me", headers=await evening.sign_in(bob))
    await evening.quiet()
    assert "Badger" not in meeting.board.text
    assert bob.name not in meeting.board.text
    delivery = evening.bot.services.delivery
    states = await delivery.subscriptions.of_room(evening.code)
    assert "Badger" not in str([(state, delivery.histories.of(state.room, state.person)) for state in states])


async def test_the_recap_drops_a_forgotten_persons_line_and_keeps_the_others(evening, meeting):
    await meeting.open()
    ann, bob, _ = meeting.players
    for player, line in ((ann, "Counting moles"), (bob, "Counting badgers")):
        await evening.press(player, "Skip the turn", meeting.group)
        await meeting.reply(player, line, meeting.notices[-1])
    await evening.hurry_to_the_end()
    page = f"/recap/{(await evening.room()).recap_secret}"
    assert "Counting badgers" in await (await evening.client.get(page)).text()

    await evening.client.delete("/api/me", headers=await evening.sign_in(bob))
    await evening.quiet()
    assert "Counting moles" in await (await evening.client.get(page)).text()
    assert "Counting badgers" not in everything_stored(evening)
