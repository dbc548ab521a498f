"""The bot's buttons when the public address changes, under a tunnel or between two starts."""

import pytest

from core.storage.telegram.menu_buttons import StoredMenuButtons
from tests.bot.dm_player import panel_of
from tests.bot.evening import SITE
from tests.support.waiting import until
from webapp.http.services import SERVICES

OTHER = "https://other.example.org"


def menus(telegram, chats):
    return [telegram.menu_buttons.get(chat, {}).get("web_app", {}).get("url") for chat in chats]


def app_addresses(message):
    return [button.fields["web_app"]["url"] for button in message.buttons if "web_app" in button.fields]


async def test_panels_and_menu_buttons_follow_a_tunnel_while_the_game_goes_on(evening, telegram):
    telegram.has_main_web_app = True
    await evening.serve(share=True)
    players = await evening.game(3)
    chats = [None, *(player.id for player in players)]

    for site in (SITE, None, OTHER):
        evening.client.app[SERVICES].addresses.set_public(site)
        opened = [f"{site}/r/{evening.code}"] if site else []
        await until(lambda opened=opened: all(app_addresses(panel_of(each)) == opened for each in players))
        await until(lambda site=site: menus(telegram, chats) == [site and f"{site}/"] * len(chats))
        await evening.quiet()
        await evening.step()

    assert evening.group.button("Table").url.endswith(f"start=watch_{evening.code}")
    assert "startapp" not in str([call.args for call in telegram.log])
    links = evening.bot.services.links
    assert links.recap("secret", None) == links.start("recap", "secret")


@pytest.mark.on_both_databases
async def test_each_persons_menu_button_follows_a_new_public_url_once(evening, telegram):
    await evening.serve(public_url=SITE)
    olga, gone = telegram.person("Оля", language="ru"), telegram.person("Zed")
    for person in (gone, olga):
        await evening.send(person, "/start")
    await until(lambda: menus(telegram, [olga.id, gone.id]) == [f"{SITE}/"] * 2)
    del telegram.people[gone.id]

    await evening.close()
    await evening.serve(public_url=OTHER)
    stored = StoredMenuButtons(evening.client.app[SERVICES].database)

    async def all_recorded():
        return not await stored.outdated(OTHER)

    await until(all_recorded)
    assert menus(telegram, [olga.id]) == [f"{OTHER}/"]
    assert telegram.menu_buttons[olga.id]["text"] == "Играть"
    assert len(await stored.outdated(SITE)) == 2
    # The stand-in takes a call about someone whom it does not know for a fault of the bot's.
    telegram.violations[:] = [each for each in telegram.violations if "invalid chat_id" not in each]
