import re
from io import BytesIO

import pytest
from PIL import Image
from sqlmodel import SQLModel, select

from bot.render.taps import Op, Tap
from core.games.sheriff.model.archive import every_case
from tests.bot.dm_player import panel_of
from tests.bot.evening import SITE


async def finished(evening, count=3, **details):
    players = await evening.game(count, **details)
    await evening.hurry_to_the_end()
    return players


async def at_the_gate(evening, name="Wat"):
    """A member of the group who has never written to the bot."""
    await evening.game(3)
    await evening.reach("inspection")
    watcher = evening.telegram.person(name)
    watcher.join(evening.group)
    await evening.quiet()
    return watcher


async def truths(evening):
    """The board's button that is right about each bag."""
    state = await evening.state()
    bags = {evening.players[seat].name: state.merchants[seat].bag for seat in state.traders}
    return [f"{'✅' if set(bag.cards) == {bag.declared} else '🔍'} {name}" for name, bag in bags.items()]


def everything_stored(evening):
    with evening.bot.services.database.engine.connect() as connection:
        rows = [connection.execute(select(*each.columns)).all() for each in SQLModel.metadata.sorted_tables]
    return str([tuple(row) for each in rows for row in each])


def all_sent_to(chat):
    return str([(message.html, message.keyboard) for message in chat.history])


async def test_a_games_end_brings_the_group_one_message_a_picture_with_rematch(evening):
    await evening.game(3)
    while (await evening.room()).status != "over":
        before = evening.group.counts.messages
        await evening.step()

    assert evening.group.counts.messages == before + 1
    result = evening.group.last
    assert Image.open(BytesIO(result.photo)).width == 810
    assert result.labels[0] == "🔁 Rematch"
    assert not result.silent
    assert (await evening.room()).recap_secret not in all_sent_to(evening.group)


async def test_a_group_that_forbids_pictures_gets_the_result_in_words(evening):
    ann, *_ = await evening.game(3)
    evening.group.forbidden.add("photos")
    await evening.hurry_to_the_end()
    result = evening.group.last
    assert (result.photo, "Final score" in result.text) == (None, True)
    await evening.press(ann, "Publish", result)
    assert result.button("Publish") is None


@pytest.mark.long
async def test_six_of_the_longest_names_fit_under_the_picture(evening):
    await finished(evening, 6, names=[f"{number}{'𝓐' * 40}" for number in range(6)], language="ru")
    assert evening.group.last.photo
    for command in ("/stats", "/board"):
        await evening.send(evening.players[0], command, evening.group)
    assert evening.telegram.violations == []


@pytest.mark.parametrize(("language", "title"), [("en", "The ledger of lies"), ("ru", "Книга вранья")])
async def test_with_only_a_token_a_player_reads_every_bag_in_one_message(evening, language, title):
    _, bob, _ = await finished(evening, language=language)
    await evening.press(bob, title)
    book = bob.dm.last
    assert title in book.text

    read = []
    while book.button("›"):
        await evening.press(bob, "›", book)
        read += re.findall(r"(?m)^\S+ (\w+) · .+ → ", book.text)
    state = await evening.state()
    assert read == [evening.players[case.merchant].name for case in every_case(state)]
    assert bob.dm.last is book


async def test_the_hosts_one_tap_publishes_the_recap_to_the_group_once(evening, telegram):
    ann, bob, _ = await finished(evening)
    result = evening.group.last
    publish = result.button("Publish")
    assert "up to the host" in (await evening.press(bob, publish)).text
    assert evening.group.last is result

    await evening.press(ann, publish)
    await evening.press(ann, publish)
    await evening.close()
    await evening.serve()
    await evening.bot.services.delivery.refresh(evening.code)
    await evening.quiet()
    *_, picture, recap = evening.group.messages
    assert (picture, result.button("Publish")) == (result, None)
    assert "The ledger of lies" in recap.text

    watcher = telegram.person("Wat")
    watcher.join(evening.group)
    await evening.press(watcher, "Every bag", recap)
    assert watcher.dm.last.text == recap.text


async def test_a_rematch_right_after_publishing_does_not_cancel_the_recap(evening, telegram):
    await finished(evening)
    host = (await evening.room()).host
    telegram.faults.flood_wait(1, evening.group)
    await evening.rooms.command(evening.code, host, "publish")
    await evening.rooms.command(evening.code, host, "rematch")
    await evening.group.shows("The ledger of lies")


async def test_with_a_site_the_buttons_lead_to_its_pages(evening):
    await evening.serve(public_url=SITE)
    ann, *_ = await finished(evening)
    link = panel_of(ann).button("The ledger of lies").url
    await evening.press(ann, "Publish")
    assert evening.group.last.button("Every bag").url == link

    await evening.send(ann, "/stats", evening.group)
    for url, text in ((link, "Fortunes"), (evening.group.last.button("The full table").url, "Friends")):
        page = await (await evening.client.get(url.removeprefix(SITE))).text()
        assert text in page
        assert "Bob" in page


async def test_a_watcher_guesses_with_one_tap_and_nobody_hears_of_it(evening):
    watcher = await at_the_gate(evening)
    room, label = await evening.room(), (await truths(evening))[0]
    chats = [evening.group, *(player.dm for player in evening.players)]
    before = [len(chat.history) for chat in chats]

    assert "Your call" in (await evening.press(watcher, label, evening.group)).text
    assert "already called" in (await evening.press(watcher, label, evening.group)).text
    after = await evening.room()
    assert (after.members, after.state, after.deadline) == (room.members, room.state, room.deadline)
    assert (await evening.rooms.history(after, None, room.version)).events == []
    assert [len(chat.history) for chat in chats] == before
    assert watcher.dm.history == []


async def test_a_player_may_not_guess_even_after_leaving_nor_anyone_after_the_verdict(evening):
    watcher = await at_the_gate(evening)
    button = evening.group.button("✅")
    _, (merchant, _) = await evening.cast()
    await evening.send(merchant, "/leave", evening.group)
    assert "You are playing" in (await evening.press(merchant, button)).text

    forged = Tap.unpack(button.data).model_copy(
        update={"op": Op.GUESS, "key": "1.1.guess.1", "mark": "maybe"}
    )
    assert "Your call" not in (await watcher.forge(forged.pack(), button.message)).text
    while (await evening.state()).round == 1:
        await evening.run_out()
    assert "round that is over" in (await evening.press(watcher, button)).text
    assert (await evening.room()).guessers == {}


async def test_each_tally_is_told_with_its_round_and_the_best_guesser_is_in_the_recap(evening):
    watcher = await at_the_gate(evening)
    for label in await truths(evening):
        await evening.press(watcher, label, evening.group)
    assert "👀" not in evening.group.text
    await evening.reach("market")
    assert (evening.group.text.count("👀"), evening.group.last.text.count("👀")) == (2, 0)

    await evening.hurry_to_the_end()
    await evening.press(evening.players[0], "Publish", evening.group)
    assert "Wat · 2 of 2" in evening.group.last.text


async def test_a_watcher_who_is_forgotten_leaves_no_name_and_the_game_still_ends(evening):
    watcher = await at_the_gate(evening, "Zebedee")
    first, second = await truths(evening)
    await evening.press(watcher, first, evening.group)
    await evening.press(watcher, second, evening.group)
    await evening.send(watcher, "/forget", evening.group)
    await evening.press(watcher, "Forget me", evening.group)
    await evening.press(watcher, "Yes")
    await evening.hurry_to_the_end()
    assert "Zebedee" not in everything_stored(evening)


async def test_stats_show_a_person_their_own_record_and_a_group_its_own_table(evening, telegram):
    ann, bob, _ = await evening.gather(3)
    await evening.send(ann, "/stats")
    assert "Nothing here yet" in ann.dm.last.text
    await finished(evening)
    room = await evening.room()
    winner = evening.players[room.outcome.winners[0]]

    await evening.send(winner, "/stats")
    assert "1 game · 1 win · rating" in winner.dm.last.text
    await evening.send(bob, "/stats", evening.group)
    assert f"🥇 {winner.name} · 1 game · 1 win" in evening.group.last.text
    other = telegram.group("Work", ann, bob)
    await evening.send(bob, "/stats", other)
    assert "Nothing here yet" in other.last.text


async def test_forget_asks_first_and_then_leaves_nothing_of_the_person_but_others_games(evening):
    ann, _, zebedee = await finished(evening, names=("Ann", "Bob", "Zebedee"))
    await evening.send(zebedee, "/notify", evening.group)
    await evening.press(ann, "Rematch", evening.group)
    await evening.send(zebedee, "/forget")
    await evening.press(zebedee, "Keep it")
    assert "Zebedee" in everything_stored(evening)

    await evening.send(zebedee, "/forget")
    await evening.press(zebedee, "Yes")
    assert (zebedee.dm.last.text, zebedee.dm.last.buttons) == ("Done: your name and records are gone.", [])
    stored = everything_stored(evening)
    assert "Zebedee" not in stored
    assert not re.search(rf"[ (]{zebedee.id},", stored)
    assert re.search(rf"[ (]{ann.id},", stored)
    assert "Zebedee" not in evening.group.find("Round 1").text
    await evening.send(ann, "/stats")
    assert "1 game" in ann.dm.last.text


@pytest.mark.parametrize("through", ["the chat", "the Mini App"])
async def test_someone_forgotten_may_come_back_to_the_same_table_as_a_newcomer(evening, through):
    _, bob, _ = await evening.lobby(3)
    if through == "the chat":
        await evening.send(bob, "/forget")
        await bob.press("Yes")
    else:
        await evening.client.delete("/api/me", headers=await evening.sign_in(bob))
    await evening.quiet()
    assert "Bob" not in evening.group.last.text

    await evening.press(bob, "Join", evening.group)
    assert "Bob" in evening.group.last.text
    assert "Bob" in bob.dm.last.text
