import pytest

from core.storage.expiry import DAY
from tests.support.api import Player
from tests.support.daily import finish
from webapp.http.services import SERVICES


@pytest.fixture
async def http(serve, clock):
    clock.skip(DAY / 2 - clock() % DAY)
    return await serve()


async def end(http, player):
    rooms = http.app[SERVICES].rooms
    await finish(rooms, await rooms.get(player.code))


async def test_a_daily_deal_takes_no_other_game_option_or_role(http):
    ann = await Player.guest(http, "Ann")
    for changed, code in (
        ({"game": "gnomes"}, "daily_fixed"),
        ({"play": False}, "daily_fixed"),
        ({"options": {"daily": True, "hand": 7}}, "daily_fixed"),
        ({"options": {"daily": True, "seconds": 30}}, "daily_fixed"),
        ({"options": {"daily": 1}}, "option_value"),
    ):
        body = {"game": "sheriff", "options": {"daily": True}} | changed
        status, answer = await ann.call("POST", "/api/rooms", json=body)
        assert (status, answer["error"]) == (422, code)
    assert (await ann.ok("GET", "/api/daily"))["status"] == "unplayed"
    await ann.create(daily=False)
    assert (await ann.screen())["daily"] is None
    await ann.create(daily=True, pace="instant")
    assert (await ann.screen())["daily"]["kind"] == "guest"


async def test_the_result_outlasts_midnight(http, clock):
    ann = await Player.guest(http, "Ann")
    await ann.create(daily=True)
    clock.skip(DAY)
    await end(http, ann)
    today, played = [await ann.ok("GET", f"/api/daily{query}") for query in ("", f"?room={ann.code}")]
    assert (today["status"], today["streak"], today["share"]) == ("unplayed", 1, None)
    screen = await ann.screen()
    assert (played["day"], played["code"]) == (screen["daily"]["day"], ann.code)
    assert played["score"] == screen["outcome"]["scores"][screen["you"]["seat"]]
    assert f"{played['score']} points" in played["share"]


async def test_no_route_shows_a_deal_to_someone_who_has_not_finished_it(http):
    ann, bob = [await Player.guest(http, name) for name in ("Annabel", "Bob")]
    for player in (ann, bob):
        await player.create(daily=True)
    await end(http, ann)
    recap, room = (await ann.screen())["outcome"]["recap"], f"/api/rooms/{ann.code}"
    paths = (f"/api{recap}", recap, f"{recap}/scores.png")
    for method, path in (
        ("POST", f"{room}/join"),
        *(("GET", each) for each in (room, f"{room}/events", *paths)),
    ):
        assert (await bob.call(method, path))[0] == 403, path
    for path, hello in ((f"{room}/live", {}), (f"/r/{ann.code}/live", {"play": False})):
        async with http.ws_connect(path) as socket:
            await socket.send_json({"token": bob.token, **hello})
            assert (await socket.receive_json())["error"] in ("not_joined", "daily_unplayed")
    answers = [await http.get(path) for path in paths]
    assert [each.status for each in answers] == [403, 200, 403]
    assert "Annabel" not in await answers[1].text()

    await end(http, bob)
    assert (await bob.ok("GET", paths[0]))["daily"]
    assert "Annabel" in await (await http.get(recap, headers={"Authorization": f"Bearer {bob.token}"})).text()
    assert (await bob.join(ann.code))["you"]["seat"] is None
