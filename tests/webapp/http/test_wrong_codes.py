"""What an address that has tried too many wrong codes can still do."""

import pytest

from core.rooms.runtime.limits import RateLimit
from tests.support.api import Player, seated
from webapp.http.services import SERVICES

WRONG = "AAAAAA"


@pytest.fixture
async def http(serve):
    return await serve()


async def guess(http, times=101):
    for _ in range(times):
        await (await http.get(f"/r/{WRONG}")).read()


async def page_socket(player, code):
    live = await player.http.ws_connect(f"/r/{code}/live")
    await live.send_json({"token": player.token, "play": False})
    return await live.receive_json()


async def test_a_seated_player_still_gets_to_their_table(http, clock):
    _, player, _ = await seated(http)
    http.app[SERVICES].rooms.limits.requests = RateLimit(20, 60, True, clock)
    await guess(http)
    code = player.code
    assert (await http.get(f"/r/{code}")).status == 429
    page = await http.get(f"/r/{code}", params=await player.ok("GET", f"/r/{code}/pass"))
    assert page.status == 200
    assert "js/pages/room.js" in await page.text()
    assert "regions" in await page_socket(player, code)
    assert (await player.join(code))["code"] == code
    await player.do("say", text="I am in")


async def test_a_stranger_gets_the_same_answer_for_a_right_code_as_for_a_wrong_one(http):
    host, *_ = await seated(http)
    stranger = await Player.guest(http, "Di")
    await stranger.create()
    own_pass = await stranger.ok("GET", f"/r/{stranger.code}/pass")
    await guess(http)

    async def answers(code):
        found = {"socket": await page_socket(stranger, code)}
        for route in http.app.router.routes():
            if "{code}" in (path := route.resource.canonical):
                response = await http.request(
                    route.method,
                    path.format(code=code),
                    params=own_pass,
                    headers={"Authorization": f"Bearer {stranger.token}"},
                    json={"key": "0.r.say", "values": {}} if path.endswith("/moves") else None,
                )
                found[route.method, path] = response.status, (await response.text()).replace(code, "")
        return found

    right = await answers(host.code)
    assert right == await answers(WRONG)
    assert right["GET", "/r/{code}"][0] == right["POST", "/api/rooms/{code}/join"][0] == 429


async def test_other_requests_still_count_against_the_address(http, clock):
    http.app[SERVICES].rooms.limits.requests = RateLimit(3, 60, True, clock)
    statuses = []
    for _ in range(4):
        await guess(http, 2)
        statuses.append((await http.get("/healthz")).status)
    assert statuses == [200, 200, 200, 429]
