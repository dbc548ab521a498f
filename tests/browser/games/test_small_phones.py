"""Whole games of Sheriff on the smallest phone, in the longer language, with every module."""

from random import Random

import pytest
from playwright.async_api import expect

from tests.browser.accessibility import OUT_OF_BOUNDS
from tests.browser.clipping import CLIPPED
from tests.browser.rigging import deal, roles
from tests.browser.tour import NAMES
from tests.support.random_play import random_values
from tests.support.waiting import until

pytestmark = pytest.mark.browser

SMALL_PHONE = {"size": {"width": 360, "height": 640}, "language": "ru", "reduced_motion": "reduce"}
MODULES = {"royal": True, "black_market": True, "burn": True, "hand": 7}
STALL = "11 apples, 2 cheese, 3 bread, 12 chickens, 3 silk, 3 mead, 3 pepper, gouda"

FOLLOW_VERSION = """async () => {
    const { name } = performance.getEntriesByType("resource").find(({ name }) => name.endsWith("/room/index.js"));
    const { listen, sheetContents } = await import(name);
    listen("version", (version) => (window.version = version));
    await sheetContents();
}"""  # noqa: E501
SETTLE = """() => {
    for (let scenes = 0; scenes < 5; scenes++) dispatchEvent(new Event("pointerdown"));
    for (const each of document.getAnimations()) each.effect.getTiming().iterations === 1 && each.finish();
}"""
SHEETS = """() => [...document.querySelectorAll(".stage [data-open]:enabled")]
    .map(({ dataset }) => dataset.open)"""


def situation_of(screen):
    """What a page's layout depends on. A game repeats most situations, and each is checked once."""
    view = screen.view
    verbs = frozenset(form.verb for form in screen.moves) - {"meet", "stand", "withdraw"}
    proof = any(proof.round == view.round for proof in view.own.proofs)
    return view.phase, verbs, len(view.offers) // 2, bool(view.votes), proof


async def faults_of(page, sheets_seen):
    """Checks the page, and each kind of sheet that has not been checked in this phase."""
    await page.evaluate(SETTLE)
    # Random offers are far longer than real ones, so the table may have to scroll to its last bag.
    faults = [fault for fault in await page.evaluate(OUT_OF_BOUNDS) if "hidden by the moves" not in fault]
    faults += await page.evaluate(CLIPPED)
    for sheet in await page.evaluate(SHEETS):
        if (kind := "".join(filter(str.isalpha, sheet))) not in sheets_seen:
            sheets_seen.add(kind)
            await page.evaluate("id => document.getElementById(id).showModal()", sheet)
            await page.evaluate(SETTLE)
            faults += [f"{sheet}: {fault}" for fault in await page.evaluate(CLIPPED)]
            await page.evaluate("id => document.getElementById(id).close()", sheet)
    return faults


@pytest.mark.long
@pytest.mark.parametrize(("players", "together"), [(5, True), (6, False)])
async def test_nothing_is_clipped_or_out_of_reach_in_any_phase(site, players, together):
    table, rng, names = site.table(), Random(players), NAMES["ru"][:players]
    options = {"seconds": 300, "laps": 1, "together": together, **MODULES}
    table.code = (await table.rooms.create(await table.person(names[0]), "sheriff", options)).code
    for name in names[1:]:
        await table.join(name)
    await table.do(names[0], "start")
    for place, name in enumerate(names):
        await deal(table, name, stall=STALL, coins=(120, 2)[place % 2])
    pages = {name: await site.page_of(table, name, **SMALL_PHONE) for name in names[:2]}
    for page in pages.values():
        await page.evaluate(FOLLOW_VERSION)

    faults, sheets_seen, checked = {}, {}, set()
    while (screen := await table.screen()).status != "over":
        awaited = screen.seats[rng.choice(screen.awaited)].name
        mover = rng.choice([awaited, *names]) if screen.view.phase == "inspection" else awaited
        forms = [form for form in (await table.screen(mover)).choices if form.game]
        if not forms:
            continue
        form = rng.choice(forms)
        await table.play(mover, form.key, random_values(form.choice, rng))

        screen = await table.screen()
        for name, page in pages.items():
            if (situation := situation_of(await table.screen(name))) in checked:
                continue
            checked.add(situation)
            await until(lambda page=page, at=screen.version: page.evaluate("at => window.version >= at", at))
            for fault in await faults_of(page, sheets_seen.setdefault(screen.view.phase, set())):
                faults.setdefault(fault, situation)
    assert not faults, "\n".join(f"{fault} in {situation}" for fault, situation in faults.items())
    assert sheets_seen.keys() >= {"market", "packing", "inspection", "over"}


async def test_a_first_games_tips_leave_the_titles_in_sight(site):
    table = await site.table().start(6, seconds=0, **MODULES)
    _, (name, *_) = await roles(table)
    await deal(table, name, hand="5 apples, 2 silk")
    page = await site.page_of(table, name, **SMALL_PHONE)
    for verb, values in (
        ("exchange", {}),
        ("pack", {"cards": ["apples"] * 4}),
        ("declare", {"good": ["apples"]}),
    ):
        while verb not in await table.verbs(name):
            await table.step()
        await expect(page.locator(f"#page-sheriff-hint-{verb}")).to_be_visible()
        await page.evaluate(SETTLE)
        titles, dock = [await page.locator(each).bounding_box() for each in (".market .titles", ".dock")]
        assert titles["y"] + titles["height"] <= dock["y"], verb
        await table.do(name, verb, **values)


async def test_the_rules_fit_a_small_phone(site):
    page = await site.device(SMALL_PHONE["size"], "ru")
    await page.goto("/rules")
    assert await page.evaluate(OUT_OF_BOUNDS) + await page.evaluate(CLIPPED) == []
