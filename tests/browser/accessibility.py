"""Checks that a page fits its screen, passes axe and works by keyboard."""

import pytest
from playwright.async_api import expect

SERIOUS_FAULTS = """async () => {
    for (const animation of document.getAnimations()) animation.effect.getTiming().iterations === 1 && animation.finish();
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
}"""  # noqa: E501

OUT_OF_BOUNDS = """() => [
    ...[...document.querySelectorAll("html, .table, .dock, dialog[open]")]
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .map((box) => `${box.className || box.tagName} is wider than the screen`),
    ...[...document.querySelectorAll(".dock, .stream .table")]
        .filter((box) => box.scrollHeight > box.clientHeight + 1)
        .map((box) => `${box.className} is cut off`),
    ...[...document.querySelectorAll(".stage:has(.gate, .schemes) .cargo")]
        .filter((bag) => bag.getBoundingClientRect().bottom > dock.getBoundingClientRect().top + 1)
        .map(() => `a bag is hidden by the moves at ${innerWidth}x${innerHeight}`),
]"""


async def tab_to(page, control):
    await expect(control).to_be_visible()
    for _ in range(40):
        await page.keyboard.press("Tab")
        if await control.evaluate("control => control === document.activeElement"):
            return
    pytest.fail("the keyboard never reached the control")
