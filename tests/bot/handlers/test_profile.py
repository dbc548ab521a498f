from tests.bot.dm_player import panel_of
from tests.support.endings import end


async def seat_of(evening, number):
    seat = (await evening.room()).seats[number]
    return seat.name, seat.character


async def test_a_chosen_name_and_portrait_outlast_the_next_message(evening):
    _, bob, _ = await evening.lobby(3)
    await evening.send(bob, "/me")
    summary = bob.dm.last
    assert "Your name: Bob" in summary.text
    await evening.press(bob, "Choose portrait", summary)
    gallery = bob.dm.last
    assert gallery.photo
    assert (await evening.press(bob, "Fox", gallery)).text == "Your portrait: Fox"

    await evening.press(bob, "Change name", summary)
    bob.reply(bob.dm.last, "<b>Robin</b>")
    await evening.quiet()
    assert (await evening.room()).chat == ()
    await evening.send(bob, "hello")
    assert await seat_of(evening, 1) == ("<b>Robin</b>", "fox")
    assert (await evening.room()).chat[-1].name == "<b>Robin</b>"
    assert "2. <b>Robin" in panel_of(bob).text
    me = await (await evening.client.get("/api/me", headers=await evening.sign_in(bob))).json()
    assert (me["name"], me["character"]) == ("<b>Robin</b>", "fox")

    await evening.send(bob, "/me Little Bob")
    assert (await seat_of(evening, 1))[0] == "Little Bob"
    await evening.press(bob, "Use my Telegram name")
    assert await seat_of(evening, 1) == ("Bob", "fox")


async def test_a_bad_name_is_explained_and_a_group_is_sent_to_the_private_chat(evening):
    ann, *_ = await evening.lobby(1)
    await evening.send(ann, "/me " + "a" * 65)
    assert "at most 64" in ann.dm.last.text
    await evening.send(ann, "/me Robin", evening.group)
    assert (await seat_of(evening, 0))[0] == "Ann"
    await evening.press(ann, "Name and portrait", evening.group.last)
    assert "Your name: Ann" in ann.dm.last.text


async def test_a_rename_posts_nothing_about_a_finished_game(evening):
    ann, bob, _ = await evening.game(3)
    await end(evening)
    await evening.quiet()
    await evening.send(ann, "/new", evening.group)
    chats = (evening.group, ann.dm, bob.dm)
    before = [len(each.messages) for each in chats]
    await evening.send(bob, "/me Robin")
    assert "Robin" in [seat.name for seat in (await evening.room()).seats]
    assert [len(each.messages) - count for each, count in zip(chats, before, strict=True)] == [0, 0, 1]
