import pytest

from tests.bot.dm_player import panel_of
from tests.bot.evening import SITE


@pytest.mark.parametrize(("main_app", "link"), [(True, "startapp={}"), (False, "start=watch_{}")])
async def test_the_board_links_to_the_mini_app_in_the_way_that_the_bot_allows(
    evening, telegram, main_app, link
):
    telegram.has_main_web_app = main_app
    await evening.serve(public_url=SITE)
    ann, *_ = await evening.game(3)

    assert evening.group.button("Table").url.endswith(link.format(evening.code))
    assert panel_of(ann).button("Table").fields["web_app"] == {"url": f"{SITE}/r/{evening.code}"}


async def test_without_https_there_is_no_mini_app_button(evening):
    await evening.serve(public_url="http://localhost:8080")
    ann, *_ = await evening.game(3)
    assert not evening.group.button("Table")
    assert not panel_of(ann).button("Table")


async def test_an_open_mini_app_costs_no_panel_edits_but_a_proof_still_arrives(evening):
    sheriff, liar, _ = await evening.promise_falsely()
    person = await evening.people.from_telegram(liar.id, liar.name, "en")

    with evening.rooms.presence.looking(evening.code, person.id):
        liar.dm.counts.reset()
        await evening.press(sheriff, "🤝")
        await evening.press(sheriff, "✅")
        assert "false promise is found out" in liar.dm.last.text
        assert (liar.dm.counts.messages, liar.dm.counts.edits) == (1, 0)
    await liar.dm.shows("Round 2 of 3")


async def test_a_player_seated_through_the_mini_app_gets_a_panel_too(evening, telegram):
    await evening.lobby(2)
    zed = telegram.person("Zed", started=True)
    await evening.client.post(f"/api/rooms/{evening.code}/join", headers=await evening.sign_in(zed))
    await zed.dm.shows("3. Zed")


async def test_members_get_an_invitation_to_share_and_others_do_not(evening, telegram):
    ann, *_ = await evening.lobby(3)
    client, room, headers = evening.client, f"/api/rooms/{evening.code}", await evening.sign_in(ann)
    link = f"https://t.me/nottingham_bot?start=join_{evening.code}"

    assert await (await client.get(f"{room}/invite", headers=headers)).json() == {"link": link}
    shared = telegram.prepared[(await (await client.post(f"{room}/share", headers=headers)).json())["id"]]
    assert shared["result"]["reply_markup"]["inline_keyboard"][0][0]["url"] == link
    assert (await client.get("/telegram", allow_redirects=False)).headers["Location"] == link.partition("?")[
        0
    ]

    outsider = await evening.sign_in(telegram.person("Zed"))
    assert (await client.get(f"{room}/invite", headers=outsider)).status == 403
    assert (await client.post(f"{room}/share", headers=outsider)).status == 403
    assert (await client.post(f"{room}/share")).status == 401
