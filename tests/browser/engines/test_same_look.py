"""Chromium 102 lays out and colours every screen as today's Chromium does."""

import asyncio
from math import isclose

import pytest

from tests.browser.engines.drivers import chromium_102, todays_chromium
from tests.browser.engines.screens import PHONE, WIDE, recorded_screens, show_each

pytestmark = [pytest.mark.browser, pytest.mark.long]


def alike(today, old):
    """The two versions round borders and lines differently."""
    near = (isclose(a, b, rel_tol=0.03, abs_tol=4) for a, b in zip(today["box"], old["box"], strict=True))
    return today["look"] == old["look"] and all(near)


async def describe(driver, screens):
    """Text is cut short, since the versions measure letters differently and would wrap it elsewhere."""
    return {
        (name, size): elements
        for size in (PHONE, WIDE)
        async for name, elements in show_each(driver, screens, size, words=False)
    }


async def test_every_screen_looks_the_same_in_chromium_102():
    async with chromium_102() as old, recorded_screens() as screens, todays_chromium() as today:
        todays, olds = await asyncio.gather(describe(today, screens), describe(old, screens))
    assert len(todays) > 100
    differences = []
    for screen, elements in todays.items():
        assert sum(element["look"] is not None for element in elements) > 10, screen
        unlike = (pair for pair in zip(elements, olds[screen], strict=True) if not alike(*pair))
        if first := next(unlike, None):
            differences.append(f"{screen}: {first[0]} is {first[1]['look']} {first[1]['box']}")
    assert not differences, "\n".join(differences)
