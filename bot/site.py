"""The site's https address, which a tunnel can change while the bot runs."""

import asyncio

from aiogram.types import User

from bot.render.links import Links


class Site:
    def __init__(self, url: str | None, temporary: bool) -> None:
        self.url = url
        self._temporary = temporary
        self._moved = asyncio.Event()

    def move_to(self, url: str | None) -> None:
        self.url = url
        self._moved.set()
        self._moved.clear()

    async def until_other_than(self, url: str | None) -> None:
        while self.url == url:
            await self._moved.wait()

    def links(self, me: User) -> Links:
        return Links(str(me.username), self.url, self.is_main_app(me), self._temporary)

    def is_main_app(self, me: User) -> bool:
        """No bot can change the address that BotFather holds, so that is never a temporary one."""
        return bool(me.has_main_web_app) and not self._temporary
