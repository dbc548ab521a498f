"""Sets a game of Sheriff up as a test needs it."""

from msgspec.structs import replace

from core.games.sheriff.model.goods import in_order

HOLD = """scene => {
    const [stage, copy] = [scene.parentElement, scene.cloneNode(true)];
    for (let waiting = 0; waiting < 5; waiting++) dispatchEvent(new Event("pointerdown"));
    stage.replaceChildren(copy);
}"""
"""A script that ends every queued scene, and leaves a copy of this one that no timer removes."""


def cards(text):
    """Parses a list of cards such as "3 apples, silk"."""
    kinds = (part.split() for part in text.split(",") if part.strip())
    return in_order(words[-1] for words in kinds for _ in range(int(words[0]) if words[1:] else 1))


async def rewrite(table, work):
    await table.rooms.live[table.code].change(work)


async def deal(table, name, **holds):
    """Gives a player this hand, stall or number of coins."""
    seat = (await table.screen(name)).you.seat
    changed = {part: cards(what) if isinstance(what, str) else what for part, what in holds.items()}

    def work(change):
        merchants = list(change.room.state.merchants)
        merchants[seat] = replace(merchants[seat], **changed)
        change.set(state=replace(change.room.state, merchants=tuple(merchants)))

    await rewrite(table, work)


async def roles(table):
    """The names of those with the badge, and of the merchants in the order of declaring."""
    screen = await table.screen()
    names = [seat.name for seat in screen.seats]
    return [names[seat] for seat in screen.view.officers], [names[seat] for seat in screen.view.traders]


async def seat_of(table, name):
    return (await table.screen(name)).you.seat


async def bring_to_the_gate(table, *bags):
    """Plays up to the inspection. Each bag is its cards and what they are declared to be."""
    _, merchants = await roles(table)
    await table.reach("pack")
    for name, (inside, _) in zip(merchants, bags, strict=True):
        await deal(table, name, hand=f"{inside}, apples, cheese")
        await table.do(name, "pack", cards=cards(inside))
    for name, (_, declared) in zip(merchants, bags, strict=True):
        await table.do(name, "declare", good=[declared])


async def in_debt(site):
    """Starts a game in which a caught smuggler must pay with cards. Returns the table and their name."""
    table = await site.table().start(3, seconds=0)
    (sheriff,), (debtor, _) = await roles(table)
    await bring_to_the_gate(table, ("3 silk", "apples"), ("cheese", "cheese"))
    await deal(table, debtor, coins=0, stall="6 apples, 2 cheese")
    await table.do(sheriff, "inspect", {"bag": await seat_of(table, debtor)})
    return table, debtor


async def stop_time(page):
    """Keeps scenes and bubbles on the page until they are tapped away, however slow the machine."""
    await page.evaluate("() => { window.setTimeout = () => 0; }")
    tools = await page.context.new_cdp_session(page)
    await tools.send("Animation.setPlaybackRate", {"playbackRate": 0})
