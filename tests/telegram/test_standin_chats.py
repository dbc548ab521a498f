"""What a correct bot can meet in chats. None of it counts as a violation."""

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError, TelegramMigrateToChat

from tests.telegram.standin import fixtures

telegram, api = fixtures.telegram, fixtures.api


@pytest.fixture
def ann(telegram):
    return telegram.person("Ann")


@pytest.fixture
def group(telegram, ann):
    group = telegram.group("Friends", ann)
    telegram.updates.drop()
    return group


async def heard(api):
    return [update.event for update in await api.get_updates()]


async def test_a_dm_needs_a_start_and_no_block(api, ann):
    with pytest.raises(TelegramBadRequest, match="chat not found"):
        await api.send_message(5, "Hi")
    with pytest.raises(TelegramForbiddenError, match="can't initiate conversation"):
        await api.send_message(ann.id, "Hi")
    ann.start()
    await api.send_message(ann.id, "Hi")
    ann.block()
    with pytest.raises(TelegramForbiddenError, match="blocked by the user"):
        await api.send_message(ann.id, "Hi")
    assert (await heard(api))[-1].new_chat_member.status == "kicked"
    ann.delete_account()
    with pytest.raises(TelegramForbiddenError, match="deactivated"):
        await api.send_message(ann.id, "Hi")


async def test_a_bot_that_was_kicked_or_left_cannot_post(api, ann, group):
    ann.kick_bot(group)
    with pytest.raises(TelegramForbiddenError, match="kicked from the group chat"):
        await api.send_message(group.id, "Hi")
    ann.add_bot(group)
    await api.leave_chat(group.id)
    with pytest.raises(TelegramForbiddenError, match="not a member"):
        await api.send_message(group.id, "Hi")
    kicked, added, service, left = await heard(api)
    assert [change.new_chat_member.status for change in (kicked, added, left)] == ["kicked", "member", "left"]
    assert service.new_chat_members[0].id == api.id


async def test_an_edit_must_change_a_message_that_exists(api, ann, group):
    sent = await api.send_message(group.id, "<b>Board</b>")
    with pytest.raises(TelegramBadRequest, match="not modified"):
        await sent.edit_text("<strong>Board</strong>\n")
    await sent.edit_reply_markup(reply_markup={"inline_keyboard": [[{"text": "Go", "callback_data": "1"}]]})
    assert (group.last.labels, group.counts.edits) == (["Go"], 1)
    ann.delete(group.last)
    with pytest.raises(TelegramBadRequest, match="message to edit not found"):
        await sent.edit_text("New")
    with pytest.raises(TelegramBadRequest, match="message to be replied not found"):
        await sent.reply("New")


async def test_deleting_for_others_needs_admin_rights(api, ann, group):
    theirs = ann.send("Hello", group)
    with pytest.raises(TelegramBadRequest, match="can't be deleted"):
        await api.delete_message(group.id, theirs.id)
    group.promote_bot()
    await api.delete_message(group.id, theirs.id)
    assert theirs.deleted


async def test_migration_is_told_by_error_and_by_service_messages(api, group):
    supergroup = group.migrate()
    with pytest.raises(TelegramMigrateToChat) as error:
        await api.send_message(group.id, "Hi")
    old, new = await heard(api)
    assert error.value.migrate_to_chat_id == old.migrate_to_chat_id == new.chat.id == supergroup.id
    assert new.migrate_from_chat_id == group.id
    assert (await api.send_message(supergroup.id, "Hi")).chat.type == "supergroup"


async def test_a_deleted_topic_takes_its_messages_along(telegram, api, ann):
    forum = telegram.group("Club", ann, forum=True)
    topic = forum.topic("Games")
    sent = await api.send_message(forum.id, "Board", message_thread_id=topic.topic_id)
    assert sent.is_topic_message
    topic.delete()
    with pytest.raises(TelegramBadRequest, match="message thread not found"):
        await sent.answer("Board")
    assert topic.messages == []


async def test_the_thread_of_a_plain_reply_is_no_topic(telegram, api, ann):
    group = telegram.group("Friends", ann, supergroup=True)
    await api.send_message(group.id, "Board")
    ann.reply(group.last, "Nice")
    reply = (await heard(api))[-1]
    with pytest.raises(TelegramBadRequest, match="message thread not found"):
        await api.send_message(group.id, "Thanks", message_thread_id=reply.message_thread_id)
    assert "thread not found" in telegram.violations.pop()


async def test_privacy_mode_hides_what_is_not_meant_for_the_bot(api, ann, group):
    for text in ("chatter", "/early", "/new@other_bot", "/new@Nottingham_Bot"):
        ann.send(text, group)
    await api.send_message(group.id, "Lobby")
    ann.send("/bare", group)
    group.other_bot_speaks()
    ann.send("/late", group)
    ann.reply(group.last, "a reply")
    assert [message.text for message in await heard(api)] == ["/new@Nottingham_Bot", "/bare", "a reply"]


async def test_an_anonymous_admin_writes_as_the_group(telegram, api, group):
    bob = telegram.person("Bob")
    bob.join(group)
    group.promote(bob, anonymous=True)
    bob.command("new", group)
    message = (await heard(api))[-1]
    assert (message.from_user.username, message.sender_chat.id) == ("GroupAnonymousBot", group.id)
    admins = await api.get_chat_administrators(group.id)
    assert [(admin.status, admin.is_anonymous) for admin in admins] == [
        ("creator", False),
        ("administrator", True),
    ]
    bob.leave(group)
    telegram.skip(1)
    assert (await heard(api))[-1].left_chat_member.id == bob.id


async def test_only_an_admin_may_count_on_looking_a_member_up(telegram, api, ann, group):
    await api.get_chat_member(group.id, ann.id)
    assert "where the bot is an admin" in telegram.violations.pop()
    group.promote_bot()
    assert (await api.get_chat_member(group.id, ann.id)).status == "creator"
