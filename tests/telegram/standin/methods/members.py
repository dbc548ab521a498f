"""Who is in a group."""

from ..errors import Refusal, Violation
from ..world.groups import ADMINS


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


def get_chat(telegram, args):
    gifts = (
        "unlimited_gifts",
        "limited_gifts",
        "unique_gifts",
        "premium_subscription",
        "gifts_from_channels",
    )
    details = {
        "accent_color_id": 0,
        "max_reaction_count": 11,
        "accepted_gift_types": dict.fromkeys(gifts, False),
    }
    return telegram.reach(args["chat_id"]).wire() | details
