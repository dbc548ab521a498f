"""Who may use each route and each kind of socket message. A new one fails here until it has a row."""

import pytest
from aiohttp import hdrs

from core.storage.telegram.groups import Group, GroupStore
from tests.support.table import Table
from tests.telegram.standin.fixtures import telegram  # noqa: F401
from tests.webapp.pages.sockets import PageSocket
from webapp.http.services import SERVICES
from webapp.pages.room.viewer import COMPONENTS

VISITORS = ("nobody", "forger", "stranger", "removed", "spectator", "player", "host")
ANYONE = (200,) * 7
SIGNED_IN = (401, 401, 200, 200, 200, 200, 200)
MEMBERS = (401, 401, 403, 403, 200, 200, 200)

# A route, its body, and its answer to each visitor. Those that change who is who come last.
ROUTES = (
    ("GET /", None, ANYONE),
    ("GET /healthz", None, ANYONE),
    ("GET /readyz", None, ANYONE),
    ("GET /open", None, ANYONE),
    ("GET /rules", None, ANYONE),
    ("GET /rules/{game}", None, ANYONE),
    ("GET /static/{digest}/{folder}/{names}", None, ANYONE),
    ("GET /stats", None, ANYONE),
    ("GET /telegram", None, (302,) * 7),
    ("GET /telegram/group", None, (302,) * 7),
    ("POST /api/guests", {"name": "Gil"}, ANYONE),
    # For whoever has the code or the secret in the address
    ("GET /r/{code}", None, ANYONE),
    ("GET /obs/{secret}", None, ANYONE),
    ("GET /stats/{scope}", None, ANYONE),
    ("GET /recap/{secret}", None, ANYONE),
    ("GET /recap/{secret}/scores.png", None, ANYONE),
    ("GET /api/recap/{secret}", None, ANYONE),
    # A token is no substitute for these routes' own secrets
    ("POST /api/telegram", {"init_data": "hash=0"}, (401,) * 7),
    ("POST /api/handover", {"secret": "made-up"}, (401,) * 7),
    ("POST /telegram/updates", {"update_id": 1}, (403,) * 7),
    ("GET /api/me", None, SIGNED_IN),
    ("PATCH /api/me", {"language": "ru"}, SIGNED_IN),
    ("GET /api/stats", None, SIGNED_IN),
    ("GET /api/daily", None, SIGNED_IN),
    ("GET /stats/own", None, SIGNED_IN),
    ("GET /stats/own/games", None, SIGNED_IN),
    ("GET /api/games", None, SIGNED_IN),
    ("GET /api/achievements", None, SIGNED_IN),
    ("POST /api/games/{id}/publish", None, (401, 401, 403, 403, 403, 403, 200)),
    ("GET /tables", None, SIGNED_IN),
    ("GET /api/rooms", None, SIGNED_IN),
    ("POST /api/rooms", {"game": "sheriff"}, SIGNED_IN),
    ("GET /api/rooms/{code}", None, MEMBERS),
    ("GET /api/rooms/{code}/events", None, MEMBERS),
    ("GET /api/rooms/{code}/invite", None, MEMBERS),
    ("POST /api/rooms/{code}/handover", None, MEMBERS),
    ("GET /r/{code}/pass", None, MEMBERS),
    ("GET /r/{code}/profile", None, MEMBERS),
    # Of these, only the player came by Telegram
    ("POST /api/rooms/{code}/share", None, (401, 401, 403, 403, 403, 200, 403)),
    ("POST /api/rooms/{code}/moves", {"key": "1.r.reopen.0"}, (401, 401, 403, 403, 409, 409, 200)),
    ("POST /api/rooms/{code}/join", {}, (401, 401, 200, 403, 200, 200, 200)),
    ("DELETE /api/me", None, SIGNED_IN),
)

# What signing in is refused with, for each visitor.
FOR_MEMBERS = ("bad_token", "bad_token", "not_joined", "removed", None, None, None)
SOCKETS = {
    "GET /api/rooms/{code}/live": FOR_MEMBERS,
    "GET /r/{code}/live": FOR_MEMBERS,
    "GET /obs/{secret}/live": (None,) * 7,
}

# A message, and what it brings the OBS view, a spectator, a player and the host: a frame's key, or an error.
SIGNAL = {"kind": "signal", "to": "nobody", "attempt": 1, "step": "offer", "body": "v=0"}
HIDE_THE_CODE = {"kind": "move", "key": "1.r.configure.hide_code.0", "values": {"value": [True]}, "since": 0}
MESSAGES = (
    ({"kind": "look", "visible": True}, ("left",) * 4),
    ({"kind": "recall"}, (None, "earlier", "earlier", "earlier")),
    ({"kind": "preview", "key": "1.r.pause.0", "values": {}}, (None, None, None, "preview")),
    ({"kind": "sheets"}, ("sheets",) * 4),
    ({"kind": "find", "name": "a"}, (None,) * 4),
    (SIGNAL, ("call_not_joined",) * 4),
    ({"kind": "call"}, ("joined", "call_for_players", "joined", "joined")),
    (SIGNAL, (None, "call_not_joined", None, None)),
    ({"kind": "hang_up"}, (None,) * 4),
    (HIDE_THE_CODE, ("bad_token", "stale", "stale", "played")),
    ({"key": "1.r.pause.0"}, ("bad_token", "stale", "stale", "played")),
)


@pytest.fixture
async def http(telegram, serve):  # noqa: F811
    bot = {"bot_token": telegram.token, "telegram_api_url": telegram.url}
    return await serve(**bot, public_url="https://play.example.org", webhook=True)


@pytest.fixture
async def table(http, clock, telegram):  # noqa: F811
    services = http.app[SERVICES]
    table = Table(services.rooms, services.people, clock)
    table.ids["Bo"] = (await services.people.from_telegram(telegram.person("Bo").id, "Bo", "en")).id
    await table.start(laps=1)
    await table.join("Di", play=False)
    await table.join("Ed", play=False)
    await table.do("Ann", "remove", member=[await table.number("Ed")])
    await table.do("Ann", "new_stream")
    return table


@pytest.fixture
async def tokens(table):
    people = [await table.person(name) for name in ("Flo", "Ed", "Di", "Bo", "Ann")]
    return ["", "made-up", *[await table.people.issue_token(person.id) for person in people]]


async def test_every_route_and_every_kind_of_message_has_a_row(http):
    routes = (route for route in http.app.router.routes() if route.method != hdrs.METH_HEAD)
    registered = {f"{route.method} {route.resource.canonical}" for route in routes}
    assert registered == {route for route, *_ in ROUTES} | set(SOCKETS)
    kinds = {kind for component in http.app[COMPONENTS] for kind in component.kinds}
    assert kinds | {None} == {message.get("kind") for message, _ in MESSAGES}


async def test_who_may_use_each_route(http, table, tokens):
    await table.finish()
    screen, group = await table.screen("Ann"), Group(chat=-1, title="Friends", language="en")
    await GroupStore(http.app[SERVICES].database).update(group)
    parts = {"code": table.code, "game": "sheriff", "scope": group.scope}
    parts |= {"digest": "0", "folder": "css", "names": "base.css"}
    games = await http.get("/api/games", headers={hdrs.AUTHORIZATION: f"Bearer {tokens[-1]}"})
    parts["id"] = (await games.json())["games"][0]["id"]

    async def status(route, body, token):
        method, path = route.split()
        secret = screen.stream if path.startswith("/obs") else screen.outcome.recap.rpartition("/")[2]
        headers = {hdrs.AUTHORIZATION: f"Bearer {token}"} if token else {}
        address = path.format(**parts, secret=secret)
        async with http.request(method, address, json=body, headers=headers, allow_redirects=False) as answer:
            return answer.status

    for route, body, expected in ROUTES:
        answers = {
            visitor: await status(route, body, token) for visitor, token in zip(VISITORS, tokens, strict=True)
        }
        assert answers == dict(zip(VISITORS, expected, strict=True)), route


async def test_who_may_open_each_socket(http, table, tokens):
    for route, expected in SOCKETS.items():
        path = route.split()[1].format(code=table.code, secret=(await table.room()).stream)
        pages = [await PageSocket.open(http, path, token=token) for token in tokens]
        assert tuple(page.first.get("error") for page in pages) == expected, route


async def test_who_may_send_each_kind_of_message(http, table, tokens):
    pages = [await PageSocket.open(http, f"/obs/{(await table.room()).stream}/live", token=tokens[-1])]
    pages += [await PageSocket.open(http, f"/r/{table.code}/live", token=token) for token in tokens[-3:]]

    async def answer(page, message):
        await page.socket.send_json(message)
        # Twice, since a move's frame is sent by a task of its own, which the next message can overtake.
        await page.socket.send_json({"kind": "nonsense"})
        frames = [await page.frame()]
        while frames[-1].get("error") != "bad_request":
            frames.append(await page.frame())
        frames += await page.catch_up()
        said = {frame.get("error", key) for frame in frames for key in frame}
        return next((each for each in answers if each in said), None)

    # The last first, since the frame of a move can hold `left` as well.
    answers = [each for _, expected in MESSAGES for each in expected if each][::-1]
    for message, expected in MESSAGES:
        assert tuple([await answer(page, message) for page in pages]) == expected, message
