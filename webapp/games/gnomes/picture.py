"""The picture of a meeting's tale: the verdict, the cast, a few of their lines and the menu."""

import textwrap

from core.games.gnomes.model.tale import Tale
from core.games.gnomes.wording import names, tale
from core.results.picture.lettering import fitting_size, legible
from core.results.picture.picture import Picture, svg_templates
from core.results.recaps import Recap
from core.text import words_in

_TEMPLATES = svg_templates("webapp.games.gnomes", "templates")
QUOTES = 3
ROW_LENGTH = 38
"""Characters in a row of a quote. It is short enough for `legible` to leave a row whole."""


class TalePicture(Picture, frozen=True):
    won: bool
    till: str
    cast: tuple[tuple[str, str, str], ...]
    """Each g'nome's role, nickname and players."""
    quotes: tuple[tale.Passage, ...]
    menu: tuple[str, ...]

    @classmethod
    def of(cls, recap: Recap, language: str) -> "TalePicture":
        words = words_in(language)
        told: Tale = recap.story
        reader = recap.reader(words)
        cast = (
            (part.role, names.nickname(part.nickname, words), ", ".join(reader.names[n] for n in part.seats))
            for part in told.cast
        )
        return cls(
            recap.game,
            language,
            won=told.won,
            till=words("page-gnomes-reckoning", coins=told.coins, debt=told.debt),
            cast=tuple(cast),
            quotes=tuple(tale.quote(said, reader.names[said.seat], reader) for said in told.quotes(QUOTES)),
            menu=tuple(names.coffee_name(coffee.name, words) for coffee in told.menu),
        )

    def svg(self, sprite: str) -> str:
        words = words_in(self.language)
        rows = [textwrap.wrap(words("gnomes-quoted", line=each.text), ROW_LENGTH) for each in self.quotes]
        return _TEMPLATES.get_template("tale.svg.jinja").render(
            picture=self, rows=rows, sprite=sprite, words=words, legible=legible, fitting_size=fitting_size
        )
