import re

from tests.browser.gnomes_tour import throw
from tests.browser.rigging import bring_to_the_gate, deal, roles, seat_of
from tests.webapp.pages.sockets import PageSocket


async def shown(client, table, name, pattern):
    page = await PageSocket.of(client, table, name)
    await page.socket.close()
    return list(dict.fromkeys(re.findall(pattern, page.html("moves"))))


async def test_the_cards_of_a_debt_keep_their_order_as_it_shrinks(client, table):
    await table.start(3, seconds=0)
    (sheriff,), (debtor, _) = await roles(table)
    await bring_to_the_gate(table, ("2 silk", "apples"), ("cheese", "cheese"))
    await deal(table, debtor, coins=0, stall="4 apples, 2 cheese, 2 chickens")
    await table.do(sheriff, "inspect", {"bag": await seat_of(table, debtor)})
    for card in ("cheese", "apples", "apples"):
        assert await shown(client, table, debtor, r'"card":\["(\w+)') == ["apples", "cheese", "chickens"]
        await table.do(debtor, "pay", card=[card])


async def test_a_raised_offer_keeps_its_place_for_the_sheriff_and_for_its_author(client, table):
    await table.start(3, seconds=0)
    (sheriff,), (first, second) = await roles(table)
    await bring_to_the_gate(table, ("silk", "apples"), ("cheese", "cheese"))
    await table.do(first, "offer_pass", coins=2)
    await table.do(first, "offer_inspect", coins=3)
    await table.do(second, "offer_inspect", coins=4)

    async def offers(name, verb):
        known = {offer.id: (offer.author, offer.bag) for offer in (await table.screen(name)).view.offers}
        return [known[int(each)] for each in await shown(client, table, name, rf"\.{verb}\.(\d+)\.")]

    before = await offers(sheriff, "accept"), await offers(first, "withdraw")
    await table.do(first, "offer_pass", coins=5)
    assert (await offers(sheriff, "accept"), await offers(first, "withdraw")) == before
    assert [len(each) for each in before] == [3, 2]


async def test_giving_dice_comes_before_taking_them_whichever_is_advised(client, table):
    for dice in ("6661", "6111"):
        await table.start(game="gnomes", seconds=0)
        await table.do("Ann", "pass")
        await throw(table, "Bo", "build", dice, machine=["smoker"])
        if "call_help" in await table.verbs("Bo"):
            await table.do("Bo", "call_help")
        assert await shown(client, table, "Ann", r"\.(give|take)\.") == ["give", "take"]
