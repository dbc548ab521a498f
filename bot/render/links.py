"""Builds the addresses that lead to the bot, the Mini App and the site."""

from dataclasses import dataclass

from yarl import URL

from core.text import Words


@dataclass
class Links:
    username: str
    site: str | None
    """The public address if it is https, as a Mini App's must be."""
    has_main_app: bool
    """Whether BotFather has a Main Mini App set. The owner can change that while the bot runs."""
    temporary: bool = False
    """Whether `site` is a tunnel's address, which may change at any time."""

    @property
    def bot(self) -> str:
        return f"https://t.me/{self.username}"

    @property
    def add_to_group(self) -> str:
        return f"{self.bot}?startgroup=new"

    @property
    def daily(self) -> str:
        return f"{self.bot}?start=daily"

    def start(self, action: str, code: str) -> str:
        """Links to the private chat with an action: `join`, `watch`, `show`, `recap` or `forget`."""
        return f"{self.bot}?start={action}_{code}"

    def share(self, code: str, text: str) -> str:
        return _chat_picker(self.start("join", code), text)

    def share_daily(self, text: str) -> str:
        return _chat_picker(self.daily, text)

    def page(self, path: str, words: Words) -> str | None:
        return self.site and f"{self.site}/{path}?lang={words.language}"

    def recap(self, secret: str, words: Words) -> str:
        """Links to a recap from a message that stays in a chat, and so outlasts a temporary address."""
        page = None if self.temporary else self.page(f"recap/{secret}", words)
        return page or self.start("recap", secret)

    def room(self, code: str) -> str | None:
        return self.site and f"{self.site}/r/{code}"

    def app(self, code: str) -> str | None:
        """Links to the Mini App for a group, where only a link can open it."""
        if self.site is None:
            return None
        return f"{self.bot}?startapp={code}" if self.has_main_app else self.start("watch", code)

    def command(self, name: str, private: bool) -> str:
        """Writes out a command. In a group, only a command that names the bot is sure to reach it."""
        return f"/{name}" if private else f"/{name}@{self.username}"


def _chat_picker(url: str, text: str) -> str:
    return str(URL("https://t.me/share/url").with_query(url=url, text=text))
