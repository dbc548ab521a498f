import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.engine.errors import Refusal
from tests.support.api import Player, key_of, random_move, seated
from webapp.http.bodies import decode
from webapp.live.sockets import Play


@pytest.fixture
async def http(serve):
    return await serve()


async def test_three_guests_play_to_the_final_score_and_page_through_what_happened(http):
    players, rng = await seated(http, royal=True, hand=7), Random(0)
    screen = await players[0].do("start")
    while screen["status"] != "over":
        player = rng.choice(players)
        if move := random_move(await player.screen(), rng):
            status, screen = await player.move(*move)
            assert status == 200
    scores, winners = screen["outcome"]["scores"], screen["outcome"]["winners"]
    assert {scores[seat] for seat in winners} == {max(scores)}

    after, versions = 0, []
    while after is not None:
        page = await players[0].ok("GET", f"/api/rooms/{screen['code']}/events?after={after}")
        after, versions = page["next"], versions + [event["version"] for event in page["events"]]
    assert versions == sorted(versions)
    assert (versions[0], versions[-1]) == (1, screen["version"])
    listed = await players[1].ok("GET", "/api/rooms")
    assert listed == {"rooms": [{"code": screen["code"], "game": "sheriff", "status": "over"}]}


@pytest.mark.parametrize(
    ("path", "body", "status", "code"),
    [
        ("/api/rooms", b"{nope", 400, "not_json"),
        ("/api/rooms", b'{"game": 5, ', 400, "not_json"),
        ("/api/rooms", b'"\xff"', 400, "not_json"),
        ("/api/rooms", b"[]", 422, "bad_shape"),
        ("/api/rooms", b"[" * 8000 + b"]" * 8000, 422, "(too_deep|bad_shape)"),
        ("/api/rooms", b" " * 20_000, 413, "too_large"),
        ("/api/rooms", b'{"game": "chess"}', 422, "unknown_game"),
        ("/api/rooms", b'{"game": "sheriff", "colour": 1}', 422, "bad_shape"),
        ("/api/rooms", b'{"game": "sheriff", "options": {"colour": 1}}', 422, "unknown_option"),
        ("/api/rooms", b'{"game": "sheriff", "options": {"hand": 8}}', 422, "option_value"),
        ("/api/guests", b'{"name": " "}', 422, "name_blank"),
        ("/api/guests", b'{"name": "%s"}' % (b"x" * 65), 422, "name_long"),
        ("/api/telegram", b'{"init_data": "hash=0"}', 401, "no_bot"),
        ("/api/rooms/AAAAAA/join", b"{}", 404, "no_room"),
        ("/api/rooms/%00/join", b"{}", 404, "no_room"),
        ("/api/rooms/CODE/moves", b'{"key": "nonsense"}', 409, "stale"),
        ("/api/rooms/CODE/moves", b'{"key": "0.r.say.0", "values": {"text": 5}}', 422, "not_text"),
        ("/api/rooms/CODE", b"{}", 405, "wrong_method"),
        ("/api/nowhere", b"{}", 404, "no_route"),
    ],
    ids=lambda value: str(value)[:40],
)
async def test_bad_input_gets_a_clear_error_and_changes_nothing(http, path, body, status, code):
    host, *_ = await seated(http)
    version = (await host.screen())["version"]
    answered, error = await host.call("POST", path.replace("CODE", host.code), data=body)
    assert (answered, set(error)) == (status, {"error", "message"})
    assert error["error"] in code.strip("()").split("|")
    assert (await host.screen())["version"] == version


async def test_refusals_carry_the_headers_that_http_clients_look_for(http):
    assert (await http.get("/api/me")).headers["WWW-Authenticate"] == "Bearer"
    assert (await http.get("/api/guests")).headers["Allow"] == "POST"


async def test_errors_come_in_the_players_language(http):
    guest = await Player.guest(http, "Жора", language="RU")
    assert (await guest.call("GET", "/api/rooms/AAAAAA"))[1]["message"].startswith("Стола с таким кодом нет")
    await guest.ok("PATCH", "/api/me", json={"language": "en"})
    assert (await guest.call("GET", "/api/rooms/AAAAAA"))[1]["message"].startswith("There is no table")
    response = await http.get("/api/rooms", headers={"Accept-Language": "de, ru-RU;q=0.8"})
    assert (await response.json())["message"].startswith("Мы вас не узнали")


async def test_a_code_is_read_in_any_case_with_spaces(http):
    host, *_ = await seated(http)
    guest = await Player.guest(http, "Di")
    assert (await guest.join(f" {host.code[:3].lower()} {host.code[3:]}"))["code"] == host.code


async def test_a_sockets_frames_add_up_to_the_screen(http):
    players, rng = await seated(http, laps=1), Random(1)
    sockets = [await player.socket() for player in players]
    screens = [await socket.receive_json() for socket in sockets]
    mover, key, values = 0, key_of(screens[0], "start"), {}
    while True:
        await sockets[mover].send_json({"key": key, "values": values})
        for seat, socket in enumerate(sockets):
            frame = await socket.receive_json()
            assert frame.pop("played", None) == (key if seat == mover else None)
            assert all(event["version"] == frame["version"] for event in frame.pop("events"))
            assert all(screens[seat][name] != value for name, value in frame.items())
            screens[seat] |= frame
            assert screens[seat] | {"now": 0} == await players[seat].screen() | {"now": 0}
        if screens[0]["status"] == "over":
            break
        moves = [(seat, *move) for seat, screen in enumerate(screens) if (move := random_move(screen, rng))]
        mover, key, values = rng.choice(moves)


async def test_a_socket_answers_a_bad_move_with_its_key_and_stays_open(http):
    host, *_ = await seated(http)
    socket = await host.socket()
    screen = await socket.receive_json()
    await socket.send_str("{nope")
    await socket.send_json({"key": "old"})
    await socket.send_json({"key": key_of(screen, "start")})
    frames = [await socket.receive_json() for _ in range(3)]
    assert [(frame.get("error"), frame.get("key")) for frame in frames[:2]] == [
        ("not_json", None),
        ("stale", "old"),
    ]
    assert frames[2]["status"] == "playing"


async def test_a_socket_is_only_for_those_who_joined_and_closes_on_whoever_is_removed(http):
    host, player, _ = await seated(http)
    stranger, forger = await Player.guest(http, "Di"), Player(http, "made-up")
    stranger.code = forger.code = host.code
    for visitor, error in ((stranger, "not_joined"), (forger, "bad_token")):
        assert [frame.json()["error"] async for frame in await visitor.socket()] == [error]

    await host.do("start")
    socket = await player.socket()
    member = (await socket.receive_json())["you"]["member"]["number"]
    await host.do("remove", member=[member])
    await host.do("say", text="Now that they are gone")
    [last] = [frame.json() async for frame in socket]
    assert (last["view"]["own"], last["choices"]) == (None, [])


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: (
        st.lists(inner) | st.dictionaries(st.sampled_from(["key", "values", "text"]) | st.text(), inner)
    ),
    max_leaves=8,
)


@settings(max_examples=300)
@given(st.binary() | anything.map(json.dumps))
def test_any_bytes_decode_to_a_move_or_a_refusal(raw):
    try:
        move = decode(raw, Play)
    except Refusal:
        return
    assert isinstance(move.key, str)
    assert isinstance(move.values, dict)
