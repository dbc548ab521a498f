"""What happens to groups and DMs in the middle of a game."""

import pytest

from tests.bot.dm_player import panel_of
from tests.bot.evening import code_on


async def test_one_person_at_two_tables_has_a_named_panel_for_each_that_acts_only_there(evening, telegram):
    ann, *_ = await evening.lobby(3)
    office = telegram.group("Office", ann)
    await evening.send(ann, "/new", office)
    await evening.press(ann, "Join", office)
    friends_panel, office_panel = ann.dm.find("Friends"), ann.dm.find("Office")

    await evening.press(ann, "Add a computer", office_panel)
    ann.reply(friends_panel, "hello, friends")
    await evening.quiet()
    assert "2 of 18" in office.last.text
    assert "hello" not in office.last.text
    assert "3 of 18" in evening.group.last.text
    assert "Ann: hello, friends" in evening.group.last.text


async def test_when_the_hosting_sheriff_leaves_the_group_a_stand_in_ends_the_round(evening):
    ann, *_ = await evening.game(3, {"pace": "instant"})
    await evening.reach("inspection")
    sheriff, merchants = await evening.cast()
    if sheriff is not ann:
        for label in ("Menu", "Hand over hosting", sheriff.name):
            await evening.press(ann, label)

    sheriff.leave(evening.group)
    await evening.group.shows(f"{sheriff.name} 🤖 stand-in")
    while (await evening.state()).round == 1:
        await evening.pass_time(16)
    assert "Round 2 of 3" in evening.group.last.text
    room = await evening.room()
    assert room.members[room.host].name in [merchant.name for merchant in merchants]
    assert "no longer at the table" in panel_of(sheriff).text

    await evening.press(sheriff, "Return to the table")
    assert "stand-in" not in evening.group.last.text
    assert "Your hand" in panel_of(sheriff).text


@pytest.mark.parametrize("shut", ["block", "delete_account"])
async def test_a_shut_dm_stops_nothing_and_sends_no_secret_to_the_group(evening, telegram, shut):
    await evening.game(3)
    await evening.reach("packing")
    sheriff, (liar, _) = await evening.cast()
    await evening.rig(liar, hand=["crossbows"])
    await evening.reach("inspection")
    for label in ("Offer more", "Promised", "Silk", "Offer 1 silk"):
        await evening.press(liar, label)
    getattr(liar, shut)()

    await evening.press(sheriff, "🤝")
    await evening.reach("market")
    assert f"{liar.name}: I can’t write to you" in evening.group.last.text
    assert not any("crossbow" in message.text or "false" in message.text for message in evening.group.history)
    assert sum(call.status == 403 for call in telegram.log if call.at > sheriff_joined(telegram)) <= 2

    screen = await (
        await evening.client.get(f"/api/rooms/{evening.code}", headers=await evening.sign_in(liar))
    ).json()
    assert len(screen["view"]["own"]["hand"]) == 6
    assert screen["view"]["own"]["proofs"][0]["bag"] == ["crossbows"]


def sheriff_joined(telegram):
    """When the game began: before that, the host had no DM either."""
    return next(call.at for call in telegram.log if "Round 1" in call.args.get("text", ""))


async def test_someone_who_unblocks_the_bot_gets_their_panel_back(evening):
    _, bob, _ = await evening.lobby(3)
    bob.block()
    await evening.press(evening.players[0], "Start", evening.group)
    assert "Round 1" not in bob.dm.text

    bob.unblock()
    await bob.dm.shows("Round 1")
    await evening.quiet()
    assert "can’t write" not in evening.group.last.text


@pytest.mark.parametrize("announced", [True, False])
async def test_a_kicked_bot_tells_the_players_once_and_they_finish_in_private(evening, telegram, announced):
    players = await evening.game(3)
    await evening.reach("packing")
    players[0].kick_bot(evening.group, announce=announced)
    await evening.play_until("over")

    assert sum(call.status == 403 and call.chat_id == evening.group.id for call in telegram.log) <= 1
    for player in players:
        assert sum("no longer post in the group" in message.text for message in player.dm.history) == 1
        assert "Final score" in panel_of(player).text


async def test_a_bot_that_is_let_back_in_shows_the_board_again_and_does_not_greet_twice(evening):
    ann, *_ = await evening.game(3)
    ann.kick_bot(evening.group)
    ann.add_bot(evening.group)
    await evening.send(ann, "/board", evening.group)

    assert "Round 1" in evening.group.last.text
    assert sum("I need no admin rights" in message.text for message in evening.group.history) == 1


@pytest.mark.on_both_databases
@pytest.mark.parametrize("announced", [True, False])
async def test_table_and_settings_follow_a_group_that_becomes_a_supergroup(evening, announced):
    ann, bob, _ = await evening.game(3, {"royal": True})
    await evening.send(bob, "/language ru", evening.group)
    await evening.send(bob, "/notify", evening.group)

    supergroup = evening.group.migrate(announce=announced)
    await evening.step()
    assert len(supergroup.messages) == supergroup.counts.messages == 1
    assert "Раунд 1" in supergroup.last.text

    await evening.restart()
    await evening.send(ann, "/stop", supergroup)
    await evening.press(ann, "Остановить", supergroup)
    await evening.send(ann, "/new", supergroup)
    evening.code = code_on(supergroup.find("Код"))
    assert (await evening.room()).options["royal"]
    assert "Bob" in supergroup.find("просили позвать").text


async def test_a_group_that_becomes_a_supergroup_keeps_its_statistics(evening):
    ann, *_ = await evening.game(3)
    await evening.hurry_to_the_end()
    await evening.send(ann, "/stats", evening.group)
    table = evening.group.last.text

    supergroup = evening.group.migrate()
    await evening.quiet()
    await evening.send(ann, "/stats", supergroup)
    assert "Ann · 1 game" in table
    assert supergroup.last.text == table


async def test_two_topics_and_general_each_have_a_game_of_their_own(evening):
    players = await evening.gather(3, forum=True)
    places = [evening.group, evening.group.topic("Cards"), evening.group.topic("Late")]
    for host, place in zip(players, places, strict=True):
        await evening.send(host, "/new", place)
    codes = [code_on(place.last) for place in places]
    await evening.send(players[1], "/go", places[1])

    assert len(set(codes)) == 3
    assert ["Round 1" in place.last.text for place in places] == [False, True, False]
    assert "Cy · runs the game" in places[2].last.text


async def test_a_deleted_topic_ends_only_its_own_board(evening):
    ann, bob, _ = await evening.gather(3, forum=True)
    topic = evening.group.topic("Cards")
    await evening.game(place=topic)
    await evening.send(bob, "/new", evening.group)
    topic.delete()
    await evening.send(ann, "hello")

    assert ann.dm.find("no longer post in the group")
    await evening.press(ann, "Join", evening.group)
    # The game in the topic had one of the group's three tables when this lobby opened.
    assert "2 of 12" in evening.group.last.text


@pytest.mark.parametrize("how", ["muted", "topic closed"])
async def test_a_bot_that_may_no_longer_post_tells_the_players_and_stops_trying(evening, telegram, how):
    await evening.gather(3, forum=True)
    topic = evening.group.topic("Cards")
    players = await evening.game(place=topic)
    if how == "muted":
        evening.group.forbidden.add("text messages")
    else:
        topic.closed = True
    await evening.play_until("inspection")
    await evening.play_until("market")

    assert sum(call.status == 400 and call.chat_id == evening.group.id for call in telegram.log) == 1
    assert all(player.dm.find("no longer post in the group") for player in players)


async def test_a_deleted_board_or_panel_is_posted_again(evening):
    ann, bob, _ = await evening.lobby(3)
    ann.delete(evening.group.last)
    bob.delete(panel_of(bob))
    await evening.press(ann, "Add a computer")

    assert "4 of 18" in evening.group.last.text
    assert "4 of 18" in panel_of(bob).text


async def test_a_command_in_a_reply_outside_a_forum_is_answered_in_the_group_itself(evening):
    ann, *_ = await evening.gather(3, supergroup=True)
    ann.reply(evening.group.last, "/new")
    await evening.group.shows("1. Ann · runs the game")


async def test_a_group_that_is_not_allowed_is_told_its_id_and_left(evening, telegram):
    await evening.serve(allowed_groups=frozenset({-1}))
    group = telegram.group("Strangers", telegram.person("Ann"))

    await group.until(lambda: not group.has(telegram.bot_id))
    assert [str(group.id) in message.text for message in group.messages] == [True]


@pytest.mark.parametrize("announced", [True, False])
async def test_an_allowed_group_stays_allowed_as_a_supergroup(evening, telegram, announced):
    ann, *_ = await evening.game(3)
    await evening.close()
    await evening.serve(allowed_groups=frozenset({evening.group.id}))
    supergroup = evening.group.migrate(announce=announced)
    await evening.step()

    await evening.restart()
    await evening.send(ann, "/help", supergroup)
    assert "/new" in supergroup.last.text
    assert supergroup.has(telegram.bot_id)
