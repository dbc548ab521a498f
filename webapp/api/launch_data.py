"""Verifies the Mini App's launch data, which Telegram signs with the bot's token.

aiogram's own check ignores the age, refuses a signed blank field, and takes seconds to import.
"""

import hmac
from urllib.parse import parse_qsl

import msgspec

from webapp.http.errors import Unauthorized

SECONDS_VALID = 24 * 60 * 60


class TelegramUser(msgspec.Struct):
    id: int
    first_name: str = ""
    last_name: str = ""
    language_code: str | None = None

    @property
    def full_name(self) -> str:
        return f"{self.first_name} {self.last_name}"


def read_launch_data(init_data: str, bot_token: str, now: float) -> TelegramUser:
    pairs = parse_qsl(init_data, keep_blank_values=True)
    signed = "\n".join(f"{name}={value}" for name, value in sorted(pairs) if name != "hash")
    secret = hmac.digest(b"WebAppData", bot_token.encode(), "sha256")
    expected = hmac.digest(secret, signed.encode(), "sha256").hex()
    fields = dict(pairs)
    if not hmac.compare_digest(expected.encode(), fields.get("hash", "").encode()):
        raise Unauthorized("launch_forged")
    try:
        signed_at, user = int(fields["auth_date"]), msgspec.json.decode(fields["user"], type=TelegramUser)
    except (KeyError, ValueError, msgspec.DecodeError):
        raise Unauthorized("launch_forged") from None
    if now - signed_at > SECONDS_VALID:
        raise Unauthorized("launch_stale")
    return user
