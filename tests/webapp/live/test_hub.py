import asyncio

from tests.support.api import Player, seated
from tests.webapp.live.lagging import lagging
from webapp.http.services import SERVICES
from webapp.live.hub import SOCKET_HUB


async def test_a_crowd_that_changes_outrun_misses_no_event_and_each_mover_is_answered(serve):
    http = await serve(rate_limits="off")
    speakers = await seated(http)
    watcher = await Player.guest(http, "Zed")
    await watcher.join(speakers[0].code, play=False)
    sockets = [await each.socket() for each in (*speakers, watcher)]
    for socket in sockets:
        await socket.receive_json()

    said = [f"line {number}" for number in range(6)]
    with lagging(http, watcher.code):
        for number, text in enumerate(said):
            await speakers[number % 3].do("say", text=text)

    latest = (await http.app[SERVICES].rooms.get(watcher.code)).version
    for socket, own_moves in zip(sockets, (2, 2, 2, 0), strict=True):
        frames = [await socket.receive_json()]
        while frames[-1]["version"] < latest:
            frames.append(await socket.receive_json())
        assert [event["text"] for frame in frames for event in frame["events"]] == said
        assert sum("played" in frame for frame in frames) == own_moves
        assert len(frames) < len(said)


async def test_other_work_goes_on_while_a_crowd_is_shown_a_change(serve):
    http = await serve()
    http.app[SOCKET_HUB].batch_size = 1
    host, *_ = players = await seated(http)
    for player in players:
        await (await player.socket()).receive_json()
    viewers = http.app[SOCKET_HUB].rooms[host.code].viewers
    rooms = http.app[SERVICES].rooms
    room = await rooms.command(host.code, (await rooms.get(host.code)).host, "say", text="hello")
    shown = set()
    while len(viewers) not in shown:
        shown.add(sum(viewer.version == room.version for viewer in viewers))
        await asyncio.sleep(0)
    assert shown >= {1, 2}
