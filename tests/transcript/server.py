"""The whole server and the stand-in on a virtual clock, with Telegram's flood limits and the bot's delays."""

import asyncio
import time
from contextlib import asynccontextmanager
from tempfile import TemporaryDirectory

from aiohttp import web

from bot.timing import Timing
from core.results.picture.painter import draw_in_subprocess
from tests.support.settings import settings_for
from tests.telegram.standin import Telegram
from webapp.http.services import SERVICES
from webapp.main import make_app

BLANK_PICTURE = b"\x89PNG\r\n\x1a\n"


@asynccontextmanager
async def serving(new_seed, pictures):
    """Yields the stand-in and the rooms. Without `pictures`, each picture is blank."""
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
            draw = draw_in_subprocess if pictures else lambda svg: BLANK_PICTURE
            app = make_app(settings, now, now, new_seed=new_seed, bot_timing=timing, draw=draw)
            runner = web.AppRunner(app)
            await runner.setup()
            try:
                await telegram.until(lambda: telegram.updates.polling, "the bot to start")
                yield telegram, app[SERVICES].rooms
            finally:
                await runner.cleanup()
