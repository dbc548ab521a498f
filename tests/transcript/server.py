"""The whole server and the stand-in on a virtual clock, with Telegram's flood limits and the bot's delays."""

import asyncio
import time
from contextlib import asynccontextmanager
from tempfile import TemporaryDirectory

from aiohttp import web

from bot.timing import Timing
from tests.support.settings import settings_for
from tests.telegram.standin import Telegram
from webapp.http.services import SERVICES
from webapp.main import make_app


@asynccontextmanager
async def serving(new_seed, **more):
    """Yields the stand-in and the rooms. `more` goes to `make_app`."""
    clock, epoch = asyncio.get_running_loop().time, time.time()

    def now():
        return epoch + clock()

    with TemporaryDirectory() as folder:
        async with Telegram(clock=clock) as telegram:
            telegram.updates.date = now
            settings = settings_for(
                f"sqlite:///{folder}/virtual.db", bot_token=telegram.token, telegram_api_url=telegram.url
            )
            timing = Timing(budget_clock=clock, tap_clock=clock)
            app = make_app(settings, now, now, new_seed=new_seed, bot_timing=timing, **more)
            runner = web.AppRunner(app)
            await runner.setup()
            try:
                await telegram.until(lambda: telegram.updates.polling, "the bot to start")
                yield telegram, app[SERVICES].rooms
            finally:
                await runner.cleanup()
