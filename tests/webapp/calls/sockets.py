"""A caller without a browser."""

import json
import re

from tests.webapp.pages.sockets import PageSocket


class CallSocket(PageSocket):
    id = None

    @property
    def roster(self):
        return json.loads(re.search(r"value='(.*?)'", self.regions["call-roster"])[1])

    @property
    def members(self):
        return [caller["member"] for caller in self.roster["callers"]]

    async def next(self, *keys):
        """The next frame that has one of these keys."""
        while True:
            if (frame := await self.frame()).keys() & keys:
                return frame

    async def call(self, **state):
        await self.socket.send_json({"kind": "call", **state})
        frame = await self.next("joined", "replaced", "error")
        self.id = frame.get("joined", {}).get("id")
        return frame.get("joined", frame)

    async def signal(self, to, body="v=0"):
        await self.socket.send_json({"kind": "signal", "to": to, "attempt": 1, "step": "offer", "body": body})

    async def sees(self, *members):
        while self.members != list(members):
            await self.frame()

    async def signals(self):
        return [frame["signal"]["body"] for frame in await self.catch_up() if "signal" in frame]


async def caller(client, table, name, **state):
    page = await CallSocket.of(client, table, name)
    await page.call(**state)
    return page


async def obs(client, table):
    page = await CallSocket.open(client, f"/obs/{(await table.room()).stream}/live")
    await page.call()
    return page


async def reaches(sender, receiver):
    """This works on one server only, where a signal is passed on before the sender's next message is read."""
    await sender.signal(receiver.id)
    await sender.catch_up()
    return await receiver.signals() == ["v=0"]
