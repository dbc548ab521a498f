"""When a player's panel is posted again."""

from bot.render.context import RenderContext
from core.games.sheriff.model.view import View


def turn_key(context: RenderContext) -> str | None:
    view: View = context.screen.view
    if view.seat in view.awaited:
        # A deputy who has voted on every bag is needed again for each that is left to them alone.
        alone = sum(merchant.alone == view.seat for merchant in view.merchants)
        return f"{view.round}.{view.phase}.{alone}"
    if view.phase == "inspection" and view.seat in view.unsettled:
        me = view.merchants[view.seat]
        # A price or a rejection keeps the key, since it is notified as a haggle.
        return None if me.answered else f"{view.round}.bargain"
    return None


def only_watches(context: RenderContext) -> bool:
    """Whether the viewer is a merchant whose bag is settled, while others are still at the gate."""
    view: View = context.screen.view
    return view.phase == "inspection" and view.seat in view.traders and view.seat not in view.unsettled
