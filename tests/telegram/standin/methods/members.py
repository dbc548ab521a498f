"""Who is in a group."""

from ..errors import Refusal, Violation
from ..groups import ADMINS


def get_chat_member(telegram, args):
    chat, user_id = telegram.reach(args["chat_id"]), args["user_id"]
    if chat.private and user_id == chat.id:
        return {"status": "member", "user": chat.person.wire()}
    if chat.private or (user_id not in telegram.people and user_id != telegram.bot_id):
        raise Refusal("member not found")
    if user_id != telegram.bot_id and not chat.bot_is_admin:
        telegram.blame("getChatMember is sure to work for others only where the bot is an admin")
    return chat.member(user_id)


def get_chat_administrators(telegram, args):
    chat = telegram.reach(args["chat_id"])
    if chat.private:
        raise Violation("there are no administrators in the private chat")
    return [chat.member(user_id) for user_id, status in chat.statuses.items() if status in ADMINS]


def leave_chat(telegram, args):
    chat = telegram.reach(args["chat_id"])
    if chat.private:
        raise Violation("chat member status can't be changed in private chats")
    chat.set_bot_status("left", telegram.me)
    return True
