"""Finds settings whose values are placeholders or examples, copied from the manual or from a message."""

import re
from collections.abc import Iterator, Mapping

from webapp.config.env_file import Mistake

_PLACEHOLDER = re.compile(
    r"…|^\.\.\.|\.\.\.$|^<[^<>]*>$|openssl rand|^a-long-random-string$|^123456:ABC$"
    r"|USER:PASSWORD@|[@/:]HOST(:PORT)?(/|$)|^sqlite:///PATH$"
)
_EXAMPLE = re.compile(r"\bexample\.org\b|-1001234567890\b")
"""These are well-formed and open nothing to strangers, so they may stand in a trial run."""
_ADVICE = {
    "BOT_TOKEN": "Paste the whole token from @BotFather.",
    "TELEGRAM_PROXY": "Write your own proxy's address.",
    "TURN_SECRET": "Run `openssl rand -hex 32`, and give its output to both this setting and coturn.",
    "DATABASE_URL": "Write your own file's path, or your own user, password, host and database.",
    "ALLOWED_GROUPS": "Write your own group's id, which the bot says when it is added to the group.",
}


def placeholders(values: Mapping[str, str]) -> Iterator[Mistake]:
    for name, value in values.items():
        advice = _ADVICE.get(name, "Write your own value.")
        if _PLACEHOLDER.search(value.strip()):
            yield Mistake(f"{name}: this is a placeholder, copied as it stands. {advice}", fatal=True)
        elif _EXAMPLE.search(value):
            yield Mistake(f"{name}: this is the manual's example. {advice}", fatal=False)
