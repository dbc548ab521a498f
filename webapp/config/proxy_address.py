"""Parses the address of a proxy, in the forms in which people write it. No message quotes the address."""

import re
from urllib.parse import quote, unquote

from yarl import URL

_PROXY = re.compile(
    r"(?P<scheme>http|socks5h?|socks)://(?:(?P<user>[^:]*)(?::(?P<password>.*))?@)?"
    r"(?P<host>[\w-]+(?:\.[\w-]+)*|\[[\da-f:]+\])(?::(?P<port>\d{1,5}))?/?",
    re.ASCII | re.IGNORECASE,
)
_TELEGRAMS_LINK = re.compile(r"(?:tg://|(?:https?://)?t\.me/)(proxy|socks)\?(.*)")
_USUAL_PORTS = {"http": 80, "socks5": 1080}
_ADVICE = "write http://HOST:PORT or socks5://HOST:PORT, with USER:PASSWORD@ before the host if it needs them"


def read_proxy_address(written: str) -> str:
    """Returns the address with its port and with its password escaped. The proxy always resolves names."""
    if link := _TELEGRAMS_LINK.fullmatch(written):
        written = _from_telegrams_link(*link.groups())
    if (found := _PROXY.fullmatch(written)) is None:
        raise ValueError(_ADVICE)
    scheme = "http" if found["scheme"].lower() == "http" else "socks5"
    port = int(found["port"] or _USUAL_PORTS[scheme])
    user, password = (quote(unquote(found[part] or ""), safe="") for part in ("user", "password"))
    if not 0 < port < 65536:
        raise ValueError(_ADVICE)
    if not unquote(user + password).isascii():
        raise ValueError("the user and password may hold only Latin letters, digits and punctuation")
    return f"{scheme}://{f'{user}:{password}@' if user else ''}{found['host']}:{port}"


def _from_telegrams_link(kind: str, query: str) -> str:
    if kind == "proxy":
        raise ValueError("this is an MTProto proxy, which cannot carry a bot. Use an http or socks5 one")
    fields = URL(f"?{query}").query
    user, password = (quote(fields.get(name, ""), safe="") for name in ("user", "pass"))
    return f"socks5://{user}:{password}@{fields.get('server', '')}:{fields.get('port', '')}"
