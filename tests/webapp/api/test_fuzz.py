"""Nonsense through the real API: never a 500, and a refusal changes nothing."""

import asyncio
import json
import re
from random import Random

import pytest

from core.games import GAMES
from tests.support.api import Player, random_move, seated
from webapp.http.server_log import RequestFaults
from webapp.http.services import SERVICES

NUMBERS = (0, 1, -1, 2, 1.0, 0.5, 2**31, 2**63, -(2**64), 10**400, float("nan"), float("inf"))
TEXTS = (
    "",
    " ",
    "0",
    "apples",
    "\0",
    "\ud800",
    "\u202e",
    "{ $x }",
    "</b>",
    "%s",
    "٣",
    "Я" * 301,
    "..",
    "1.r",
)
ODDITIES = (None, True, False, [], {}, *NUMBERS, *TEXTS)


def junk(rng, depth=2):
    luck = rng.random() if depth else 1
    if luck < 0.35:
        return [junk(rng, depth - 1) for _ in range(rng.choice((1, 1, 2, 9)))]
    return {rng.choice(TEXTS): junk(rng, depth - 1)} if luck < 0.45 else rng.choice(ODDITIES)


def forms_in(screen):
    """Leaves out the forms that, played by chance, would mute a player or let time change the room."""
    forms = (
        form for form in screen["choices"] + screen["extras"] if form["about"].get("option") != "seconds"
    )
    return [form for form in forms if form["fields"] and form["verb"] not in ("mute", "remove")]


def spoiled(screens, mine, rng):
    """A move that is wrong in one way, which gets further than one that is wrong in all."""
    forms = forms_in(mine)
    form = rng.choice([form for form in forms if form["game"]] * 5 + forms)
    key, values = form["key"], dict(form.get("suggestions", [{}])[0])
    match rng.randrange(8):
        case 0:
            key = rng.choice([key + rng.choice(TEXTS[1:]), key[: rng.randrange(len(key))], junk(rng)])
        case 1:
            key = rng.choice(forms_in(rng.choice(screens)))["key"]
        case 2:
            values = rng.choice([junk(rng), values | {rng.choice(TEXTS): 1}])
        case _:
            values[rng.choice(form["fields"])["name"]] = junk(rng)
    return {"key": key, "values": values}


@pytest.mark.parametrize("game", GAMES)
async def test_a_spoiled_move_is_played_or_refused_without_a_trace(serve, game, caplog):
    http, rng = await serve(rate_limits="off"), Random(game)
    players = await seated(http, game=game, seconds=0)
    rooms, code = http.app[SERVICES].rooms, players[0].code
    await players[0].do("start")
    statuses = set()
    for _ in range(30):
        screens = [await player.screen() for player in players]
        for _ in range(8):
            seat, before = rng.randrange(len(players)), await rooms.get(code)
            move = spoiled(screens, screens[seat], rng)
            status, body = await players[seat].call("POST", f"/api/rooms/{code}/moves", data=json.dumps(move))
            statuses.add(status)
            if status != 200:
                assert set(body) == {"error", "message"}, move
                assert await rooms.get(code) == before, move
                assert await rooms.journal.snapshot(code, newer_than=before.version) is None, move
        for player in rng.sample(players, len(players)):
            if move := random_move(await player.screen(), rng):
                assert (await player.move(*move))[0] == 200
                break
    assert statuses == {200, 400, 409, 422}
    assert not caplog.records


@pytest.mark.on_both_databases
async def test_no_address_or_header_gives_a_500(serve, caplog):
    http = await serve(rate_limits="off", public_url="https://play.example.org")
    token = (await Player.guest(http, "Ann")).token.encode()

    async def status(line, header, body=b""):
        reader, writer = await asyncio.open_connection(http.host, http.port)
        headers = (b"Host: here", header, b"Content-Length: %d" % len(body), b"Connection: close")
        writer.write(b"\r\n".join((line + b" HTTP/1.1", *headers, b"", body)))
        answer = await reader.read()
        writer.close()
        return int(answer.split()[1])

    signed = b"Authorization: Bearer " + token
    for route in http.app.router.routes():
        path = route.resource.canonical
        if route.method != "HEAD" and "{" in path:
            for part in ("%00", "%ff", "%ED%A0%80", "%2e%2e", "%D1%8F" * 300):
                address = re.sub(r"{\w+}", part, path)
                line = f"{route.method} {address}?lang={part}&after={part}&before={part}".encode()
                assert await status(line, signed) in (400, 404, 422), line
    for name in (b"Authorization: Bearer", b"Accept-Language:", b"X-Forwarded-For:"):
        assert await status(b"GET /api/me", name + b" \xff\xd1;,%") == 401
    for encoding in (b"gzip", b"deflate"):
        assert await status(b"POST /api/guests", b"Content-Encoding: " + encoding, b'{"name": "Bo"}') == 400
    assert not list(filter(RequestFaults().filter, caplog.records))
