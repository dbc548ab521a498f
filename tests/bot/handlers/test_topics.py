from tests.bot.dm_player import panel_of
from tests.bot.evening import code_on


async def test_a_table_goes_on_in_the_group_when_its_topics_are_switched_off(evening):
    ann, bob, _ = await evening.gather(3, forum=True)
    group = evening.group
    await evening.lobby(place=group.topic("Games"))
    group.switch_topics_off()

    await evening.press(ann, "Start")
    assert "Round 1" in group.last.text
    assert "no longer post" not in ann.dm.text
    assert "Your hand" in (await evening.press(bob, "My hand", group)).text
    bob.reply(group.last, "still here")
    await evening.send(ann, "/board", group)
    assert "Bob: still here" in group.last.text
    await evening.send(ann, "/stop", group)
    await evening.press(ann, "Stop", group)
    await evening.send(ann, "/new", group)
    assert code_on(group.last) != evening.code


async def test_the_tables_of_two_former_topics_both_go_on(evening):
    ann, bob = await evening.gather(2, forum=True)
    group, codes = evening.group, []
    for host in (ann, bob):
        topic = group.topic(host.name)
        await evening.send(host, "/new", topic)
        codes.append(code_on(topic.last))
    group.switch_topics_off()

    for host, code in zip((ann, bob), codes, strict=True):
        assert (await evening.rooms.get(code)).status == "lobby"
        await evening.send(host, "/go", group)
        assert (await evening.rooms.get(code)).status == "playing"
    assert group.text.count("Round 1") == 2


async def test_answers_and_panels_stay_in_the_thread_of_a_dm(evening, telegram):
    await evening.serve()
    ann = telegram.person("Ann")
    games, other = ann.dm.topic("Games"), ann.dm.topic("Other")
    await evening.send(ann, "/start", games)
    await evening.press(ann, "Invite friends", games)
    await evening.send(ann, "/gnomes", other)
    await evening.send(ann, "hello", games)
    assert "Ann: hello" in games.last.text
    assert "Sheriff" in games.last.text
    assert "G’nomes" in other.last.text
    assert not ann.dm.history


async def test_a_game_against_the_computer_is_played_in_the_thread_that_offered_it(evening, telegram):
    await evening.serve()
    ann = telegram.person("Ann")
    thread = ann.dm.topic("Games")
    await evening.send(ann, "/start", thread)
    await evening.press(ann, "Play now", thread)
    assert "Round 1" in thread.last.text


async def test_a_panel_whose_thread_is_deleted_comes_in_the_dm_itself(evening, telegram):
    await evening.serve()
    ann, bob = telegram.person("Ann"), telegram.person("Bob")
    thread = ann.dm.topic("Games")
    await evening.send(ann, "/new", thread)
    code = code_on(thread.last)
    thread.delete()
    await evening.send(bob, code)
    assert "2. Bob" in panel_of(ann).text
