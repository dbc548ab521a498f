"""The rules for inline keyboards."""

from . import links
from .errors import Violation
from .markup import units

MAX_BUTTONS, MAX_IN_ROW, MAX_DATA_BYTES, MAX_COPY = 100, 8, 64, 256
STYLES = ("success", "danger", "primary")
RENDERERS = {"text", "style", "icon_custom_emoji_id"}


def read(markup, telegram, *, private):
    """The rows of a valid inline keyboard; no rows for any other kind of markup."""
    rows = [row for row in (markup or {}).get("inline_keyboard", []) if row]
    if sum(map(len, rows)) > MAX_BUTTONS:
        raise Violation("reply markup is too long")
    for row in rows:
        if len(row) > MAX_IN_ROW:
            telegram.blame(f"Telegram shows {MAX_IN_ROW} buttons in a row, not {len(row)}")
        for button in row:
            _check(button, telegram, private)
    return rows


def _check(button, telegram, private):
    actions = sorted(button.keys() - RENDERERS)
    if not actions or button.get("callback_data") == "":
        raise Violation(
            "can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard"
        )
    if len(actions) > 1:
        telegram.blame(f"the button {button['text']!r} must have one action, not {actions}")
    if not button["text"].strip():
        telegram.blame("a button has no label")
    if button.get("style", STYLES[0]) not in STYLES:
        raise Violation("can't parse inline keyboard button: Invalid button style specified")
    if len(button.get("callback_data", "").encode()) > MAX_DATA_BYTES:
        raise Violation("BUTTON_DATA_INVALID")
    if "copy_text" in button and not 0 < units(button["copy_text"]["text"]) <= MAX_COPY:
        raise Violation("BUTTON_COPY_TEXT_INVALID")
    if "url" in button:
        if not links.is_valid(button["url"]):
            raise Violation(f"inline keyboard button URL '{button['url']}' is invalid: Wrong HTTP URL")
        links.check_deep_link(button["url"], telegram)
    if "web_app" in button:
        links.check_web_app(button["web_app"]["url"], "inline keyboard button")
        if not private:
            raise Violation("BUTTON_TYPE_INVALID")
