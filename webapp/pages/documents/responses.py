"""Renders a whole page as an HTTP response, in the visitor's language and with the security headers."""

import re

from aiohttp import web

from core.engine.errors import Refusal
from core.text import Words, choose_language, words_in
from webapp.http.errors import STATUSES, words_for
from webapp.http.services import SERVICES
from webapp.pages.assets import compressed
from webapp.pages.templates import environment

_POLICY = (
    "default-src 'none'",
    "script-src 'self' https://telegram.org/js/telegram-web-app.js",
    # This is the hash of an empty string. Inside a frame, Telegram's script adds an empty <style>.
    "style-src 'self' 'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='",
    "img-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    # A room shows the rules and the recap in a frame of its own.
    "frame-src 'self'",
    "frame-ancestors 'self' https://web.telegram.org",
)
_HEADERS = {
    # Addresses hold room codes and the secrets of links.
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "private, no-cache",
}
_HOST = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")


def _policy(request: web.Request) -> str:
    """Names the site's sockets, which iOS 15 does not count as 'self'. A proxy may change the host."""
    public_url = request.app[SERVICES].addresses.public or ""
    hosts = dict.fromkeys((request.host, public_url.partition("://")[2]))
    sockets = [f"{scheme}://{host}" for host in hosts if _HOST.fullmatch(host) for scheme in ("ws", "wss")]
    return "; ".join((" ".join(("connect-src 'self'", *sockets)), *_POLICY))


def words_asked(request: web.Request) -> Words:
    """Returns the language that `?lang=` names, or else the visitor's own."""
    return words_in(choose_language(request.query.get("lang"), words_for(request).language))


def document(request: web.Request, template: str, status: int = 200, **context: object) -> web.Response:
    """Renders a template that extends `base.html`."""
    bot = request.app[SERVICES].settings.bot_token is not None
    html = environment(words_asked(request)).get_template(template).render(bot=bot, **context)
    headers = {**_HEADERS, "Content-Security-Policy": _policy(request)}
    response = compressed(request, html.encode(), "text/html", headers)
    response.set_status(status)
    return response


def error_page(request: web.Request, refusal: Refusal) -> web.Response:
    message = refusal.message(words_asked(request))
    return document(request, "missing.html", STATUSES[type(refusal)], message=message)
