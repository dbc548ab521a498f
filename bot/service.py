"""Builds the bot from its parts, and starts and stops them."""

import asyncio
import hmac
import logging
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from functools import partial

from aiogram.exceptions import TelegramAPIError
from aiogram.types import InlineQueryResultArticle, InputTextMessageContent

from bot.api.client import make_client
from bot.api.connection import Connection
from bot.chats.contacts import Contacts
from bot.chats.groups import Groups
from bot.delivery.service import Delivery
from bot.handlers import unsent_lines
from bot.handlers.answers import Answers
from bot.handlers.dispatcher import make_dispatcher
from bot.handlers.late_messages import TelegramClock
from bot.handlers.services import BotServices
from bot.lobbies import Lobbies
from bot.messages import general
from bot.outages.timers import OutageTimers
from bot.profile import follow_site, set_profile
from bot.receiving.inbox import KINDS, Inbox
from bot.receiving.polling import Poller
from bot.receiving.webhook import Webhook
from bot.render.links import Links
from bot.site import Site
from bot.tasks import Tasks
from bot.timing import Timing
from core.accounts.people import People
from core.results.picture.painter import Painter
from core.rooms.runtime.service import Rooms
from core.storage.database import Database
from core.storage.telegram.updates import StoredUpdates
from core.text import Words

log = logging.getLogger(__name__)

MOST_WEBHOOK_CONNECTIONS = 100
"""It is the most that Telegram allows, so that one chat's flood delays the others as little as possible."""


@dataclass(frozen=True, kw_only=True, repr=False)
class BotSettings:
    token: str
    api_url: str
    site: str | None
    """The public address, if it is https."""
    webhook_url: str | None
    """None means polling."""
    allowed_groups: frozenset[int] = frozenset()
    proxy: str | None = None
    site_is_temporary: bool = False

    @property
    def webhook_secret(self) -> str:
        """A secret that is the same on every server, and does not reveal the token."""
        return hmac.new(self.token.encode(), b"webhook", "sha256").hexdigest()


class TelegramBot:
    """Any number of servers may hold one and make links with it. Only one at a time may `run` it."""

    def __init__(
        self,
        settings: BotSettings,
        database: Database,
        people: People,
        rooms: Rooms,
        painter: Painter,
        timing: Timing,
    ) -> None:
        self.settings = settings
        self.client = make_client(settings.token, settings.api_url, timing, settings.proxy)
        self.site = Site(settings.site, settings.site_is_temporary)
        self.webhook = Webhook(rooms.peers, timing.relay_seconds)
        self.connection: Connection | None = None
        self.services: BotServices | None = None
        """It is set while the bot is running and ready."""
        self._timing = timing
        self._clock = TelegramClock(rooms.now)
        self.client.session.middleware(self._clock.watch)
        self._database = database
        self._painter = painter
        self._people = people
        self._rooms = rooms

    async def links(self) -> Links:
        """Asks Telegram for the bot's name once. Only a running bot's links keep `has_main_app` current."""
        return self.site.links(await self.client.me())

    async def prepare_invitation(self, user: int, words: Words, game: str, code: str) -> str:
        """Stores an invitation with Telegram, and returns the id by which the Mini App can share it."""
        post = general.invitation(words, await self.links(), game, code)
        article = InlineQueryResultArticle(
            id=code,
            title=words(f"game-{game}"),
            input_message_content=InputTextMessageContent(message_text=post.text),
            reply_markup=post.keyboard,
        )
        prepared = await self.client.save_prepared_inline_message(
            user, article, allow_user_chats=True, allow_group_chats=True, allow_channel_chats=True
        )
        return prepared.id

    async def run(self) -> None:
        """Runs the bot until it is cancelled, and then finishes what is under way."""
        connection = self.connection = Connection(self.client, self._rooms.uptime.seconds, self._timing)
        outage_timers = OutageTimers(self._rooms, self._people, self._database, connection, self._timing)
        async with outage_timers.running():
            services = self._make_services(await connection.persistently(self.links))
            outage_timers.attach(services.delivery)
            async with services.delivery.running():
                await self._serve(services, connection)

    async def _serve(self, services: BotServices, connection: Connection) -> None:
        answers = Answers(services.tasks)
        dispatcher = make_dispatcher(services, answers, self._clock, self.settings.allowed_groups)
        inbox = Inbox(self.client, dispatcher, services.updates, answers, self._rooms.now, self._timing)
        poller = Poller(self.client, connection, inbox, self._timing)
        async with AsyncExitStack() as stack:
            stack.push_async_callback(services.tasks.close)
            stack.push_async_callback(poller.close)
            stack.push_async_callback(inbox.close)
            stack.enter_context(self._rooms.watching(None, services.lobbies.room_changed))
            stack.enter_context(self._rooms.watching(None, partial(unsent_lines.room_changed, services)))
            await inbox.restore()
            for work in (
                self._receive(poller, connection),
                set_profile(self.client, services.links, dispatcher["menu"], self._timing),
                services.delivery.resume(),
                self._watch_main_app(services),
                follow_site(
                    self.client,
                    self.site,
                    services.links,
                    self._database,
                    services.delivery.resume,
                    self._timing,
                ),
            ):
                stack.callback(services.tasks.start(work).cancel)
            stack.enter_context(self.webhook.receiving(inbox, connection, services.tasks))
            log.info(
                "@%s is ready. Add it to a group: %s", services.links.username, services.links.add_to_group
            )
            self.services = services
            try:
                await asyncio.Event().wait()
            finally:
                self.services = None

    def _make_services(self, links: Links) -> BotServices:
        """Each run starts with nothing cached, since another server may have run the bot meanwhile."""
        client, rooms, database, timing = self.client, self._rooms, self._database, self._timing
        contacts, groups = Contacts(self._people), Groups(database)
        delivery = Delivery(client, rooms, contacts, groups, links, database, self._painter, timing)
        tasks, updates = Tasks(timing.shutdown_seconds), StoredUpdates(database)
        lobbies = Lobbies(rooms, contacts, groups, delivery, links, database)
        return BotServices(
            client, links, rooms, self._people, contacts, groups, delivery, lobbies, tasks, database, updates
        )

    async def _watch_main_app(self, services: BotServices) -> None:
        """Keeps `has_main_app` current. It asks at once, since the links may be from long before this run."""
        while self.settings.site:
            with suppress(TelegramAPIError):
                has_main_app = self.site.is_main_app(await self.client.get_me())
                if has_main_app != services.links.has_main_app:
                    services.links.has_main_app = has_main_app
                    services.tasks.start(services.delivery.resume())
            await asyncio.sleep(self._timing.profile_seconds)

    async def _receive(self, poller: Poller, connection: Connection) -> None:
        url, secret = self.settings.webhook_url, self.settings.webhook_secret
        if url is None:
            await poller.run()
        else:
            await connection.persistently(
                partial(
                    self.client.set_webhook,
                    url,
                    allowed_updates=KINDS,
                    secret_token=secret,
                    max_connections=MOST_WEBHOOK_CONNECTIONS,
                )
            )
