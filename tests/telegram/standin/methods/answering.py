"""Answers to taps, and messages prepared for sharing."""

import time

from .. import keyboards, links, markup
from ..errors import Refusal, Violation
from ..world.queries import TOO_OLD, Answer
from .sending import _text

MAX_ALERT, MAX_RESULT_ID_BYTES = 200, 64


def answer_callback_query(telegram, args):
    answer = Answer(args.get("text", ""), args.get("show_alert", False), args.get("url"))
    if markup.units(answer.text) > MAX_ALERT:
        raise Violation("MESSAGE_TOO_LONG")
    if answer.url:
        if not {"start", "startapp"} & set(links.deep_link(answer.url, telegram.username) or ()):
            raise Violation("URL_INVALID")
        links.check_deep_link(answer.url, telegram)
    if args["callback_query_id"] not in telegram.queries:
        raise Violation(TOO_OLD)
    telegram.queries[args["callback_query_id"]].settle(answer)
    return True


def save_prepared_inline_message(telegram, args):
    if args["user_id"] not in telegram.people:
        raise Refusal("user not found")
    if not any(allowed for key, allowed in args.items() if key.startswith("allow_")):
        raise Violation("at least one chat type must be allowed")
    _check_result(telegram, args["result"])
    prepared_id = str(next(telegram.ids))
    telegram.prepared[prepared_id] = args
    return {"id": prepared_id, "expiration_date": int(time.time()) + 24 * 3600}


def _check_result(telegram, result):
    if not 0 < len(result["id"].encode()) <= MAX_RESULT_ID_BYTES:
        raise Violation("RESULT_ID_INVALID")
    keyboards.read(result.get("reply_markup"), telegram, private=False)
    content = result.get("input_message_content", {})
    if "message_text" in content:
        _text(telegram, content | {"text": content["message_text"]}, "MESSAGE_TOO_LONG")
