"""The bot as a whole."""

import asyncio
import hmac
import logging
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from functools import partial

from aiogram.exceptions import TelegramAPIError
from aiogram.types import InlineQueryResultArticle, InputTextMessageContent

from bot.client import make_client
from bot.connection import Connection
from bot.contacts import Contacts
from bot.delivery.contexts import RenderContexts
from bot.delivery.outage_timers import OutageTimers
from bot.delivery.service import Delivery
from bot.delivery.subscriptions import Subscriptions
from bot.groups import Groups
from bot.handlers.answers import Answers
from bot.handlers.context import HandlerContext
from bot.handlers.dates import TelegramClock
from bot.handlers.double_taps import DoubleTaps
from bot.handlers.routing import UpdateRouter
from bot.messages import general
from bot.profile import introduce
from bot.receiving.inbox import KINDS, Inbox
from bot.receiving.polling import Poller
from bot.receiving.webhook import Webhook
from bot.render.links import Links
from bot.tasks import Tasks
from bot.topics import outside_lost_topics
from core.accounts.forgetting import FORGOTTEN
from core.accounts.people import People
from core.results.picture.painter import Painter
from core.rooms.runtime.service import Rooms
from core.storage.database import Database
from core.storage.telegram.chats import Chats
from core.storage.telegram.updates import StoredUpdates
from core.text import Words

log = logging.getLogger(__name__)

MOST_WEBHOOK_CONNECTIONS = 100
"""The most that Telegram allows. One chat's flood then makes the others wait least."""
PROFILE_SECONDS = 30
"""How often the bot asks whether BotFather has a Main Mini App set. Telegram sends no update for that."""


@dataclass(frozen=True, kw_only=True, repr=False)
class BotSettings:
    token: str
    api_url: str
    site: str | None
    """The public address, if it is https."""
    webhook_url: str | None
    """None means polling."""
    allowed_groups: frozenset[int] = frozenset()

    @property
    def webhook_secret(self) -> str:
        """The same on every server, and no clue to the token."""
        return hmac.new(self.token.encode(), b"webhook", "sha256").hexdigest()


class TelegramBot:
    """Any number of servers may hold one and make links with it. Only one at a time may `run` it."""

    def __init__(
        self, settings: BotSettings, database: Database, people: People, rooms: Rooms, painter: Painter
    ) -> None:
        self.settings = settings
        self.client = make_client(settings.token, settings.api_url)
        self.webhook = Webhook(rooms.peers)
        self.connection: Connection | None = None
        self.desk: HandlerContext | None = None
        self.tap_clock: Callable[[], float] = time.monotonic
        """Times the gap between two taps."""
        self._clock = TelegramClock(rooms.now)
        self.client.session.middleware(self._clock.watch)
        self.client.session.middleware(outside_lost_topics)
        self._database = database
        self._painter = painter
        self._people = people
        self._rooms = rooms

    async def links(self) -> Links:
        """Asks Telegram the first time. Only the links of a running bot keep `has_main_app` up to date."""
        me = await self.client.me()
        return Links(str(me.username), self.settings.site, bool(me.has_main_web_app))

    async def prepare_invitation(self, user: int, words: Words, game: str, code: str) -> str:
        """The id of a message that the Mini App can offer to share."""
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
        """Until it is cancelled, and then it finishes what is under way."""
        connection = self.connection = Connection(self.client, self._rooms.uptime.seconds)
        timekeeper = OutageTimers(self._rooms, self._people, Chats(self._database), connection)
        async with timekeeper.running():
            desk = self._assemble(await connection.persistently(self.links))
            timekeeper.attach(desk.delivery)
            await self._serve(desk, connection)

    async def _serve(self, desk: HandlerContext, connection: Connection) -> None:
        delivery, presence = desk.delivery, self._rooms.presence
        answers = Answers(desk.tasks)
        dispatcher = UpdateRouter(desk, answers, self._clock, self.settings.allowed_groups).dispatcher
        inbox = Inbox(
            self.client, dispatcher, desk.updates, DoubleTaps(self.tap_clock), answers, self._rooms.now
        )
        poller = Poller(self.client, connection, inbox)
        async with AsyncExitStack() as stack:
            stack.push_async_callback(delivery.close)
            stack.push_async_callback(desk.tasks.close)
            stack.push_async_callback(poller.close)
            stack.push_async_callback(inbox.close)
            stack.enter_context(self._rooms.watching(None, delivery.changed))
            stack.enter_context(self._rooms.peers.listening(FORGOTTEN, partial(_forgotten, desk)))
            presence.on_look_away.append(delivery.looked_away)
            stack.callback(presence.on_look_away.remove, delivery.looked_away)
            await inbox.restore()
            for endless in (
                self._receive(poller, connection),
                introduce(self.client, desk.links),
                delivery.resume(),
                self._watch_profile(desk),
            ):
                stack.callback(desk.tasks.start(endless).cancel)
            stack.enter_context(self.webhook.feeding(inbox, connection, desk.tasks))
            log.info("@%s is ready: add it to a group and send /new", desk.links.username)
            self.desk = desk
            try:
                await asyncio.Event().wait()
            finally:
                self.desk = None

    def _assemble(self, links: Links) -> HandlerContext:
        """Afresh each time: another server may have run the bot meanwhile."""
        rooms, contacts, chats = self._rooms, Contacts(self._people), Chats(self._database)
        feeds = Subscriptions(chats)
        groups = Groups(chats, feeds)
        scenes = RenderContexts(rooms, contacts, groups, feeds, links)
        delivery = Delivery(
            self.client, rooms, contacts, groups, feeds, scenes, self._database, self._painter
        )
        return HandlerContext(
            self.client,
            links,
            rooms,
            contacts,
            chats,
            groups,
            feeds,
            scenes,
            delivery,
            Tasks(),
            self._database,
            StoredUpdates(self._database),
        )

    async def _watch_profile(self, desk: HandlerContext) -> None:
        """It asks at once too, since a server may take the bot over long after it first asked."""
        while self.settings.site:
            with suppress(TelegramAPIError):
                has_main_app = bool((await self.client.get_me()).has_main_web_app)
                if has_main_app != desk.links.has_main_app:
                    desk.links.has_main_app = has_main_app
                    desk.tasks.start(desk.delivery.resume())
            await asyncio.sleep(PROFILE_SECONDS)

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


def _forgotten(desk: HandlerContext, person: str) -> None:
    desk.contacts.drop(int(person))
    desk.delivery.forgotten(int(person))
