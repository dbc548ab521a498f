"""Helpers that use the page's socket without a browser."""

import re

from webapp.http.services import SERVICES


class PageSocket:
    def __init__(self, socket):
        self.socket = socket
        self.regions = {}
        self._unread = []

    @classmethod
    async def of(cls, client, table, name, language="en", touched=True):
        people = client.app[SERVICES].people
        person = await people.set_language((await table.person(name)).id, language)
        return await cls.open(
            client, f"/r/{table.code}/live", touched, token=await people.issue_token(person.id)
        )

    @classmethod
    async def open(cls, client, path, touched=True, **hello):
        """The first frame of a page that is `touched` also holds the regions of its sheets."""
        page = cls(await client.ws_connect(path))
        page.token = hello.get("token")
        page.first = await page.ask(**hello)
        if touched and "regions" in page.first:
            page.first["regions"] |= await page.touch()
        return page

    async def touch(self):
        """Asks for the regions that only sheets show, and returns them."""
        await self.socket.send_json({"kind": "sheets"})
        regions = {}
        while "sheets" not in (frame := await self.socket.receive_json(timeout=30)):
            if frame.keys() == {"version", "regions"}:
                regions |= frame["regions"]
            else:
                self._unread.append(frame)
        self.regions |= regions
        return regions

    async def frame(self):
        frame = self._unread.pop(0) if self._unread else await self.socket.receive_json(timeout=30)
        self.regions |= frame.get("regions", {})
        return frame

    async def ask(self, **message):
        await self.socket.send_json(message)
        return await self.frame()

    async def catch_up(self):
        """The frames that were on their way. Messages are answered in order, so a refusal marks the end."""
        frames = [await self.ask(kind="nonsense")]
        while "error" not in frames[-1]:
            frames.append(await self.frame())
        return frames[:-1]

    def html(self, region="frame"):
        """What the page shows: each region inside the element that asks for it."""
        filled = lambda slot: slot[0] + self.html(slot[1])  # noqa: E731
        return re.sub(r'data-region="?([\w-]+)[^>]*>', filled, self.regions.get(region, ""))
