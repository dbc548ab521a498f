"""What Sheriff's stalls show of the bidding and of favours."""

import re

import pytest

from tests.browser.rigging import bring_to_the_gate, deal, roles, seat_of
from tests.webapp.pages.sockets import PageSocket

BAGS = ("silk", "apples"), ("cheese", "cheese")


async def text_of(page, region):
    await page.catch_up()
    return re.sub(r"<[^>]*>|[\u2068\u2069]|\s", " ", page.html(region)).split()


async def test_a_bags_bidding_stays_on_its_stall_until_the_round_ends(client, table):
    await table.start(3, seconds=0)
    (sheriff,), (merchant, rival) = await roles(table)
    await bring_to_the_gate(table, *BAGS)
    await deal(table, merchant, stall="cheese")
    bag, page = await seat_of(table, merchant), await PageSocket.of(client, table, rival)

    await table.do(merchant, "offer_pass", coins=3)
    await table.do(sheriff, "reject")
    await table.do(sheriff, "ask", {"bag": bag}, coins=8, stall=["cheese"])
    assert await text_of(page, f"steps-{bag}") == ["3"]
    assert "rejection" in page.html(f"steps-{bag}")
    assert await text_of(page, f"deals-{bag}") == ["Price", "8", "1"]

    await table.do(merchant, "offer_pass", coins=5)
    assert await text_of(page, f"steps-{bag}") == ["3", "8+"]
    assert await text_of(page, f"deals-{bag}") == ["Bribe", "5"]

    await table.do(sheriff, "accept")
    assert await text_of(page, f"steps-{bag}") == ["3", "8+", "5"]
    assert " ".join(await text_of(page, f"transcript-{bag}")) == (
        f"{merchant} offers 3 coins Worth 3 to the sheriff. {sheriff} turns down 3 coins "
        f"{sheriff} wants 8 coins and 1 cheese {merchant} offers 5 coins Worth 5 to the sheriff."
    )

    await table.do(sheriff, "pass")
    assert await text_of(page, f"steps-{bag}") == []


@pytest.mark.parametrize(
    ("verb", "tag", "record"),
    [("pass", "Favour returned", "1 kept, 0 broken"), ("inspect", "Favour denied", "0 kept, 1 broken")],
)
async def test_a_favour_is_shown_while_owed_when_due_and_once_judged(client, table, verb, tag, record):
    await table.start(3, seconds=0)
    await table.join("Zed")
    (creditor,), (debtor, _) = await roles(table)
    to, by = await seat_of(table, creditor), await seat_of(table, debtor)
    page = await PageSocket.of(client, table, "Zed")

    async def shown(region):
        return " ".join(await text_of(page, region))

    await bring_to_the_gate(table, *BAGS)
    await table.do(debtor, "offer_pass", favour=1)
    await table.do(creditor, "accept")
    assert await shown(f"favour-{by}") == "Owes in round 2"
    await table.do(creditor, "pass")
    assert (await shown(f"favour-{by}"), await shown(f"favour-{to}")) == ("", "Owed a free pass")

    await bring_to_the_gate(table, *BAGS)
    await table.do(debtor, verb, {"bag": to})
    assert await shown(f"favour-{to}") == tag
    assert record in await shown(f"record-{by}")
