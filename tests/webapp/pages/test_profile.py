from tests.support.api import Player, seated


async def test_the_api_stores_a_portrait_even_where_it_is_taken(client):
    ann, bo = await seated(client, 2)
    assert (await bo.ok("GET", "/api/me"))["character"] is None
    await ann.ok("PATCH", "/api/me", json={"name": "Вера", "character": "fox"})
    changed = await bo.ok("PATCH", "/api/me", json={"name": "Bepa", "character": "fox"})
    assert changed == {"name": "Bepa", "character": "fox", "language": "en", "telegram": False}
    assert await bo.ok("GET", "/api/me") == await bo.ok("PATCH", "/api/me", json={}) == changed
    seats = (await bo.screen())["seats"]
    assert [(each["name"], each["character"] == "fox") for each in seats] == [
        ("Вера", True),
        ("Bepa 2", False),
    ]

    status, refusal = await bo.call("PATCH", "/api/me", json={"character": "nobody"})
    assert (status, refusal["error"]) == (422, "unknown_character")
    assert "owl" in refusal["message"]


async def test_only_a_member_gets_the_form(client):
    [ann] = await seated(client, 1)
    stranger = await Player.guest(client, "Sam")
    status, refusal = await stranger.call("GET", f"/r/{ann.code}/profile")
    assert (status, refusal["error"]) == (403, "not_joined")
