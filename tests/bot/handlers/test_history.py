from bot.render.results import with_achievements
from bot.render.text import LONGEST_CAPTION, length
from core.results.achievements import Achieved, achievements_of
from core.storage.expiry import DAY
from core.text import words_in
from tests.bot.dm_player import panel_of
from tests.bot.handlers.test_results import all_sent_to, at_the_gate, truths
from tests.support.endings import end


async def finish(evening, **result):
    await end(evening, **result)
    await evening.quiet()


async def test_a_recap_is_reached_after_a_rematch_and_published_later(evening):
    ann, bob, _ = await evening.game(3)
    await finish(evening, coins=(50, 900, 50), smuggler=1)
    secret, group = (await evening.room()).recap_secret, evening.group
    assert "Just Apples, Officer · Bob" in group.last.text
    assert "for the Rabbits · Bob 🔒" in panel_of(bob).text
    assert "Rabbits" not in all_sent_to(group) + all_sent_to(ann.dm)
    await evening.as_host("rematch")

    await evening.send(bob, "/games")
    assert bob.dm.last.labels == ["📜 1. The ledger of lies"]
    await evening.press(bob, "The ledger of lies", bob.dm.last)
    assert "Fortunes" in bob.dm.last.text
    await evening.send(bob, "/stats")
    assert "for the Rabbits" in bob.dm.last.text

    await evening.send(bob, "/games", group)
    listed = group.last
    assert "🏆 Bob" in listed.text
    assert "Only the host" in (await evening.press(bob, "Show everyone", listed)).text
    assert secret not in all_sent_to(group)
    publish = listed.button("Show everyone")
    for _ in range(2):
        await evening.press(ann, publish)
    assert secret in listed.button("The ledger of lies").url
    assert sum("for the Rabbits · Bob" in message.text for message in group.messages) == 1


async def test_the_list_of_games_turns_its_pages(evening):
    ann, *_ = await evening.game(3, {"laps": 1})
    await evening.send(ann, "/games")
    assert "No finished games yet" in ann.dm.last.text
    for coins in (1000, *[50] * 5):
        await end(evening, coins=(coins,))
        await evening.rooms.command(evening.code, (await evening.room()).host, "rematch")
    await evening.quiet()
    await evening.send(ann, "/games")
    listed = ann.dm.last
    assert listed.text.count("Sheriff of Nottingham") == 5
    await evening.press(ann, "Older", listed)
    assert (listed.text.count("Sheriff of Nottingham"), listed.button("Older")) == (1, None)
    assert "🏆 Ann 10" in listed.text
    await evening.press(ann, "Latest", listed)
    assert listed.button("Older")


async def test_a_host_who_does_not_play_publishes_from_the_panel_and_then_reads(evening):
    ann, *_ = await evening.lobby(4)
    await evening.as_host("stand_up")
    await evening.as_host("start")
    await finish(evening)
    assert panel_of(ann).button("📜") is None
    await evening.press(ann, "Publish", panel_of(ann))
    assert panel_of(ann).button("📜")


async def test_the_champion_is_announced_once_and_only_with_the_next_game(evening):
    def announcements():
        return sum("The champion of" in message.text for message in evening.group.messages)

    ann, *_ = await evening.game(3, {"laps": 1})
    await finish(evening, coins=(50, 900, 500))
    await evening.send(ann, "/stats", evening.group)
    assert "🥇 Bob · 4 points · 1 game" in evening.group.last.text

    before = evening.group.counts.messages
    await evening.pass_time(31 * DAY)
    assert evening.group.counts.messages == before
    await evening.send(ann, "/stats", evening.group)
    assert "Past champions" in evening.group.last.text
    assert announcements() == 0
    await evening.lobby()
    await evening.as_host("start")
    assert announcements() == 1
    await evening.restart()
    await evening.as_host("stop")
    await evening.as_host("rematch")
    assert announcements() == 1


async def test_an_onlooker_hears_their_own_score_with_each_guess_and_at_the_end(evening):
    watcher = await at_the_gate(evening)
    right = await truths(evening)
    await evening.press(watcher, right[0], evening.group)
    first = (await evening.state()).traders[0]
    sheriff = (await evening.room()).seats[(await evening.state()).officers[0]].person
    screen = evening.rooms.screen(await evening.room(), sheriff, words_in("en"))
    await evening.rooms.play(evening.code, sheriff, screen.form("pass", bag=first).key, {})
    await evening.quiet()
    wrong = right[-1].translate(str.maketrans("✅🔍", "🔍✅"))
    assert "1 of 1" in (await evening.press(watcher, wrong, evening.group)).text
    await finish(evening)
    assert "1 of 2" in (await evening.press(watcher, "My guesses", evening.group)).text
    assert "no guesses" in (await evening.press(evening.players[0], "My guesses", evening.group)).text


def test_achievements_give_way_to_the_result_under_a_picture():
    earned = [Achieved(each.name, each.icon, ("<Я>" * 10,)) for each in achievements_of("sheriff")]
    result, words = f"<b>{'x' * 600}</b>", words_in("en")
    few, many = (with_achievements(result, words, some, LONGEST_CAPTION) for some in (earned[:2], earned))
    assert "five crossbows" in few
    assert many.startswith(result)
    assert ("five crossbows" in many, "<Я>" in many, "more, in each" in many) == (False, False, True)
    assert length(many) <= LONGEST_CAPTION
