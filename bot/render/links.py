from dataclasses import dataclass

from yarl import URL

from core.text import Words


@dataclass
class Links:
    """The addresses that lead to the bot and to the Mini App."""

    username: str
    site: str | None
    """The public address if it is https, as a Mini App's must be."""
    has_main_app: bool
    """Whether BotFather has a Main Mini App set. The owner can change that while the bot runs."""

    @property
    def bot(self) -> str:
        return f"https://t.me/{self.username}"

    @property
    def add_to_group(self) -> str:
        return f"{self.bot}?startgroup=new"

    def start(self, errand: str, code: str) -> str:
        """Opens the DM, where the bot does the errand: `join`, `watch`, `show`, `recap` or `forget`."""
        return f"{self.bot}?start={errand}_{code}"

    def share(self, code: str, text: str) -> str:
        return str(URL("https://t.me/share/url").with_query(url=self.start("join", code), text=text))

    def page(self, path: str, words: Words) -> str | None:
        return self.site and f"{self.site}/{path}?lang={words.language}"

    def room(self, code: str) -> str | None:
        return self.site and f"{self.site}/r/{code}"

    def app(self, code: str) -> str | None:
        """The Mini App from a group, where only a link can open it."""
        if self.site is None:
            return None
        return f"{self.bot}?startapp={code}" if self.has_main_app else self.start("watch", code)

    def command(self, name: str, private: bool) -> str:
        """In a group the bot is sure to hear only a command that names it."""
        return f"/{name}" if private else f"/{name}@{self.username}"
