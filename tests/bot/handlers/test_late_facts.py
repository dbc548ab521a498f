"""What Telegram tells the bot only after it first mattered: a language, and the Main Mini App."""

from dataclasses import replace

from tests.bot.evening import SITE


async def test_a_person_gets_their_language_with_the_first_update_that_has_one(evening, telegram):
    await evening.serve()
    anna = telegram.person("Анна", language=None)
    for language, word in ((None, "Each table"), ("ru", "стол"), (None, "стол"), ("en", "стол")):
        anna.language = language
        await evening.send(anna, "/help")
        assert word in anna.dm.last.text


async def test_a_chosen_language_outlasts_the_first_that_telegram_gives(evening, telegram):
    await evening.serve()
    anna = telegram.person("Анна", language=None)
    await evening.send(anna, "/language en")
    anna.language = "ru"
    await evening.send(anna, "/help")
    assert "Each table" in anna.dm.last.text


async def test_a_group_gets_the_language_of_the_first_member_whose_language_is_given(evening):
    anna, bob = await evening.gather(2, language=None)
    anna.language, bob.language = "ru", "en"
    for person in (anna, bob):
        await evening.send(person, "/help", evening.group)
        assert "стол" in evening.group.last.text


async def test_the_mini_app_takes_the_language_from_a_later_launch(evening, telegram):
    await evening.serve(public_url=SITE)
    anna = telegram.person("Анна", language=None)
    for anna.language, spoken in ((None, "en"), ("ru", "ru"), (None, "ru")):
        response = await evening.client.get("/api/me", headers=await evening.sign_in(anna))
        assert (await response.json())["language"] == spoken


async def test_a_main_mini_app_set_after_the_start_reaches_the_open_boards(evening, telegram):
    evening.timing = replace(evening.timing, profile_seconds=0.05)
    await evening.serve(public_url=SITE)
    await evening.lobby(1)
    group = evening.group
    assert "start=watch_" in group.button("Table").url
    telegram.has_main_web_app = True
    await group.until(lambda: "startapp=" in group.button("Table").url)
