"""Plays Sheriff by tapping the page."""

from playwright.async_api import expect

from tests.support.waiting import until


async def tap(control):
    """A deliberate press, with no wait. A key between two presses shows the page that both are meant."""
    await control.page.keyboard.press("Shift")
    await control.click()


async def tap_a_turn(table, name, page, rng):
    """Makes one of this player's moves, and returns once it is stored."""
    screen = await table.screen(name)
    form = rng.choice([form for form in screen.choices if form.game and form.verb != "withdraw"])
    control = page.locator(f'[data-key="{form.key}"]').first
    await expect(control).to_be_attached()
    case = page.locator(".case").filter(has=page.locator(f'[data-key="{form.key}"]'))
    if await case.count() and not await control.is_visible():
        await tap(case.locator(".tab"))

    if form.verb in ("exchange", "pack"):
        for card in (await control.locator(".card").all())[: rng.randint(1, 4)]:
            await tap(card)
        await tap(control.locator("> button"))
    elif form.verb == "offer_inspect":
        await tap(page.locator(f"#hire-{form.about['bag']}"))
        await control.locator("[name=coins]").fill(str(min(2, form.fields[0].most)))
        await tap(control.locator("footer button"))
    elif form.verb == "ask" and "coins" not in form.suggestions[0]:
        await tap(control.locator("[data-open]"))
        await tap(page.locator("dialog[open] [data-step='1']").first)
        await tap(page.locator("dialog[open] .goods-only"))
    elif form.verb in ("offer_pass", "ask") and form.suggestions:
        await tap(control.locator("[name=coins]").first)
    elif form.verb == "offer_pass":
        await tap(page.locator("[data-open=deal-sheet]"))
        await tap(control.locator("footer button"))
    elif form.verb == "declare":
        await tap(control.locator("button").first)
    else:
        await tap(control)

    async def played():
        return all(offered.key != form.key for offered in (await table.screen(name)).choices)

    await until(played)
