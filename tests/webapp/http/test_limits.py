import asyncio
import socket
from ipaddress import ip_network

import pytest
from aiohttp import WSCloseCode, WSServerHandshakeError

from tests.support.api import Player, seated
from tests.support.waiting import until
from webapp.http.connections import CONNECTIONS, ConnectionLimits
from webapp.http.rate_limits import client_address
from webapp.http.services import SERVICES
from webapp.live.hub import SOCKET_HUB


async def sign_ins(http, count, **request):
    return [(await http.post("/api/guests", json={"name": " "}, **request)).status for _ in range(count)]


async def test_past_the_limit_on_chat_a_line_is_refused_until_time_has_passed(serve, clock):
    host, other, _ = await seated(await serve())
    answers = [await host.move(f"0.r.say.{line}", {"text": "spam"}) for line in range(31)]
    assert [status for status, _ in answers] == [200] * 30 + [429]
    await other.do("say", text="I may still speak")
    clock.skip(60)
    await host.do("say", text="And so may I")


async def test_someone_who_guesses_at_codes_is_not_told_the_right_one(serve):
    http = await serve()
    host, *_ = await seated(http)
    guesser = await Player.guest(http, "Di")
    statuses = [
        (await guesser.call("GET", f"/api/rooms/{code}"))[0] for code in ["AAAAAA"] * 31 + [host.code]
    ]
    assert statuses == [404] * 30 + [429, 429]
    assert (await guesser.call("POST", f"/api/rooms/{host.code}/join"))[0] == 429


async def test_mistyped_codes_do_not_lock_a_player_out_of_their_own_table(serve):
    host, *_ = await seated(await serve())
    for _ in range(31):
        await host.call("POST", "/api/rooms/AAAAAA/join")
    await host.do("start")


async def test_new_guests_buy_an_address_no_more_guesses(serve):
    http = await serve()
    host, *_ = await seated(http)
    guessers = [await Player.guest(http, "Di") for _ in range(5)]
    for guesser in guessers[1:] * 25:
        await guesser.call("GET", "/api/rooms/AAAAAA")
    guessers[0].code = host.code
    assert (await guessers[0].call("GET", f"/api/rooms/{host.code}"))[0] == 429
    assert (await (await guessers[0].socket()).receive_json())["error"] == "too_fast"
    assert "error" not in await (await host.socket()).receive_json()
    await host.do("start")


async def test_a_header_does_not_buy_a_new_address(serve):
    http = await serve(trusted_proxies="192.0.2.200")
    assert await sign_ins(http, 301) == [422] * 300 + [429]
    assert await sign_ins(http, 1, headers={"X-Forwarded-For": "192.0.2.1"}) == [429]


async def test_behind_a_proxy_each_visitor_has_their_own_limit(serve):
    http = await serve()
    assert (await sign_ins(http, 301, headers={"X-Forwarded-For": "192.0.2.1"}))[-1] == 429
    assert await sign_ins(http, 1, headers={"X-Forwarded-For": "192.0.2.9, 192.0.2.1"}) == [429]
    assert await sign_ins(http, 1, headers={"X-Forwarded-For": "192.0.2.2"}) == [422]


async def test_limits_can_be_lifted(serve):
    assert set(await sign_ins(await serve(rate_limits="off"), 301)) == {422}


@pytest.mark.parametrize(
    ("peer", "hops", "address"),
    [
        ("192.0.2.1", ["192.0.2.9"], "192.0.2.1"),
        ("127.0.0.1", ["192.0.2.9", " 192.0.2.1", " 127.0.0.2"], "192.0.2.1"),
        ("127.0.0.1", ["nonsense"], "127.0.0.1"),
        ("::ffff:127.0.0.1", ["2001:db8::1:2:3:4"], "2001:db8::/64"),
    ],
)
def test_the_address_is_the_nearest_hop_that_is_not_our_proxy(peer, hops, address):
    assert client_address(peer, hops, [ip_network("127.0.0.0/8")]) == address


async def test_one_person_may_have_only_so_many_sockets(serve):
    host, *_ = await seated(await serve())
    opened = [await host.socket() for _ in range(ConnectionLimits().most_sockets_a_person + 1)]
    errors = [(await each.receive_json()).get("error") for each in opened]
    assert [error for error in errors if error] == ["too_many_sockets"]


async def test_one_address_may_have_only_so_many_sockets(serve):
    http = await serve()
    http.app[CONNECTIONS].limits = ConnectionLimits(most_sockets_an_address=1)
    host, other, _ = await seated(http)
    live = await host.socket()
    await live.receive_json()
    with pytest.raises(WSServerHandshakeError, match="429"):
        await other.socket()


async def test_an_oversized_frame_closes_the_socket(serve):
    host, *_ = await seated(await serve())
    live = await host.socket()
    await live.receive_json()
    await live.send_str(" " * 20_000)
    assert (await live.receive()).data == WSCloseCode.MESSAGE_TOO_BIG


async def test_a_client_that_never_reads_is_dropped_and_delays_nobody(serve):
    http = await serve(rate_limits="off")
    http.app[CONNECTIONS].limits = ConnectionLimits(largest_backlog=10_000)
    host, deaf, _ = await seated(http)
    live = await deaf.socket()
    await live.receive_json()
    [viewer] = http.app[SOCKET_HUB].rooms[host.code].viewers
    viewer.request.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
    live._conn.transport.pause_reading()

    rooms = http.app[SERVICES].rooms
    speaker = (await rooms.get(host.code)).host
    async with asyncio.timeout(30):
        for _ in range(200):
            await rooms.command(host.code, speaker, "say", text="Я" * 300)
    await until(lambda: host.code not in http.app[SOCKET_HUB].rooms)
    live._conn.transport.resume_reading()
