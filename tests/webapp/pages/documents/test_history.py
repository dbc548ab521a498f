from core.storage.expiry import DAY
from core.storage.telegram.groups import Group, GroupStore
from tests.support.api import Player
from tests.support.endings import end, in_group
from tests.webapp.pages.documents.test_results import text_of
from tests.webapp.pages.sockets import PageSocket
from webapp.http.services import SERVICES


async def player(client, table, name):
    return Player(client, await table.people.issue_token(table.ids[name]))


async def test_the_api_lists_a_players_games_and_lets_their_host_publish(client, table):
    await in_group(table, ("Di", "Ann", "Bo", "Cy"), host_plays=False)
    await end(table, coins=(50, 900, 50), smuggler=1)
    di, bo = [await player(client, table, name) for name in ("Di", "Bo")]
    listed = await bo.ok("GET", "/api/games")
    [game], [hosted] = listed["games"], (await di.ok("GET", "/api/games"))["games"]
    assert (listed["next"], game["game"], game["winners"]) == (None, "sheriff", [1])
    assert [seat["name"] for seat in game["seats"]] == ["Ann", "Bo", "Cy"]
    assert hosted == game | {"recap": None, "publishable": True}
    assert await bo.ok("GET", f"/api/games?before={game['id']}") == {"games": [], "next": None}
    assert (await bo.call("GET", "/api/games?before=%00"))[1]["error"] == "no_game"
    await text_of(client, "/api/games", 401)
    await text_of(client, f"/api/recap/{game['id']}", 404)

    earned = (await bo.ok("GET", "/api/achievements"))["achievements"]
    assert {"game": "sheriff", "achievement": "arsenal", "icon": "🏹", "times": 1} in earned
    assert "Rabbits" not in await text_of(client, game["recap"])
    assert (await bo.call("POST", f"/api/games/{game['id']}/publish"))[0] == 403
    assert await di.ok("POST", f"/api/games/{game['id']}/publish") == {"recap": game["recap"]}
    assert "Rabbits" in await text_of(client, game["recap"])


async def test_a_groups_page_has_its_seasons_and_links_only_published_recaps(client, table, clock):
    await GroupStore(client.app[SERVICES].database).update(Group(-1, "Friends", "en", "friends"))
    await in_group(table, ("Ann", "<b>Bo", "Cy"))
    await end(table, coins=(50, 900, 50))
    secret = (await table.room()).recap_secret
    page = await text_of(client, "/stats/friends")
    assert (secret in page, "Past champions" in page, "<b>Bo" in page) == (False, False, False)
    await table.do("Ann", "publish")
    clock.skip(31 * DAY)
    page = await text_of(client, "/stats/friends")
    assert secret in page
    assert "Bo" in page.partition("Past champions")[2].partition("All time")[0]
    await text_of(client, "/stats/friends?before=nothing", 404)


async def test_a_spectator_who_is_not_among_the_best_sees_their_own_score(client, table):
    await table.start(laps=1)
    await table.join("Di", play=False)
    page = await PageSocket.of(client, table, "Di")
    await table.reach("guess")
    form, state = (await table.screen("Di")).form("guess"), (await table.room()).state
    bag = state.merchants[form.about["bag"]].bag
    await table.play("Di", form.key, {"guess": ["lying" if set(bag.cards) == {bag.declared} else "honest"]})
    while not (await table.screen("Di")).you.guessed:
        await table.step()
    await page.catch_up()
    assert "Your right guesses: 0 of 1" in page.html()
    await end(table)
    await page.catch_up()
    assert "Your right guesses: 0 of 1" in page.html()
