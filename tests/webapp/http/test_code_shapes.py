from urllib.parse import quote

from tests.support.table import Table
from webapp.http.services import SERVICES

SHAPES = ("{x}", "a/b", "%", " .", "ы" * 40, "a\nb", "<b>", "https://example.org/r/nothing")


async def test_a_wrong_code_of_any_shape_is_no_such_table(serve):
    http = await serve()
    token = (await (await http.post("/api/guests", json={"name": "Ann"})).json())["token"]
    for shape in SHAPES:
        path = f"/api/rooms/{quote(shape, safe='')}/join"
        answer = await http.post(path, headers={"Authorization": f"Bearer {token}"})
        assert (await answer.json())["error"] == "no_room", shape
    for shape in (*SHAPES, ""):
        page = await http.get(f"/r/{quote(shape)}")
        assert (page.status, "no table with that code" in await page.text()) == (404, True), shape


async def test_a_link_with_a_slash_at_its_end_opens_the_table(serve, clock):
    http = await serve()
    services = http.app[SERVICES]
    table = await Table(services.rooms, services.people, clock).open(1)
    assert (await http.get(f"/r/{table.code}/")).status == 200
