"""Loads each language's Fluent files, formats messages, and chooses a person's language."""

from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

LANGUAGES = ("en", "ru")
DEFAULT_LANGUAGE = "en"
FOLDER = Path(__file__).parent


class Words:
    """One language's messages: `words("coins", count=3)` gives "3 coins"."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._locale = Locale.parse(language)
        # Only what people type can run right to left, and `isolated` marks just that.
        self._bundle = FluentBundle([language], use_isolating=False)
        for path in sorted((FOLDER / language).rglob("*.ftl")):
            self._bundle.add_resource(FluentParser(with_spans=False).parse(path.read_text(encoding="utf-8")))

    @lru_cache(maxsize=8192)  # noqa: B019 - there is one instance for each language, and it lives for good
    def __call__(self, key: str, /, **arguments: str | int) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None, key
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise LookupError(f"{key} in {self.language}: {errors[0]}")
        return str(text)

    def listed(self, items: Iterable[str]) -> str:
        """Joins with commas and a last "and"."""
        return format_list(list(items), locale=self._locale)


@cache
def words_in(language: str) -> Words:
    return Words(language)


def choose_language(*tags: str | None) -> str:
    """Returns the first supported language among tags such as "ru-RU", or the default language."""
    wanted = (tag.strip().lower().replace("_", "-").partition("-")[0] for tag in tags if tag)
    return next((language for language in wanted if language in LANGUAGES), DEFAULT_LANGUAGE)
