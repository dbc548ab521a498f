import re
from itertools import pairwise
from random import Random

import pytest

from core.storage.telegram.groups import Group, GroupStore
from tests.browser.rigging import deal
from tests.support.lively import finish_at_random, guess_at_random, move_at_random
from tests.webapp.pages.sockets import PageSocket
from webapp.http.services import SERVICES
from webapp.pages.documents.chart import BOTTOM, LABEL_HEIGHT, TOP, Chart


async def recap_path(table):
    return f"/recap/{(await table.room()).recap_secret}"


async def text_of(client, path, status=200, **headers):
    response = await client.get(path, headers=headers)
    assert response.status == status
    return await response.text()


async def test_no_recap_exists_until_the_last_move_and_only_players_get_its_link(client, table):
    await table.start(laps=1)
    await table.join("Di", play=False)
    await table.do("Ann", "new_stream")
    player, spectator = [await PageSocket.of(client, table, name) for name in ("Bo", "Di")]
    stream = await PageSocket.open(client, f"/obs/{(await table.screen('Ann')).stream}/live")
    path, rng = await recap_path(table), Random(1)
    secret = path.rpartition("/")[2]

    while (await table.room()).status != "over":
        for address in (path, f"/api{path}", f"{path}/scores.png"):
            await text_of(client, address, 404)
        assert secret not in str([await table.screen(name) for name in (None, *table.ids)])
        await guess_at_random(table, rng)
        await move_at_random(table, rng)

    heard = [str(await page.catch_up()) for page in (player, spectator, stream)]
    assert [secret in frames for frames in heard] == [True, False, False]
    assert "award" not in stream.html()

    await table.do("Ann", "publish")
    await spectator.catch_up()
    assert path in spectator.html()
    while "award" not in stream.html():
        assert secret not in str(await stream.frame())
    assert "Lie detectors" in stream.html()


@pytest.mark.parametrize(("seats", "language"), [(3, "en"), (6, "ru")])
async def test_a_recap_shows_every_bag_and_no_chat_and_names_stay_text(client, table, seats, language):
    await table.open(seats - 1, laps=1, royal=True, black_market=True)
    await table.join("<b>&\"'")
    await table.do("Ann", "start")
    await table.do("Ann", "say", text="between us")
    await finish_at_random(table, Random(seats))

    html = await text_of(client, f"{await recap_path(table)}?lang={language}")
    bags = (await table.screen("Ann")).view.reveal.bags
    assert html.count('class="stamp') == len(bags)
    assert html.count('class="card ') == sum(len(bag.cards) for bag in bags)
    assert "&lt;b&gt;&amp;" in html
    for absent in ("<b>&", "between us", table.code, "card_back"):
        assert absent not in html


async def test_a_recap_lists_each_trade_and_each_share_of_the_booty(client, table):
    await table.start(6, laps=1, black_market=True)
    for name in table.ids:
        await deal(table, name, stall="3 silk, 3 mead")
    await finish_at_random(table, Random(1))
    path = await recap_path(table)
    story = (await (await client.get(f"/api{path}")).json())["story"]
    shares = [cards for split in story["splits"] for cards in split["taken"] if cards or split["each"]]

    html = await text_of(client, path)
    rows = [
        sum(entry.count("<dt>") for entry in re.findall(rf"<h4>{title}</h4>.*?</li>", html, re.DOTALL))
        for title in ("Black market", "Splitting the booty")
    ]
    assert rows == [len(story["trades"]), len(shares)]
    assert all(rows)


async def test_a_recaps_link_unfolds_into_the_picture_of_its_scores(client, table):
    await table.start(laps=1)
    await table.finish()
    html = await text_of(client, await recap_path(table))
    response = await client.get(re.search(r'og:image" content="http://[^/]+([^"]+)', html)[1])
    assert (response.content_type, (await response.read())[:4]) == ("image/png", b"\x89PNG")


async def test_a_groups_table_is_shown_only_at_its_secret_link(client, table):
    group = Group(chat=-7, title="<Friends>", language="en")
    await GroupStore(client.app[SERVICES].database).update(group)
    assert "Nothing here yet" in await text_of(client, f"/stats/{group.scope}")
    table.code = (await table.rooms.create(None, "sheriff", {"laps": 1}, scope=group.scope)).code
    for name in ("Ann", "Bo", "Cy"):
        await table.join(name)
    await table.do("Ann", "start")
    await table.finish()

    html = await text_of(client, f"/stats/{group.scope}")
    assert "&lt;Friends&gt;" in html
    assert html.count("rating</li>") == 3
    for guess in ("-7", "7", table.code, group.scope[:-1], "%00"):
        assert "No group has this link" in await text_of(client, f"/stats/{guess}", 404)

    await text_of(client, "/stats/own", 401)
    token = await table.people.issue_token(table.ids["Cy"])
    own = await text_of(client, "/stats/own", Authorization=f"Bearer {token}")
    assert ("Cy" in own, own.count("rating</li>"), group.scope in own) == (True, 1, False)


@pytest.mark.parametrize("last", [[50] * 6, [0, 0, 0, 1, 2, 900], [300, 299, 298, 0]])
def test_a_charts_labels_keep_their_order_and_never_overlap(last):
    chart = Chart([[50] * len(last), last])
    labelled = sorted(zip((line.label_y for line in chart.lines), last, strict=True))
    assert [value for _, value in labelled] == sorted(last, reverse=True)
    assert all(round(below - above) >= LABEL_HEIGHT for (above, _), (below, _) in pairwise(labelled))
    assert all(TOP <= y <= BOTTOM for line in chart.lines for y in (line.label_y, line.points[-1][1]))
