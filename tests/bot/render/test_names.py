from random import Random

import pytest

from tests.bot.dm_player import panel_of

AWKWARD = ("</b>", "@channel", "/stop", ">_<", "A&B", "a_b*[")


@pytest.mark.parametrize("names", [AWKWARD[:3], pytest.param(AWKWARD, marks=pytest.mark.long)], ids=len)
async def test_names_that_look_like_markup_or_commands_stay_plain_text_for_a_whole_game(evening, names):
    players = await evening.game(len(names), names=names)
    await evening.send(players[0], "<i>see</i> evil.example/x, #tag @everyone /leave")
    await evening.play_until("over", Random(3))

    final = evening.group.last.text.replace("\u2060", "")
    assert all(f" {name} · " in final for name in names)
    assert "<i>see</i> evil.example/x" in evening.group.transcript().replace("\u2060", "")
    assert all(link.endswith("@nottingham_bot") for link in evening.group.autolinks)
    assert all(player.dm.autolinks == {"/rules"} for player in players)


async def test_right_to_left_and_endless_names_keep_a_sentence_in_order(evening):
    await evening.game(3, names=("שלום", "evil\u202eeman", "🎲" * 64))
    await evening.play_until("inspection")
    await evening.play_until("market")

    for message in evening.group.history:
        assert "\u202e" not in message.text
        assert message.text.count("שלום") == message.text.count("\u2068שלום\u2069")
        assert "🎲" * 17 not in message.text
    assert "שלום" in evening.group.messages[-2].text


async def test_twins_and_a_blank_name_are_seated_under_labels_that_differ(evening):
    await evening.lobby(3, names=("Sam", "Sam", "\u3164"))

    assert "1. Sam · runs the game\n2. Sam 2\n3. Stranger" in evening.group.last.text


async def test_an_anonymous_admin_gets_no_seat_and_the_first_to_join_hosts(evening):
    ann, bob, _ = await evening.gather(3, supergroup=True)
    evening.group.promote(ann, anonymous=True)
    await evening.send(ann, "/new", evening.group)
    lobby = evening.group.last
    assert "0 of 18" in lobby.text

    await evening.send(ann, "/join", evening.group)
    assert "anonymous" in evening.group.last.text
    await evening.press(bob, "Join", lobby)
    assert "1 of 18:\n1. Bob · runs the game" in lobby.text
    assert panel_of(bob).button("Start")
