"""The base class of the pictures that a message or a page can carry."""

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from msgspec import Struct

_SHARED = PackageLoader("core.results.picture", ".")


class Picture(Struct, frozen=True):
    """Everything that one picture shows, which must be only what a spectator may know.

    Making one costs nothing. A `Painter` draws it, and equal values give the same picture.
    """

    game: str
    """The game whose sprite the picture uses."""
    language: str

    def svg(self, sprite: str) -> str:
        """Returns the picture as an SVG document. `sprite` is the SVG with the game's symbols."""
        raise NotImplementedError


def svg_templates(package: str, folder: str) -> Environment:
    """Returns the templates in a package's folder. They can import `pieces.svg.jinja`."""
    loader = ChoiceLoader([PackageLoader(package, folder), _SHARED])
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined, auto_reload=False)
