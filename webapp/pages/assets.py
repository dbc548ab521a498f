"""Static files, compressed once and cached for good under an address that holds their hash.

One hash covers them all, so that scripts can import each other by relative paths. A folder in `css/` is
served as one stylesheet, its files in the order of their names.
"""

import gzip
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path

from aiohttp import hdrs, web

FOLDER = Path(__file__).parent.parent / "static"
CONTENT_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
MOST_JOINED = 5

routes = web.RouteTableDef()


@cache
def files() -> dict[str, bytes]:
    found: dict[str, bytes] = {}
    for path in sorted(FOLDER.rglob("*")):
        if path.suffix in CONTENT_TYPES:
            name = path.relative_to(FOLDER).as_posix()
            name = f"css/{path.parent.name}.css" if path.suffix == ".css" else name
            found[name] = found.get(name, b"") + path.read_bytes()
    return found


@cache
def _digest() -> str:
    return sha256(b"".join(name.encode() + body for name, body in files().items())).hexdigest()[:10]


def static(*names: str) -> str:
    """Several stylesheets share one address, since a slow network charges for each request."""
    for name in names:
        if name not in files():
            raise LookupError(f"no static file {name}")
    folder = Path(names[0]).parent.as_posix()
    return f"/static/{_digest()}/{folder}/{'+'.join(name.removeprefix(f'{folder}/') for name in names)}"


def compressed(request: web.Request, body: bytes, content_type: str, headers: dict[str, str]) -> web.Response:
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
