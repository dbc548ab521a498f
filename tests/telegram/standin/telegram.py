"""The stand-in for Telegram, which holds its chats, people, updates, faults and limits."""

import asyncio
import socket
import time
from collections import Counter
from contextlib import asynccontextmanager, suppress
from itertools import count

from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiohttp import web

from . import server
from .errors import Refusal
from .faults import Faults
from .limits import Limits
from .updates import Updates
from .waiting import PATIENCE, name_of
from .webhook import Webhook
from .world.groups import Group
from .world.people import Person

TOKEN = "7000000000:made-up_token_for_the_stand-in_0000"


class Telegram:
    def __init__(
        self, *, speed=1, token=TOKEN, username="nottingham_bot", has_main_web_app=False, clock=time.monotonic
    ):
        self.token, self.username, self.has_main_web_app = token, username, has_main_web_app
        self.bot_id = int(token.partition(":")[0])
        self.me = {"id": self.bot_id, "is_bot": True, "first_name": "Nottingham", "username": username}
        self.privacy_mode = True
        self.ids = count(2**40 + 1)
        self._clock, self._skipped = clock, 0

        self.limits = Limits(self.now, speed)
        self.updates = Updates(self.now)
        self.faults = Faults(self.now, self._port_closed, self.updates.changed.fire)
        self.webhook = Webhook(self.updates, self.faults)
        self.people, self.chats, self.queries, self.prepared = {}, {}, {}, {}

        self.commands = {}  # by (scope, language), such as ("all_group_chats", "ru") or ("default", "")
        self.descriptions, self.short_descriptions = {}, {}  # by language
        self.menu_buttons = {}  # by chat id; None is the default

        self.log = []  # every Call
        self.violations = []

    async def __aenter__(self):
        app = server.application(self)
        self._runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.01)
        await self._runner.setup()
        await self._listen(port=0)
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self._delivery = asyncio.create_task(self.webhook.run())
        return self

    async def __aexit__(self, *_):
        self._delivery.cancel()
        with suppress(asyncio.CancelledError):
            await self._delivery
        await self._runner.cleanup()

    async def _listen(self, port):
        self._site = web.TCPSite(self._runner, "127.0.0.1", port)
        await self._site.start()

    @asynccontextmanager
    async def _port_closed(self):
        address = self._runner.addresses[0]
        await self._site.stop()
        for connection in self._runner.server.connections:
            connection.force_close()
        # A socket that is bound and does not listen refuses connections, and keeps the port ours.
        with socket.socket() as holder:
            holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            holder.bind(address)
            await asyncio.sleep(0.05)  # for clients to see their idle connections close
            yield
        await self._listen(address[1])

    def client(self, token=None):
        """An aiogram Bot that talks to the stand-in in HTML. Close it with `async with`."""
        session = _PlainSession(api=TelegramAPIServer.from_base(self.url))
        return Bot(token or self.token, session, DefaultBotProperties(parse_mode="HTML"))

    def person(self, name, *, language="en", user_id=None, started=False, **profile):
        """A user, with `last_name` or `username` if given. `started` means they once wrote to the bot."""
        person = Person(self, user_id or next(self.ids), name, language, **profile)
        person.dm.started = started
        self.people[person.id] = person
        return person

    def group(self, title, owner, *members, supergroup=False, forum=False, with_bot=True):
        group = Group(self, title, supergroup=supergroup, forum=forum)
        group.statuses = {owner.id: "creator"} | {member.id: "member" for member in members}
        if with_bot:
            owner.add_bot(group)
        return group

    def now(self):
        return self._clock() + self._skipped

    def skip(self, seconds):
        """Age flood waits, taps and undelivered updates without waiting."""
        self._skipped += seconds
        self.updates.changed.fire()

    @property
    def calls(self):
        return Counter(call.method for call in self.log)

    @property
    def floods(self):
        return sum(call.status == 429 for call in self.log)

    @property
    def taps(self):
        return sum(person.taps for person in self.people.values())

    async def until(self, condition, what=None, *, within=PATIENCE):
        __tracebackhide__ = True
        return await self.updates.changed.until(
            condition, lambda: f"{what or name_of(condition)}.\n{self.troubles()}", within
        )

    async def acknowledged(self):
        """Wait until the bot has confirmed every update."""
        __tracebackhide__ = True
        await self.until(lambda: not self.updates.pending, "the bot to acknowledge its updates")

    def troubles(self):
        refused = [
            f"Refused: {call.method} to {call.chat_id}: {call.error}" for call in self.log if call.error
        ]
        blamed = [f"Violation: {violation}" for violation in self.violations]
        return "\n".join(
            [f"Updates not acknowledged: {len(self.updates.pending)}", *refused[-5:], *blamed[-5:]]
        )

    def blame(self, violation):
        self.violations.append(violation)

    def reach(self, chat_id):
        """The chat, if the bot may act in it."""
        if chat_id not in self.chats:
            raise Refusal("chat not found")
        self.chats[chat_id].admit_bot()
        return self.chats[chat_id]


class _PlainSession(AiohttpSession):
    async def close(self):
        # aiogram waits a quarter of a second for TLS to wind down, and there is none here.
        if self._session:
            await self._session.close()
