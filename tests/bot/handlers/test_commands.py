import pytest

from core.games import GAMES
from core.rooms.runtime.limits import RateLimit
from tests.bot.dm_player import panel_of
from tests.bot.evening import SITE, code_on


async def test_the_bot_introduces_itself_in_both_languages(evening, telegram):
    await evening.serve(public_url=SITE)
    await telegram.until(lambda: telegram.menu_buttons)

    def listed(scope, language):
        return {command["command"]: command["description"] for command in telegram.commands[scope, language]}

    assert {"new", "join", "go", "stop", "notify"} <= listed("all_group_chats", "").keys()
    assert listed("all_private_chats", "ru")["rules"] == "Правила за минуту"
    assert telegram.descriptions.keys() == telegram.short_descriptions.keys() == {"", "ru"}
    assert telegram.menu_buttons[None]["web_app"]["url"] == f"{SITE}/"

    (olga := telegram.person("Оля", language="ru")).start()
    await telegram.until(lambda: olga.id in telegram.menu_buttons)
    assert telegram.menu_buttons[olga.id]["text"] == "Играть"


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_every_listed_command_is_answered_where_there_is_no_table(evening, telegram, language):
    ann, *_ = await evening.gather(3, language=language)
    await telegram.until(lambda: telegram.menu_buttons)
    for scope, place in (("all_group_chats", evening.group), ("all_private_chats", ann.dm)):
        for command in reversed(telegram.commands[scope, ""][1:]):
            # In private, /daily starts a game too.
            if command["command"] not in GAMES and (command["command"], place) != ("daily", ann.dm):
                place.counts.reset()
                await evening.send(ann, f"/{command['command']}", place)
                assert place.counts.messages == 1, command


async def test_a_game_is_gathered_and_started_by_commands_alone(evening):
    ann, bob, cy = await evening.gather(3)
    group = evening.group
    for player, command in ((ann, "/NEW"), (bob, "/join"), (cy, "/join"), (cy, "/leave"), (bob, "/new")):
        await evening.send(player, command, group)
    assert "2 of 18" in group.last.text
    assert "Ann and Bob: I can’t write to you" in group.last.text
    assert sum("Players, " in message.text for message in group.messages) == 1

    await evening.send(bob, "/go", group)
    assert "up to the host, Ann" in group.last.text
    await evening.send(ann, "/go", group)
    assert "Round 1 of 3" in group.last.text


async def test_a_command_for_another_bot_is_left_alone(evening):
    ann, *_ = await evening.gather(3)
    evening.group.promote_bot()
    evening.group.counts.reset()
    for text in ("/new@other_bot", "/weather", "just talking"):
        ann.send(text, evening.group)
    await evening.quiet()
    assert not evening.group.counts.messages


async def test_a_host_who_starts_without_a_dm_is_taken_to_it(evening):
    ann, *_ = await evening.gather(3)
    await evening.press(ann, "Open a game", evening.group)
    await evening.press(ann, "Start with computers", evening.group)
    assert "Your hand" in panel_of(ann).text


async def test_the_host_sets_every_option_with_buttons_and_the_group_remembers(evening):
    ann, bob, _ = await evening.lobby(3)
    assert (await evening.room()).options["laps"] == 1
    assert "up to the host" in (await evening.press(bob, "Options", evening.group)).text
    defaults = (await evening.room()).options

    await evening.press(ann, "Options", evening.group)
    for position in range(len(defaults)):
        await evening.press(ann, panel_of(ann).buttons[position])
        if len(panel_of(ann).buttons) != len(defaults) + 1 or ":" not in panel_of(ann).labels[0]:
            await evening.press(ann, panel_of(ann).buttons[0])
    chosen = (await evening.room()).options
    assert all(chosen[name] != defaults[name] for name in defaults)
    assert evening.code not in evening.group.last.text

    await evening.send(ann, "/stop")
    await evening.press(ann, "Stop the game")
    await evening.send(bob, "/new", evening.group)
    evening.code = evening.group.last.buttons[0].url[-6:]
    assert (await evening.room()).options == chosen | {"locked": False}


async def test_the_host_pauses_changes_the_timer_and_removes_a_player_mid_game(evening):
    ann, bob, _ = await evening.game(3)
    for label in ("Menu", "Options", "Time for a move"):
        await evening.press(ann, label)
    await evening.send(ann, "90")
    assert (await evening.room()).seconds == 90

    for label in ("Back", "Menu", "Pause"):
        await evening.press(ann, label)
    assert "The game is paused" in evening.group.last.text
    for label in ("Menu", "Remove a player", "Bob"):
        await evening.press(ann, label)
    await evening.press(ann, "Resume", evening.group)
    assert "🤖" in evening.group.last.text
    assert "Bob" not in evening.group.last.text
    await evening.press(bob, "My moves", evening.group)
    assert "removed you" in bob.dm.last.text


async def test_stopping_asks_first_and_can_be_called_off(evening):
    ann, *_ = await evening.game(3)
    await evening.send(ann, "/stop", evening.group)
    question = evening.group.last
    await evening.press(ann, "Keep playing", question)
    assert question.deleted
    assert (await evening.room()).status == "playing"


async def test_a_new_table_takes_the_place_of_a_finished_one(evening):
    ann, bob, _ = await evening.game(3)
    await evening.hurry_to_the_end()
    result, old_panel = evening.group.last, panel_of(ann)
    await evening.send(bob, "/new", evening.group)

    assert "closed" in (await evening.press(ann, "Rematch", result)).text
    await evening.press(ann, "Rematch", old_panel)
    assert "Bob · runs the game" in evening.group.last.text


async def test_asking_for_the_other_game_while_a_table_is_open_is_explained(evening):
    _, bob = await evening.lobby(2)
    assert "gathering here for another game" in (await evening.press(bob, "G’nomes", evening.group)).text
    assert code_on(evening.group.last) == evening.code


async def test_those_who_asked_are_called_to_the_next_game_once(evening):
    ann, bob, cy = await evening.gather(3)
    await evening.send(bob, "/notify", evening.group)
    assert "I will call you" in (await evening.press(cy, "Call me", evening.group)).text
    for _ in range(2):
        await evening.send(ann, "/new", evening.group)
        await evening.send(ann, "/stop", evening.group)
        await evening.press(ann, "Stop", evening.group)

    (call,) = [message for message in evening.group.history if "asked to be called" in message.text]
    assert set(call.alerted) == {bob.id, cy.id}
    assert not call.silent


async def test_a_call_to_a_crowd_alerts_every_one_of_them(evening):
    ann, *crowd = await evening.gather(28, names=[f"Friend {number}" for number in range(28)])
    for person in crowd:
        person.command("notify", evening.group)
    await evening.quiet()
    await evening.send(ann, "/new", evening.group)

    alerted = [user for message in evening.group.messages for user in message.alerted]
    assert sorted(alerted) == [person.id for person in crowd]


async def test_each_player_has_their_own_language_and_the_group_its_own(evening):
    ann, bob, _ = await evening.game(3)
    await evening.send(bob, "/language")
    await evening.press(bob, "Русский")
    assert [bool(chat.find("Раунд 1")) for chat in (ann.dm, bob.dm, evening.group)] == [False, True, False]

    await evening.send(ann, "/language", evening.group)
    await evening.press(ann, "Русский", evening.group)
    assert [bool(chat.find("Раунд 1")) for chat in (ann.dm, bob.dm, evening.group)] == [False, True, True]


@pytest.mark.parametrize(
    "typed", ["/join {code}", " {lower} ", "{spaced}", SITE + "/r/{code}", "/start {code}"]
)
async def test_a_friend_outside_any_group_joins_by_code_however_it_is_typed(evening, telegram, typed):
    await evening.serve()
    ann, bob = telegram.person("Ann"), telegram.person("Bob")
    await evening.send(ann, "/start")
    await evening.press(ann, "Invite friends")
    await evening.send(ann, "/new")
    code = code_on(panel_of(ann))
    assert len(ann.dm.messages) == 1
    assert f"join_{code}" in panel_of(ann).button("Invite").url

    await evening.send(bob, typed.format(code=code, lower=code.lower(), spaced=" ".join(code)))
    assert "2. Bob" in panel_of(ann).text


async def test_the_rules_of_each_game_are_a_tap_apart_and_lead_to_its_page(evening, telegram):
    await evening.serve(public_url=SITE)
    await evening.send(olga := telegram.person("Оля", language="ru"), "/rules")
    rules = olga.dm.last
    for icon, game in (("☕", "gnomes"), ("🏰", "sheriff")):
        await evening.press(olga, icon, rules)
        assert rules.text.startswith(icon)
        assert rules.button("Полные правила").url == f"{SITE}/rules/{game}?lang=ru"


async def test_words_that_look_like_codes_are_said_however_many_there_were(evening):
    ann, *_ = await evening.lobby(2)
    evening.rooms.limits.wrong_codes = RateLimit(1, 600, True, evening.clock)
    for word in ("attack", "Aha, hah"):
        await evening.send(ann, word)
    assert [line.text for line in (await evening.room()).chat] == ["attack", "Aha, hah"]


async def test_a_wrong_code_is_explained(evening, telegram):
    await evening.serve()
    await evening.send(bob := telegram.person("Bob"), "/join AAAAAA")
    assert "no table with that code" in bob.dm.last.text
    await evening.send(bob, "hello?")
    assert bob.dm.button("Play now")


async def test_dm_board_and_page_share_one_conversation(evening, telegram):
    ann, bob, cy = await evening.game(3)
    await evening.send(ann, "attack")
    telegram.updates.repeat()
    bob.reply(evening.group.last, "never")
    await evening.quiet()
    headers = await evening.sign_in(cy)
    screen = await (await evening.client.get(f"/api/rooms/{evening.code}", headers=headers)).json()
    say = next(form for form in screen["choices"] if form["verb"] == "say")
    move = {"key": say["key"], "values": {"text": "peace"}}
    await evening.client.post(f"/api/rooms/{evening.code}/moves", json=move, headers=headers)
    await evening.quiet()

    assert [line["text"] for line in screen["chat"]] == ["attack", "never"]
    # A player with nothing to do follows the talk in the group.
    mover = evening.players[screen["awaited"][0]]
    for message in (evening.group.last, panel_of(mover)):
        assert "💬 Ann: attack\n💬 Bob: never\n💬 Cy: peace" in message.text
    await evening.send(ann, "x" * 301)
    assert ann.dm.find("at most 300 characters")
    ann.send_photo()
    await ann.dm.shows("hears only text")
