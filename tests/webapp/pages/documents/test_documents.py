import re

import pytest

from core.engine.errors import NotSaved
from core.games import GAMES
from core.games.sheriff.model.goods import GOODS
from core.text import LANGUAGES, words_in
from webapp.games import BOARDS


async def text(client, path, status=200, **headers):
    async with client.get(path, headers=headers) as response:
        assert response.status == status
        return await response.text()


async def test_the_front_page_offers_every_game(client):
    html = await text(client, "/")
    assert set(re.findall(r'data-game="(\w+)"', html)) == set(GAMES)


async def test_a_page_speaks_the_browsers_language_unless_its_address_names_another(client):
    russian = {"Accept-Language": "ru-RU,ru;q=0.9"}
    assert '<html lang="ru"' in await text(client, "/", **russian)
    assert '<html lang="en"' in await text(client, "/?lang=en", **russian)
    assert '<html lang="ru"' in await text(client, "/?lang=klingon", **russian)


async def test_no_other_site_but_telegram_may_frame_a_page_and_no_inline_code_runs(client):
    response = await client.get("/")
    policy = response.headers["Content-Security-Policy"]
    assert policy.endswith("frame-ancestors 'self' https://web.telegram.org")
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert "X-Frame-Options" not in response.headers
    assert "Set-Cookie" not in response.headers


async def test_a_rooms_address_is_not_told_to_the_sites_that_it_leads_to(client, table):
    await table.open(1)
    assert (await client.get(f"/r/{table.code}")).headers["Referrer-Policy"] == "no-referrer"


async def test_static_files_are_compressed_and_kept_for_good_under_their_hash_only(client):
    addresses = re.findall(r'"(/static/[^"]+)"', await text(client, "/"))
    assert addresses
    for address in addresses:
        response = await client.get(address)
        assert response.headers["Content-Encoding"] == "gzip"
        assert "immutable" in response.headers["Cache-Control"]
    assert (await client.get("/static/outdated/js/lib/index.js")).headers["Cache-Control"] == "no-store"
    assert (await client.get("/static/outdated/js/..%2F.tsconfig.json")).status == 404


@pytest.mark.parametrize("game", GAMES)
async def test_a_room_loads_the_files_of_its_own_game_and_of_no_other(client, table, game):
    await table.open(1, game)
    html = await text(client, f"/r/{table.code}")
    assert {name for name in GAMES if re.search(rf"/static/[^\"]*[/+]{name}[./]", html)} == {game}


async def test_a_code_in_small_letters_opens_its_room(client, table):
    await table.open(1)
    assert f'data-room="{table.code}"' in await text(client, f"/r/{table.code.lower()}")


@pytest.mark.parametrize(
    ("path", "error"), [("/r/AAAAAA", "no_room"), ("/obs/nothing", "no_stream"), ("/rules/chess", "no_page")]
)
async def test_a_wrong_address_gets_a_page_that_says_so(client, path, error):
    assert words_in("en")(f"error-{error}") in await text(client, path, 404)


async def test_guessing_codes_by_their_pages_is_cut_off(client, table):
    await table.open(1)
    statuses = {(await client.get("/r/AAAAAA")).status for _ in range(150)}
    assert statuses == {404, 429}
    await text(client, f"/r/{table.code}", 429)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_rules_page_is_written_in_every_language(client, language):
    for name in (name for name, board in BOARDS.items() if board.rules):
        html = await text(client, f"/rules/{name}?lang={language}")
        assert words_in(language)("page-house-rule") in html


async def test_the_rules_lead_to_every_game(client):
    assert set(re.findall(r'href="/rules/(\w+)', await text(client, "/rules"))) == set(GAMES)


async def test_the_rules_show_each_card_as_the_engine_has_it(client):
    html = await text(client, "/rules")
    for good, kind in GOODS.items():
        assert f"#{good}'/></svg><b>{kind.value}</b><i>−{kind.penalty}</i>" in html


async def test_ones_tables_are_listed_only_to_oneself(client, table):
    await table.open(2)
    own, other = [await table.people.issue_token((await table.person(name)).id) for name in ("Bo", "Zed")]
    assert f"/r/{table.code}" in await text(client, "/tables", Authorization=f"Bearer {own}")
    assert table.code not in await text(client, "/tables", Authorization=f"Bearer {other}")
    await text(client, "/tables", 401)


async def test_a_room_that_cannot_be_read_is_left_off_the_list(client, table, monkeypatch):
    await table.open(1)
    broken = table.code
    await table.open(1)
    get = table.rooms.get

    async def get_all_but_one(code):
        if code == broken:
            raise NotSaved("not_saved")
        return await get(code)

    monkeypatch.setattr(table.rooms, "get", get_all_but_one)
    token = await table.people.issue_token(table.ids["Ann"])
    html = await text(client, "/tables", Authorization=f"Bearer {token}")
    assert re.findall(r'href="/r/(\w+)', html) == [table.code]
