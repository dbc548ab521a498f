"""Several tables share one chat's flood limits."""

from tests.bot.evening import code_on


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
