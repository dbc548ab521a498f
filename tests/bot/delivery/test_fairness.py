"""Several tables share one chat's flood limits."""

from tests.bot.evening import NAMES, code_on


async def test_the_board_that_has_waited_longest_is_edited_first(evening, telegram):
    hosts = await evening.gather(3, forum=True)
    topics = [evening.group.topic(name) for name in ("One", "Two", "Three")]
    for host, topic in zip(hosts, topics, strict=True):
        await evening.send(host, "/new", topic)
    waiting = [topics[1], topics[0], topics[2]]
    before = len(telegram.log)

    telegram.faults.flood_wait(1, evening.group)
    for topic in waiting:
        room = await evening.rooms.get(code_on(topic.last))
        await evening.rooms.command(room.code, room.host, "say", text="hello")
    await evening.quiet()

    edits = [
        call for call in telegram.log[before:] if call.chat_id == evening.group.id and call.status == 200
    ]
    assert [call.args["message_id"] for call in edits] == [topic.last.id for topic in waiting]


async def test_two_tables_carry_their_names_and_one_message_ranks_them_when_both_have_ended(evening):
    await evening.game(7, {"laps": 1, "seconds": 0}, names=(*NAMES, "Gus"))
    group, codes = evening.group, (await evening.room()).evening.tables
    assert [each.text.split("\n")[0] for each in group.messages[-2:]] in (
        ["🔴 Red table", "🔵 Blue table"],
        ["🔵 Blue table", "🔴 Red table"],
    )
    for evening.code in codes:
        assert "the evening" not in group.text
        await evening.hurry_to_the_end()
        await evening.restart()
        await evening.pass_time(0)

    assert [each for each in group.messages if "the evening" in each.text] == [group.last]
    assert all(player.name in group.last.text for player in evening.players)
