"""Presses one spot of the screen twice, whatever comes to lie there."""

import asyncio
import time

from core.rooms.runtime.limits import DOUBLE_PRESS_SECONDS


async def pause_between_presses():
    """Waits until the next press in the same place counts as a deliberate one."""
    await asyncio.sleep(DOUBLE_PRESS_SECONDS + 0.05)


class Finger:
    """A mouse, a touch screen or a keyboard. Its events carry their own times, whatever the load."""

    def __init__(self, page, tools, kind):
        self.page, self.tools, self.kind = page, tools, kind

    @classmethod
    async def on(cls, page, kind="mouse"):
        return cls(page, await page.context.new_cdp_session(page), kind)

    async def press_twice(self, control, apart=0.25, meanwhile=None):
        """`meanwhile` is awaited between the two, so that the second meets what the first brought up."""
        await self.page.keyboard.press("Shift")  # A key makes the page forget the press before these two.
        await control.hover()
        box = await control.bounding_box()
        if self.kind == "keyboard":
            await control.focus()
        x, y, start = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, time.time()
        await self._press(x, y, start)
        await asyncio.gather(asyncio.sleep(apart), *([meanwhile] if meanwhile else []))
        await self._press(x + 3, y + 2, start + apart)

    async def _press(self, x, y, timestamp):
        if self.kind == "mouse":
            method, types = "Mouse", ("mousePressed", "mouseReleased")
            details = [{"x": x, "y": y, "button": "left", "clickCount": 1}] * 2
        elif self.kind == "touch":
            method, types = "Touch", ("touchStart", "touchEnd")
            details = [{"touchPoints": [{"x": x, "y": y}]}, {"touchPoints": []}]
        else:
            method, types = "Key", ("keyDown", "keyUp")
            details = [{"key": "Enter", "text": "\r", "windowsVirtualKeyCode": 13}, {"key": "Enter"}]
        for kind, more in zip(types, details, strict=True):
            await self.tools.send(
                f"Input.dispatch{method}Event", {"type": kind, "timestamp": timestamp, **more}
            )
