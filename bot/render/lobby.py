"""The buttons that a lobby has both on its board and on the host's panel."""

from collections.abc import Callable

from bot.render.context import RenderContext
from bot.render.posts import Button
from core.engine import Values
from core.rooms.model.options import PRESETS

PRESET_ICONS = {"tonight": "🌙", "post": "📮"}


def preset_buttons(context: RenderContext, make: Callable[[str, Values], Button]) -> list[Button]:
    """`make` turns a label, and the values for the verb `preset`, into a button."""
    buttons = []
    for name in PRESETS:
        mark = "✓" if name == context.presenter.preset else PRESET_ICONS[name]
        buttons.append(make(f"{mark} {context.words(f'preset-{name}')}", {"preset": (name,)}))
    return buttons
