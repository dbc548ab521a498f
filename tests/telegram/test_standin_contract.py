"""The stand-in refuses, or blames the bot for, what Telegram would not show as meant."""

import re

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramNotFound, TelegramUnauthorizedError
from aiogram.methods import SendMessage
from aiogram.types import BufferedInputFile

from tests.telegram.standin import fixtures

telegram, api = fixtures.telegram, fixtures.api
PNG = BufferedInputFile(b"\x89PNG\r\n", "board.png")


@pytest.fixture
def ann(telegram):
    return telegram.person("Ann", started=True)


@pytest.fixture
def refused(telegram):
    async def check(call, description, error=TelegramBadRequest):
        with pytest.raises(error, match=re.escape(description)):
            await call
        assert description in telegram.violations.pop()

    return check


def keyboard(**button):
    return {"inline_keyboard": [[{"text": "Go"} | button]]}


def article(text="Come and play"):
    return {
        "type": "article",
        "id": "1",
        "title": "Invite",
        "input_message_content": {"message_text": text},
    }


async def test_a_wrong_token_is_unauthorized(telegram):
    async with telegram.client("1:wrong") as stranger:
        with pytest.raises(TelegramUnauthorizedError):
            await stranger.get_me()


async def test_unknown_methods_and_arguments_are_refused(api, ann, refused):
    await refused(api.send_dice(ann.id), "Not Found", TelegramNotFound)
    method = SendMessage(chat_id=ann.id, text="Hi", colour="red")
    await refused(api(method), 'unknown argument "colour"')
    await refused(api(SendMessage.model_construct(text="Hi")), "chat_id is empty")
    await refused(api.send_message(ann.id, "Hi", receiver_user_id=ann.id), "does not model receiver_user_id")


@pytest.mark.parametrize(
    ("html", "description"),
    [
        ("Я >_< you", 'Unsupported start tag "" at byte offset 5'),
        ("one<br>two", 'Unsupported start tag "br"'),
        ("</b>", "Unexpected end tag at byte offset 0"),
        ("<b><i>x</b></i>", 'Unmatched end tag at byte offset 7, expected "</i>", found "</b>"'),
        ("<b>x", 'Can\'t find end tag corresponding to start tag "b"'),
        ('<a href="x>y</a>', "Unclosed start tag"),
        ("<span>x</span>", 'must have class "tg-spoiler"'),
        ('<tg-time unix="5" format="rt">x</tg-time>', "Invalid date format"),
        ('<tg-time unix="5.5">x</tg-time>', "Invalid unix time"),
        ("", "message text is empty"),
        ("<b> </b>\n", "message text is empty"),
        pytest.param("🍎" * 2048 + "x", "message is too long", id="long"),
    ],
)
async def test_bad_text_is_refused(api, ann, refused, html, description):
    await refused(api.send_message(ann.id, html), description)
    assert ann.dm.messages == []


async def test_length_is_counted_after_parsing(api, ann):
    await api.send_message(ann.id, "<b>" + "🍎" * 2047 + "</b>&lt;&#33;")
    assert ann.dm.text == "🍎" * 2047 + "<!"


async def test_markup_becomes_entities_in_utf16_units(api, ann):
    html = ' 🍎<blockquote expandable><b>by</b> <tg-time unix="99" format="r">noon</tg-time></blockquote>'
    sent = await api.send_message(ann.id, html)
    found = [(entity.type, entity.offset, entity.length) for entity in sent.entities]
    assert found == [("expandable_blockquote", 2, 7), ("bold", 2, 2), ("date_time", 5, 4)]


@pytest.mark.parametrize(
    ("html", "markup", "blame"),
    [
        ("A&B", None, "unescaped &"),
        ("a&nbsp;b", None, "does not know"),
        ("<code><b>x</b></code>", None, "cannot be nested"),
        ('<a href="http://localhost/">x</a>', None, "drops a link"),
        pytest.param("<b>x</b> " * 101, None, "after 100 entities", id="many"),
        ("x", keyboard(url="https://t.me/nottingham_bot?start=a.b"), "start payload"),
        ("x", keyboard(url="https://t.me/nottingham_bot?start=" + "a" * 65), "start payload"),
        ("x", keyboard(url="https://t.me/nottingham_bot?startapp=ROOM"), "Main Mini App"),
        ("x", keyboard(callback_data="1", disabled={}), "one action"),
        ("x", {"inline_keyboard": [[{"text": "a", "callback_data": "a"}] * 9]}, "8 buttons in a row"),
    ],
)
async def test_what_telegram_would_mangle_is_sent_but_blamed(telegram, api, ann, html, markup, blame):
    await api.send_message(ann.id, html, reply_markup=markup)
    assert blame in telegram.violations.pop()


@pytest.mark.parametrize(
    ("html", "autolinks"),
    [
        ("<b>@channel</b> pays /stop at evil.com #win", ["@channel", "/stop", "evil.com", "#win"]),
        ('<code>@channel</code> <a href="tg://user?id=1">/stop</a>', []),
        ("@\u2060channel /\u2060stop 3/5 #1 and/or", []),
    ],
)
async def test_it_records_what_telegram_would_make_tappable(api, ann, html, autolinks):
    await api.send_message(ann.id, html)
    assert ann.dm.last.autolinks == autolinks


@pytest.mark.parametrize(
    ("markup", "description"),
    [
        (keyboard(callback_data="я" * 33), "BUTTON_DATA_INVALID"),
        (keyboard(), "Text buttons are unallowed"),
        (keyboard(callback_data="1", style="green"), "Invalid button style"),
        (keyboard(callback_data="1", colour="red"), 'unknown field "colour"'),
        (keyboard(url="http://localhost:8080/r/A"), "Wrong HTTP URL"),
        (keyboard(web_app={"url": "http://game.example/"}), "Only HTTPS links are allowed"),
        (keyboard(copy_text={"text": "x" * 257}), "BUTTON_COPY_TEXT_INVALID"),
        ({"inline_keyboard": [[{"text": "a", "callback_data": "a"}]] * 101}, "reply markup is too long"),
    ],
)
async def test_bad_keyboards_are_refused(api, ann, refused, markup, description):
    await refused(api.send_message(ann.id, "x", reply_markup=markup), description)


async def test_a_web_app_button_works_only_in_private(telegram, api, ann, refused):
    markup = keyboard(web_app={"url": "https://game.example/"})
    await api.send_message(ann.id, "x", reply_markup=markup)
    assert (await ann.press("Go")).url == "https://game.example/"
    group = telegram.group("Friends", ann)
    await refused(api.send_message(group.id, "x", reply_markup=markup), "BUTTON_TYPE_INVALID")


async def test_only_a_photo_has_a_caption_to_edit(api, ann, refused):
    async def edit(message, caption):
        await api.edit_message_caption(chat_id=ann.id, message_id=message.message_id, caption=caption)

    text, photo = await api.send_message(ann.id, "Hello"), await api.send_photo(ann.id, PNG, caption="Old")
    await edit(photo, "<b>New</b>")
    assert (ann.dm.last.text, ann.dm.last.photo, ann.dm.last.edits) == ("New", PNG.data, 1)
    await refused(edit(photo, "x" * 1025), "caption is too long")
    await refused(edit(text, "New"), "no caption")


async def test_a_photo_has_a_short_caption_and_no_text_to_edit(api, ann, refused):
    sent = await api.send_photo(ann.id, PNG, caption="x" * 1024)
    assert ann.dm.last.photo == PNG.data
    await refused(api.send_photo(ann.id, PNG, caption="x" * 1025), "caption is too long")
    await refused(api.send_photo(ann.id, BufferedInputFile(b"<svg/>", "a.svg")), "IMAGE_PROCESS_FAILED")
    await refused(sent.edit_text("y"), "no text in the message")


async def test_a_tap_is_answered_briefly_and_once(api, ann, refused):
    await api.send_message(ann.id, "x", reply_markup=keyboard(callback_data="я" * 32))
    tap = ann.tap(ann.dm.button("Go"))
    await refused(api.answer_callback_query(tap.id, "x" * 201), "MESSAGE_TOO_LONG")
    await refused(api.answer_callback_query(tap.id, url="https://game.example/"), "URL_INVALID")
    await api.answer_callback_query(tap.id, "x" * 200)
    await refused(api.answer_callback_query(tap.id), "query is too old")
    assert tap.answer.text == "x" * 200


async def test_a_late_answer_is_refused_without_blame(telegram, api, ann):
    await api.send_message(ann.id, "x", reply_markup=keyboard(callback_data="1"))
    tap = ann.tap(ann.dm.button("Go"))
    telegram.skip(16)
    with pytest.raises(TelegramBadRequest, match="query is too old"):
        await api.answer_callback_query(tap.id)


async def test_a_prepared_message_is_checked_like_any_other(telegram, api, ann, refused):
    broken = api.save_prepared_inline_message(ann.id, article(text="<x>"), allow_user_chats=True)
    await refused(broken, "Unsupported start tag")
    await refused(api.save_prepared_inline_message(ann.id, article()), "at least one chat type")
    prepared = await api.save_prepared_inline_message(ann.id, article(), allow_group_chats=True)
    assert telegram.prepared[prepared.id]["user_id"] == ann.id


async def test_the_profile_is_kept_by_language_and_scope(telegram, api, refused):
    scope = {"type": "all_group_chats"}
    await api.set_my_commands([{"command": "new", "description": "Игра"}], scope, "ru")
    assert list(telegram.commands) == [("all_group_chats", "ru")]
    await api.set_my_description("Long", "en")
    await api.set_my_short_description("Short")
    assert (telegram.descriptions, telegram.short_descriptions) == ({"en": "Long"}, {"": "Short"})
    telegram.has_main_web_app = True
    assert (await api.get_me()).has_main_web_app

    await refused(api.set_my_commands([{"command": "New", "description": "x"}]), "BOT_COMMAND_INVALID")
    await refused(api.set_my_description("x" * 513), "BOT_DESC_INVALID")
    await refused(api.set_my_short_description("x" * 121), "BOT_SHARETEXT_INVALID")
    menu = {"type": "web_app", "text": "Play", "web_app": {"url": "http://game.example/"}}
    await refused(api.set_chat_menu_button(menu_button=menu), "Only HTTPS")
