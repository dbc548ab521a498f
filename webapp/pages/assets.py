"""Serves the static files, compressed, at addresses that hold their hash so that browsers can keep them.

One hash covers all the files, so that scripts can import each other by relative paths. Files are served
without their comment lines, and a stylesheet with its `@import` lines replaced by the files that they name.
The files in `webapp/games/NAME/` are served under `games/NAME/`, except that `styles.css` becomes
`css/NAME.css`, so that it can share an address with the other stylesheets.
"""

import gzip
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path

from aiohttp import hdrs, web

from webapp.pages import scripts

WEBAPP_FOLDER = Path(__file__).parent.parent
STATIC_FOLDER = WEBAPP_FOLDER / "static"
GAMES_FOLDER = WEBAPP_FOLDER / "games"
CONTENT_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
MOST_JOINED = 5

_CSS_IMPORT = re.compile(r'^@import "(.+)";\s', re.MULTILINE)
_COMMENT_LINES = re.compile(r"^ *(//.*|/\*([^*]|\*(?!/))*\*/|<!--.*-->)\n", re.MULTILINE)

routes = web.RouteTableDef()


@cache
def files() -> dict[str, bytes]:
    """The content of each static file, by the name under which it is served."""
    paths = {f"css/{path.parent.name}.css": path for path in GAMES_FOLDER.glob("*/styles.css")}
    for root, patterns in (
        (STATIC_FOLDER, ("art/*.svg", "css/*.css", "js/**/*.js")),
        (WEBAPP_FOLDER, ("games/*/*.svg", "games/*/*.js")),
    ):
        paths |= {path.relative_to(root).as_posix(): path for each in patterns for path in root.glob(each)}
    texts = {name: _read(path) for name, path in sorted(paths.items())}
    modules = {name: texts.pop(name) for name in list(texts) if name.endswith(".js")}
    return {name: text.encode() for name, text in (texts | scripts.joined(modules)).items()}


def _read(path: Path) -> str:
    text = _COMMENT_LINES.sub("", path.read_text(encoding="utf-8"))
    return _CSS_IMPORT.sub(lambda line: _read(path.parent / line[1]), text)


def game_files(game: str) -> list[str]:
    """The names of the portraits, and of a game's sprite, stylesheet and script, of which it may lack any."""
    names = "art/portraits.svg", f"games/{game}/sprite.svg", f"css/{game}.css", f"games/{game}/script.js"
    return [name for name in names if name in files()]


def sprites(game: str) -> str:
    """The SVG of every symbol that a picture of this game may use."""
    return "".join(files()[name].decode() for name in game_files(game) if name.endswith(".svg"))


def imported_by(entries: Iterable[str]) -> list[str]:
    """Every module that these scripts import, directly or not, so that a page can request all at once."""
    found = list(entries)
    count = len(found)
    for script in found:
        for module, _ in scripts.imports(script, files()[script].decode()):
            if module not in found:
                found.append(module)
    return found[count:]


@cache
def _digest() -> str:
    return sha256(b"".join(name.encode() + body for name, body in files().items())).hexdigest()[:10]


def static(*names: str) -> str:
    """Returns a file's address. Several stylesheets can share one, which saves requests on a slow network."""
    for name in names:
        if name not in files():
            raise LookupError(f"no static file {name}")
    folder = Path(names[0]).parent.as_posix()
    return f"/static/{_digest()}/{folder}/{'+'.join(name.removeprefix(f'{folder}/') for name in names)}"


def compressed(request: web.Request, body: bytes, content_type: str, headers: dict[str, str]) -> web.Response:
    """Builds a response, gzipped if the client accepts that."""
    headers = {**headers, "X-Content-Type-Options": "nosniff", hdrs.VARY: hdrs.ACCEPT_ENCODING}
    if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
        body, headers[hdrs.CONTENT_ENCODING] = _gzipped(body), "gzip"
    return web.Response(body=body, content_type=content_type, charset="utf-8", headers=headers)


@lru_cache(maxsize=256)
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, mtime=0)


@routes.get("/static/{digest}/{folder:.+}/{names}")
async def static_file(request: web.Request) -> web.Response:
    names = [f"{request.match_info['folder']}/{name}" for name in request.match_info["names"].split("+")]
    if len(names) > MOST_JOINED or not all(name in files() for name in names):
        raise web.HTTPNotFound
    # A page opened before an upgrade still gets its files, but they must not be kept under the old hash.
    current = request.match_info["digest"] == _digest()
    caching = "public, max-age=31536000, immutable" if current else "no-store"
    body = b"".join(files()[name] for name in names)
    return compressed(request, body, CONTENT_TYPES[Path(names[0]).suffix], {"Cache-Control": caching})
