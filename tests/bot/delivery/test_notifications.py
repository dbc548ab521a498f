"""Who is notified of a game's start and of a haggle, and how often."""

from core.storage.telegram.subscriptions import SubscriptionStore
from tests.bot.dm_player import panel_of
from tests.bot.evening import code_on
from tests.support.waiting import until


def sounds(evening):
    """Counts each player's notifications so far: messages with a sound in either chat, and mentions."""
    boards = [each for each in evening.group.history if "Round 1" in each.text]
    for_all = sum(not each.edits and not each.silent and not each.alerted for each in boards)
    mentioned = [user for message in evening.group.history if not message.edits for user in message.alerted]
    return [
        sum(not message.edits and not message.silent for message in player.dm.history)
        + mentioned.count(player.id)
        + for_all
        for player in evening.players
    ]


async def notified_by(evening, action):
    before = sounds(evening)
    await action
    counts = zip(evening.players, sounds(evening), before, strict=True)
    return [player for player, now, earlier in counts for _ in range(now - earlier)]


async def play(evening, player, verb, **values):
    room = await evening.room()
    person = await evening.people.get(room.seats[evening.players.index(player)].person)
    form = evening.rooms.screen(room, person.id, person.words).form(verb)
    await evening.rooms.play(room.code, person.id, form.key, values)
    await evening.quiet()


async def test_a_start_and_a_rematch_notify_each_of_six_players_once(evening):
    players = await evening.lobby(6)
    assert await notified_by(evening, evening.press(players[0], "▶️", evening.group)) == players
    await evening.restart()
    assert await notified_by(evening, evening.pass_time(0)) == []
    await evening.as_host("stop")
    assert await notified_by(evening, evening.as_host("rematch")) == players


async def test_six_players_whom_the_bot_cannot_write_to_are_each_mentioned_once(evening):
    host, *others = players = await evening.gather(6)
    await evening.send(host, "/new", evening.group)
    evening.code = code_on(evening.group.last)
    for player in others:
        await evening.send(player, "/join", evening.group)
    assert await notified_by(evening, evening.as_host("start")) == players


async def test_the_sides_of_a_haggle_notify_each_other_and_keep_one_panel(evening):
    await evening.game(3, {"seconds": 300})
    await evening.reach("inspection")
    sheriff, merchants = await evening.cast()
    first, second = sorted(merchants, key=evening.players.index)
    await evening.pass_time(11)

    assert await notified_by(evening, play(evening, first, "offer_pass", coins=3)) == [sheriff]
    assert first.name in panel_of(sheriff).text[:40]
    assert await notified_by(evening, play(evening, second, "offer_pass", coins=4)) == []
    assert await notified_by(evening, evening.pass_time(11)) == []

    assert await notified_by(evening, play(evening, sheriff, "reject")) == [first]
    assert await notified_by(evening, play(evening, first, "offer_pass", coins=5)) == []
    assert await notified_by(evening, play(evening, sheriff, "ask", coins=8)) == []
    # The sheriff has answered, but the merchant, who had just moved, may have put the phone down.
    assert await notified_by(evening, evening.pass_time(11)) == [first]
    assert "8" in panel_of(first).text[:40]
    assert [len(player.dm.messages) for player in evening.players] == [1, 1, 1]


async def test_a_sheriff_who_saw_an_offer_on_the_page_is_not_notified_of_it(evening):
    await evening.game(3)
    await evening.reach("inspection")
    sheriff, (merchant, _) = await evening.cast()
    await evening.pass_time(11)
    before, seat = sounds(evening), (await evening.room()).seats[evening.players.index(sheriff)]
    with evening.rooms.presence.looking(evening.code, seat.person):
        await play(evening, merchant, "offer_pass", coins=3)
    await evening.quiet()
    assert sounds(evening) == before


async def test_someone_who_leaves_a_table_without_a_group_is_not_shown_its_code(evening, telegram):
    await evening.serve()
    ann = telegram.person("Ann")
    await evening.send(ann, "/new")
    room = await evening.rooms.get(code_on(panel_of(ann)))
    await evening.rooms.command(room.code, room.host, "leave")
    await evening.quiet()
    assert panel_of(ann).text == "🚪 You are no longer at the table “Sheriff of Nottingham”."


async def test_a_host_who_left_the_options_open_sees_the_game_start(evening):
    host, *_ = await evening.lobby(3)
    await evening.press(host, "⚙️")
    assert panel_of(host).button("News in Telegram")
    await evening.press(host, "▶️", evening.group)
    assert not panel_of(host).button("News in Telegram")


async def test_a_new_lobby_is_posted_once_even_if_it_is_sent_before_it_is_stored(evening, monkeypatch):
    host, *_ = await evening.gather(3)
    add = SubscriptionStore.add

    async def add_after_posting(store, subscription):
        await add(store, subscription)
        if subscription.person is None:
            await evening.bot.services.delivery.refresh(subscription.room)
            await until(lambda: evening.bot.services.delivery.idle)

    monkeypatch.setattr(SubscriptionStore, "add", add_after_posting)
    evening.group.counts.reset()
    await evening.send(host, "/new", evening.group)
    assert evening.group.counts.messages == 1
