"""People use a small aiogram bot through the stand-in."""

import asyncio

import pytest
from aiogram import Dispatcher, F
from aiogram.filters import Command, CommandStart
from aiogram.utils.web_app import safe_parse_webapp_init_data

from tests.telegram.standin import Answer, fixtures

telegram, api = fixtures.telegram, fixtures.api


@pytest.fixture
async def bot(api):
    dispatcher = Dispatcher()

    @dispatcher.message(Command("new"))
    async def lobby(message):
        join = {"text": "🙋 Join", "url": "https://t.me/nottingham_bot?start=ROOM"}
        row = [join, {"text": "Peek twice", "callback_data": "2"}, {"text": "Peek", "callback_data": "1"}]
        await message.answer("<b>Lobby</b> &amp; bar", reply_markup={"inline_keyboard": [row]})

    @dispatcher.message(CommandStart())
    async def seat(message, command):
        await message.answer(f"Seated at {command.args}")

    @dispatcher.callback_query(F.data)
    async def peek(query):
        await query.message.edit_text(f"Peeked {query.data}")
        await query.answer(f"{query.from_user.first_name} {query.data}", show_alert=True)

    polling = asyncio.create_task(
        dispatcher.start_polling(api, handle_signals=False, close_bot_session=False)
    )
    yield
    await dispatcher.stop_polling()
    await polling


@pytest.fixture
def ann(telegram):
    return telegram.person("Ann")


async def test_a_start_link_opens_the_dm_in_one_tap(telegram, bot, ann):
    group = telegram.group("Friends", ann)
    ann.command("new", group)
    await ann.press("Join", group)
    await ann.dm.shows("Seated at ROOM")
    assert group.text == "Lobby & bar"
    assert (telegram.taps, group.counts.messages, telegram.calls["sendMessage"]) == (1, 1, 2)


async def test_a_press_prefers_the_exact_label_and_old_or_forged_buttons_still_arrive(bot, ann):
    ann.command("new")
    old = await ann.dm.offers("twice")
    assert await ann.press("Peek") == Answer("Ann 1", alert=True)
    assert ann.dm.last.labels == []
    assert (await ann.press(old)).text == "Ann 2"
    assert (await ann.forge("9", ann.dm.last)).text == "Ann 9"
    assert [version.text for version in ann.dm.history] == ["Lobby & bar", "Peeked 1", "Peeked 2", "Peeked 9"]
    assert "#2 Nottingham edited:\n    Peeked 1" in ann.dm.transcript()


async def test_each_topic_reads_as_its_own_chat(telegram, bot, ann):
    forum = telegram.group("Club", ann, forum=True)
    games = forum.topic("Games")
    ann.command("new", games)
    await games.shows("Lobby")
    assert forum.messages == []


async def test_a_failed_wait_prints_what_the_person_sees(bot, ann):
    ann.command("new")
    await ann.dm.shows("Lobby")
    with pytest.raises(AssertionError, match=r"(?s)a button 'Bribe' in the DM of Ann.*\[Peek\]"):
        await ann.press("Bribe", within=0)


async def test_launch_data_passes_an_independent_check(telegram):
    zhora = telegram.person("Жора + & 🎲", language="ru")
    data = safe_parse_webapp_init_data(telegram.token, zhora.launch_data("ROOM"))
    assert (data.user.id, data.user.first_name, data.start_param) == (zhora.id, zhora.name, "ROOM")
    assert zhora.id > 2**32
    with pytest.raises(ValueError, match="signature"):
        safe_parse_webapp_init_data("1:other", zhora.launch_data())
