"""The picture of an opened bag, which goes with the message that tells its verdict."""

from core.games.sheriff.model.goods import CONTRABAND, ROYAL, Cards, Good
from core.games.sheriff.model.reports import Verdict
from core.results.picture.picture import Picture, svg_templates
from core.text import words_in

_TEMPLATES = svg_templates("bot.games.sheriff", "templates")


class OpenBag(Picture, frozen=True):
    character: str
    """The merchant's portrait."""
    declared: Good
    kept: Cards
    seized: Cards
    fine: int

    def svg(self, sprite: str) -> str:
        template = _TEMPLATES.get_template("open_bag.svg.jinja")
        words = words_in(self.language)
        return template.render(bag=self, sprite=sprite, words=words, contraband=CONTRABAND, royal=ROYAL)


def open_bag(verdict: Verdict, character: str, language: str) -> OpenBag:
    """Returns the picture of a bag that was opened. The cards of one that passed are a secret."""
    if not verdict.opened:
        raise ValueError("Only an opened bag may be drawn")
    declared = verdict.declared.good
    return OpenBag("sheriff", language, character, declared, verdict.kept, verdict.seized, verdict.fine)
