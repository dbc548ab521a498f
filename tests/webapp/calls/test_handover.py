import asyncio

import pytest


async def make(client, table, name):
    token = await table.people.issue_token((await table.person(name)).id)
    return await client.post(
        f"/api/rooms/{table.code}/handover", headers={"Authorization": f"Bearer {token}"}
    )


async def secret_of(client, table, name):
    return (await (await make(client, table, name)).json())["link"].partition("#")[2]


async def use(client, secret):
    return await (await client.post("/api/handover", json={"secret": secret})).json()


@pytest.mark.on_both_databases
async def test_a_link_keeps_the_seat_and_works_once_however_many_try_it_together(client, table):
    await table.open(2)
    secret = await secret_of(client, table, "Bo")
    answers = await asyncio.gather(*(use(client, secret) for _ in range(4)))
    [won] = [answer for answer in answers if answer.get("error") != "call_link_used"]
    screen = await client.get(
        f"/api/rooms/{won['code']}", headers={"Authorization": f"Bearer {won['token']}"}
    )
    assert (await screen.json())["you"]["seat"] == 1


async def test_a_link_lasts_five_minutes_or_until_the_next_is_made(client, table, clock):
    await table.open(2)
    first, second, anns = [await secret_of(client, table, name) for name in ("Bo", "Bo", "Ann")]
    assert "error" in await use(client, first)
    clock.skip(4 * 60)
    assert "token" in await use(client, second)
    clock.skip(61)
    assert "works once, for 5 minutes" in (await use(client, anns))["message"]


async def test_only_a_member_gets_a_link_and_its_secret_is_neither_stored_nor_a_token(
    client, table, tmp_path
):
    await table.open(2)
    assert (await make(client, table, "Zed")).status == 403
    assert (await client.post(f"/api/rooms/{table.code}/handover")).status == 401
    secret = await secret_of(client, table, "Bo")
    assert await table.people.bearer_of(secret) is None
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("test.db*"))
    assert table.code.encode() in stored
    assert secret.encode() not in stored
