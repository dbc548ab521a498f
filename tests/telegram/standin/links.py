"""Which addresses Telegram accepts, and where links to the bot lead."""

import ipaddress
import re
from urllib.parse import parse_qsl, urlsplit

from .errors import Violation

PAYLOAD = re.compile(r"[A-Za-z0-9_-]{0,64}")
HOST = re.compile(r"([\w-]+\.)+[\w-]+")


def is_valid(url):
    """A host needs a dot, so `localhost` is refused."""
    try:
        parts = urlsplit(url)
        if parts.scheme == "tg":
            return bool(parts.netloc)
        return (
            parts.scheme in ("http", "https")
            and parts.port != 0
            and bool(HOST.fullmatch(parts.hostname or ""))
        )
    except ValueError:
        return False


def is_loopback(url):
    try:
        return ipaddress.ip_address(urlsplit(url).hostname).is_loopback
    except ValueError:
        return False


def deep_link(url, username):
    """The parameters of a t.me link to the bot; None for any other address."""
    parts = urlsplit(url)
    if parts.hostname in ("t.me", "telegram.me") and parts.path.strip("/").lower() == username.lower():
        return dict(parse_qsl(parts.query, keep_blank_values=True))
    return None


def check_deep_link(url, telegram):
    """Telegram delivers such links, but they do nothing when pressed."""
    parameters = deep_link(url, telegram.username) or {}
    for key in ("start", "startapp", "startgroup"):
        if not PAYLOAD.fullmatch(parameters.get(key, "")):
            telegram.blame(f"the {key} payload is not up to 64 of A-Za-z0-9_-: {url}")
    if "startapp" in parameters and not telegram.has_main_web_app:
        telegram.blame(f"a startapp link needs a Main Mini App: {url}")


def check_web_app(url, where):
    if not url.startswith("https://"):
        raise Violation(f"{where} Web App URL '{url}' is invalid: Only HTTPS links are allowed")
    if not is_valid(url):
        raise Violation(f"{where} Web App URL '{url}' is invalid: Wrong HTTP URL")
