"""A public event is worded from the spectators' screen and shared. Any other is worded for each viewer."""

from core.engine.events import EVERYONE, only
from core.games.sheriff.model.events import PromiseBroken
from core.games.sheriff.model.state import Proof
from tests.browser.rigging import rewrite
from tests.webapp.pages.sockets import PageSocket


async def lines(page):
    return [event["line"] for frame in await page.catch_up() for event in frame.get("events", ())]


async def test_obs_is_not_handed_the_chat_that_a_page_was_just_sent(client, table):
    await table.open(3)
    await table.do("Ann", "new_stream")
    page = await PageSocket.of(client, table, "Bo")
    stream = await PageSocket.open(client, f"/obs/{(await table.screen('Ann')).stream}/live")
    await table.do("Cy", "say", text=table.code)
    assert await lines(page) == [table.code]
    assert await lines(stream) == []


async def test_each_page_hears_an_event_in_its_own_language(client, table):
    await table.open(3)
    english, russian = [await PageSocket.of(client, table, *each) for each in (("Bo", "en"), ("Cy", "ru"))]
    await table.join("Zed")
    [in_english], [in_russian] = await lines(english), await lines(russian)
    assert in_english != in_russian


async def test_a_proof_is_worded_for_each_of_its_two_parties_and_reaches_nobody_else(client, table):
    await table.start(3)
    pages = [await PageSocket.of(client, table, name) for name in table.ids]
    proof = Proof(round=1, merchant=1, promised=("silk",), bag=("apples",))
    await rewrite(table, lambda change: change.tell(PromiseBroken(proof), only(0, 1)))
    [to_sheriff], [to_merchant], to_rival = [await lines(page) for page in pages]
    assert to_sheriff != to_merchant
    assert to_rival == []


async def test_a_shared_event_is_not_worded_from_the_screen_of_the_first_viewer(client, table):
    await table.start(3)
    names = {(await table.screen(name)).you.seat: name for name in table.ids}
    await table.join("Zed")
    proof = Proof(round=1, merchant=1, promised=("silk",), bag=("apples",))
    heard = []
    for first in (names[0], names[1]):
        player, spectator = [await PageSocket.of(client, table, name) for name in (first, "Zed")]
        # The wording of this event depends on the reader's seat.
        await rewrite(table, lambda change: change.tell(PromiseBroken(proof), EVERYONE))
        heard.append(await lines(spectator))
        for page in (player, spectator):
            await page.socket.close()
    [after_the_sheriff], [after_the_merchant] = heard
    assert after_the_sheriff == after_the_merchant
