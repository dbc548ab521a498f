"""The picture of a game's final scores."""

from msgspec.structs import asdict

from core.engine import Guesser
from core.results.picture.lettering import fitting_size, legible
from core.results.picture.picture import Picture, svg_templates
from core.results.recaps import Finisher, by_place
from core.text import words_in

_TEMPLATES = svg_templates("core.results.picture", ".")


class Scoreboard(Picture, frozen=True):
    seats: tuple[Finisher, ...]
    detectors: tuple[Guesser, ...]

    def svg(self, sprite: str) -> str:
        words = words_in(self.language)
        detectors = [
            {
                "name": best.name,
                "title": words("ledger-best-detector"),
                "record": words("ledger-out-of", part=best.right, whole=best.guesses),
            }
            for best in self.detectors[:1]
        ]
        return _TEMPLATES.get_template("scores.svg.jinja").render(
            sprite=sprite,
            title=words(f"game-{self.game}"),
            rows=[asdict(each) | {"place": place} for place, _, each in by_place(self.seats)],
            detectors=detectors,
            legible=legible,
            fitting_size=fitting_size,
        )
