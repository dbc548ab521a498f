"""Sending, editing and deleting."""

from .. import keyboards, links, markup
from ..errors import Refusal, Violation
from ..world.messages import Message

MAX_TEXT, MAX_CAPTION, MAX_PHOTO_BYTES = 4096, 1024, 10 * 2**20
IMAGES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF")
NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same "
    "as a current content and reply markup of the message"
)


def send_message(telegram, args):
    return _send(telegram, args, _text(telegram, args, "message is too long"), html=args["text"])


def send_photo(telegram, args):
    photo, html = args["photo"], args.get("caption", "")
    if isinstance(photo, bytes):
        if not photo.startswith(IMAGES) or len(photo) > MAX_PHOTO_BYTES:
            raise Violation("IMAGE_PROCESS_FAILED")
    elif not (photo.startswith("photo-") or links.is_valid(photo)):
        raise Violation("wrong file identifier/HTTP URL specified")
    return _send(telegram, args, _caption(telegram, args), html=html, photo=photo)


def send_chat_action(telegram, args):
    telegram.reach(args["chat_id"])
    return True


def edit_message_text(telegram, args):
    content = _text(telegram, args, "MESSAGE_TOO_LONG")
    message = _editable(telegram, args)
    if message.photo:
        raise Violation("there is no text in the message to edit")
    return _edit(telegram, args, message, content, args["text"])


def edit_message_caption(telegram, args):
    content = _caption(telegram, args)
    message = _editable(telegram, args)
    if not message.photo:
        raise Violation("there is no caption in the message to edit")
    return _edit(telegram, args, message, content, args.get("caption", ""))


def edit_message_reply_markup(telegram, args):
    message = _editable(telegram, args)
    return _edit(telegram, args, message, message.content, message.html)


def delete_message(telegram, args):
    chat = telegram.reach(args["chat_id"])
    message = chat.existing(args["message_id"], "message to delete not found")
    if not (message.from_bot or chat.private or chat.bot_is_admin):
        raise Refusal("message can't be deleted")
    chat.remove(message)
    return True


def _text(telegram, args, too_long):
    content = markup.read(args.get("text", ""), args.get("parse_mode"), telegram)
    if not content.plain:
        raise Violation("message text is empty")
    if markup.units(content.plain) > MAX_TEXT:
        raise Violation(too_long)
    return content


def _caption(telegram, args):
    content = markup.read(args.get("caption", ""), args.get("parse_mode"), telegram)
    if markup.units(content.plain) > MAX_CAPTION:
        raise Violation("message caption is too long")
    return content


def _send(telegram, args, content, **details):
    chat = telegram.reach(args["chat_id"])
    keyboard = keyboards.read(args.get("reply_markup"), telegram, private=chat.private)
    topic = args.get("message_thread_id")
    if topic and topic not in chat.topics:
        was_a_topic = topic in chat.by_id and "forum_topic_created" in chat.by_id[topic].extra
        raise (Refusal if was_a_topic else Violation)("message thread not found")
    if topic and chat.topics[topic].closed:
        raise Refusal("TOPIC_CLOSED")
    if (kind := "photos" if "photo" in details else "text messages") in chat.forbidden:
        raise Refusal(f"not enough rights to send {kind} to the chat")
    parent = _parent(chat, args)
    telegram.limits.spend(chat)
    silent = args.get("disable_notification", False)
    topic = parent.topic if parent else topic
    chat.counts.messages += 1
    message = Message(chat, telegram.me, content, topic, keyboard, reply_to=parent, silent=silent, **details)
    return chat.add(message).wire()


def _parent(chat, args):
    if not (reply := args.get("reply_parameters")):
        return None
    try:
        return chat.existing(reply.get("message_id"), "message to be replied not found")
    except Refusal:
        if reply.get("allow_sending_without_reply"):
            return None
        raise


def _editable(telegram, args):
    if "chat_id" not in args or "message_id" not in args:
        raise Violation("message identifier is not specified")
    message = telegram.reach(args["chat_id"]).existing(args["message_id"], "message to edit not found")
    if not message.from_bot:
        raise Violation("message can't be edited")
    return message


def _edit(telegram, args, message, content, html):
    chat = message.chat
    keyboard = keyboards.read(args.get("reply_markup"), telegram, private=chat.private)
    telegram.limits.spend(chat)
    if (content, keyboard) == (message.content, message.keyboard):
        raise Refusal(NOT_MODIFIED)
    message.content, message.keyboard, message.html = content, keyboard, html
    message.edits += 1
    chat.counts.edits += 1
    chat.record("edited", message)
    return message.wire()
