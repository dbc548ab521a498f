from random import Random

import pytest

from core.games import GAMES
from tests.browser.rigging import cards, deal, roles
from tests.support.random_play import random_values
from tests.support.sweeps import long
from tests.support.waiting import until
from tests.webapp.pages.sockets import PageSocket
from webapp.http.services import SERVICES
from webapp.live.hub import SOCKET_HUB
from webapp.pages.room import rendering


async def test_a_move_sends_only_the_regions_that_it_changed(client, table):
    await table.start(5)
    first, second, *_ = await table.reach("pack")
    page = await PageSocket.of(client, table, second)
    seat = (await table.screen(first)).you.seat
    await table.do(first, "pack", cards=(await table.screen(first)).view.own.hand[:1])
    assert set((await page.frame())["regions"]) == {f"bag-{seat}", f"signal-{seat}"}


async def test_a_public_region_is_rendered_once_however_many_watch(client, table, monkeypatch):
    await table.start(3)
    pages = []
    for name in ("Di", "Ed", "Flo"):
        await table.join(name)
        pages.append(await PageSocket.of(client, table, name))
    rendered, render = [], rendering.render
    monkeypatch.setattr(rendering, "render", lambda *arguments: rendered.append(1) or render(*arguments))
    await table.step()
    sent = [(await page.catch_up())[-1]["regions"] for page in pages]
    assert sent[0] == sent[1] == sent[2]
    assert 0 < len(rendered) <= len(sent[0])


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        *((game, 3, {"laps": 1} if game == "sheriff" else {}) for game in GAMES),
        *long(
            ("sheriff", 3, {}), ("sheriff", 6, {"laps": 2, "royal": True, "black_market": True, "hand": 7})
        ),
    ],
)
async def test_all_through_a_random_game_each_move_has_a_control_and_no_page_goes_stale(
    client, table, serve, game, seats, options
):
    rng, other = Random(7), await serve(rate_limits="off")
    await table.start(seats, game=game, seconds=0, **options)
    players = list(table.ids)
    await table.join("Zed")
    pages = {
        name: await PageSocket.of(client, table, name, language=("en", "ru")[place % 2])
        for place, name in enumerate(table.ids)
    }
    for step in range(400):
        moves = []
        for name, page in pages.items():
            await page.catch_up()
            html = page.html()
            forms = [form for form in (await table.screen(name)).choices if form.game or form.ahead]
            assert [form.key for form in forms if f'data-key="{form.key}"' not in html] == []
            moves += [(name, form) for form in forms if name in players]
        if step % 3 == 0 or not moves:
            page = rng.choice(list(pages.values()))
            # Another server has rendered nothing of this room yet, once its last socket has closed.
            await other.app[SERVICES].rooms.hear_of(table.code, (await table.room()).version)
            reloaded = await PageSocket.open(other, f"/r/{table.code}/live", token=page.token)
            await reloaded.socket.close()
            await until(lambda: not other.app[SOCKET_HUB].rooms)
            if getattr((await table.room()).state, "phase", None) == "debt":
                # An open page keeps its sheets for haggling through a debt, and a new one has none yet.
                reloaded.regions |= {
                    name: html for name, html in page.regions.items() if name.startswith("sheets-")
                }
                reloaded.regions = page.regions | reloaded.regions
            assert page.html() == reloaded.html().replace(f":{other.port}/", f":{client.port}/")
        if not moves:
            break
        name, form = rng.choice(moves)
        values = random_values(form, rng)
        assert "preview" in await pages[name].ask(kind="preview", key=form.key, values=values)
        assert (await pages[name].ask(key=form.key, values=values))["played"] == form.key


async def test_a_draft_is_told_what_it_would_bring(client, table):
    await table.start(3)
    name, _ = await table.reach("pack")
    await deal(table, name, hand="2 cheese, silk, 3 apples")
    page = await PageSocket.of(client, table, name)
    key = (await table.screen(name)).form("pack").key
    answer = await page.ask(kind="preview", key=key, values={"cards": cards("2 cheese, silk")})
    assert "+14</b> if passed" in answer["preview"]
    assert "+2</b> if opened" in answer["preview"]


async def test_a_draft_that_does_not_fit_gets_no_preview_and_nonsense_gets_an_error(client, table):
    await table.start(3)
    name, _ = await table.reach("pack")
    page = await PageSocket.of(client, table, name)
    key = (await table.screen(name)).form("pack").key
    await page.socket.send_json({"kind": "preview", "key": key, "values": {"cards": ["gold"]}})
    await page.socket.send_json({"kind": "preview", "key": "1.1.fly.0", "values": {}})
    assert await page.catch_up() == []
    assert (await page.ask(kind="preview"))["error"] == "bad_shape"
    assert (await page.ask(kind=["look"]))["error"] == "bad_shape"


async def test_the_log_is_recalled_up_to_where_the_live_one_begins(client, table):
    await table.open(3)
    await table.do("Bo", "say", text="before")
    await table.do("Ann", "start")
    await table.reach("pack")
    _, (merchant, other) = await roles(table)
    page = await PageSocket.of(client, table, merchant)
    await table.do("Bo", "say", text="after")
    await page.catch_up()
    earlier = (await page.ask(kind="recall"))["earlier"]
    assert [line["line"] for line in earlier if line["type"] == "said"] == ["before"]
    assert any(line["type"] == "exchanged" and other in line["line"] for line in earlier)


async def test_a_player_is_looking_while_a_page_of_theirs_is_in_sight(client, table):
    await table.start(3)
    page = await PageSocket.of(client, table, "Bo")

    def looking():
        return table.rooms.presence.is_looking(table.code, table.ids["Bo"])

    for visible in (True, True, False, True):
        await page.ask(kind="look", visible=visible)
        assert looking() == visible
    await page.socket.close()
    await until(lambda: not looking())


async def test_a_socket_joins_a_newcomer_only_when_asked_to(client, table):
    await table.open(1)
    token = await table.people.issue_token((await table.person("Bo")).id)
    path = f"/r/{table.code}/live"
    assert (await PageSocket.open(client, path, token=token)).first["error"] == "not_joined"
    assert (await PageSocket.open(client, path, token="made-up", play=True)).first["error"] == "bad_token"
    await PageSocket.open(client, path, token=token, play=True)
    assert (await table.screen("Bo")).you.seat == 1


async def test_obs_is_never_sent_the_code_even_when_someone_types_it(client, table):
    await table.open(3)
    await table.do("Ann", "new_stream")
    secret = (await table.screen("Ann")).stream
    page = await PageSocket.open(client, f"/obs/{secret}/live")
    await table.do("Bo", "say", text=f"join us at {table.code}")
    await table.do("Ann", "start")
    await table.finish()
    sent = str([page.first, *await page.catch_up()]) + await (await client.get(f"/obs/{secret}")).text()
    assert "victors" in sent
    assert table.code not in sent
    assert "data-key" not in sent


async def test_wrong_codes_from_one_address_shut_out_its_newcomers_but_not_its_seated_players(client, table):
    await table.open(2)
    for _ in range(150):
        await client.get("/r/AAAAAA")
    answers = {}
    for name in ("Bo", "Zed"):
        token = await table.people.issue_token((await table.person(name)).id)
        page = await PageSocket.open(client, f"/r/{table.code}/live", token=token, play=False)
        answers[name] = page.first.get("error")
    assert answers == {"Bo": None, "Zed": "too_fast"}


async def test_a_host_is_shown_a_few_of_a_crowd_and_finds_the_rest_by_name(client, table):
    await table.start(3)
    for number in range(30):
        await table.join(f"Зритель {number}")
    page = await PageSocket.of(client, table, "Ann")
    assert page.html().count("line person") == 20
    assert "And 12 more" in page.html()

    await table.join("Zed")
    assert set((await page.frame())["regions"]) == {"audience", "people-unlisted"}
    await page.ask(kind="find", name=" зритель 29 ")
    assert page.html().count("line person") == 1
    assert "Mute: Зритель 29" in page.html()
    await page.ask(kind="find", name="<b>")
    assert "Nobody here has that name" in page.html()


async def test_a_search_ends_when_the_crowd_gets_too_small_to_have_a_search_box(client, table):
    await table.start(3)
    for number in range(19):
        await table.join(f"Guest {number}")
    page = await PageSocket.of(client, table, "Ann")
    await page.ask(kind="find", name="guest 18")
    await table.do("Guest 18", "leave")
    await page.catch_up()
    assert "type=search" not in page.html()
    await table.join("Zed")
    await page.catch_up()
    assert page.html().count("line person") == 20
