"""What a player's panel shows of Sheriff, and when it is posted again."""

from collections.abc import Iterator

from bot.games.sheriff import buttons, round_log
from bot.games.sheriff.buttons import ICONS
from bot.render.context import RenderContext
from core.engine import Values
from core.games.sheriff.model import events as e
from core.games.sheriff.model.view import View
from core.rooms.model.forms import Form


def turn_key(context: RenderContext) -> str | None:
    view: View = context.screen.view
    if view.seat in view.awaited:
        # A deputy who has voted on every bag is needed again for each that is left to them alone.
        alone = sum(merchant.alone == view.seat for merchant in view.merchants)
        return f"{view.round}.{view.phase}.{alone}"
    if view.phase == "inspection" and view.seat in view.unsettled:
        me = view.merchants[view.seat]
        return None if me.answered else f"{view.round}.{'asked' if me.asks else 'bargain'}"
    return None


def private_notes(context: RenderContext) -> list[str]:
    """Returns the player's latest private events: cards drawn, and a move that the timer made."""
    view: View = context.screen.view
    *_, last, current = round_log.rounds(context)
    told = [event for event in current if isinstance(event, e.Defaulted)]
    if view.phase == "market":
        told = [event for event in last if isinstance(event, e.Defaulted)][-1:] + told
    lines = [f"⌛ {context.presenter.event(event)}" for event in told[-1:]]
    if view.seat is not None and view.merchants[view.seat].discarded and not view.merchants[view.seat].sealed:
        drawn = [event for event in current if isinstance(event, e.Drew)]
        lines += [f"🆕 {context.presenter.event(event)}" for event in drawn[-1:]]
    return lines


def stakes(context: RenderContext) -> Iterator[tuple[str, str]]:
    """Yields the labels of the main moves on offer, each with what it would gain or cost."""
    alike: dict[str, list[str]] = {}
    for form in context.moves:
        for label, values in _main_moves(context, form):
            if form.choice.fits(values) and (stakes := context.presenter.stakes(form, values)):
                alike.setdefault(stakes, []).append(
                    label or buttons.SheriffLabels().move(context, form, values)
                )
    yield from ((" / ".join(labels), stakes) for stakes, labels in alike.items())


def _main_moves(context: RenderContext, form: Form) -> list[tuple[str, Values]]:
    view: View = context.screen.view
    match form.choice.verb:
        case "pack":
            draft = context.draft.for_form(form).values(form)
            bags = [draft] if draft["cards"] else form.suggestions
            return [(f"💼 {buttons.cards(form.choice.fill(bag).values['cards'])}", bag) for bag in bags]
        case "offer_pass" if view.seat is not None and (plea := view.plea(view.seat)):
            terms: Values = {
                "coins": plea.coins,
                "stall": plea.stall,
                "bag": plea.promised,
                "favour": int(plea.favour),
            }
            return [(f"🤝 {context.words('bot-sheriff-your-offer')}", terms)]
        case "offer_pass":
            return [(f"💼 {context.words('bot-sheriff-no-bribe')}", {})]
        case "inspect":
            return [(f"🔍 {context.presenter.names[int(form.about['bag'])]}", {})]
        case "declare" | "pay" | "take" if not context.screen.you.planned:
            field, fill = form.fields[0].name, form.choice.fill
            return [(ICONS[fill(values).one(field)], values) for values in form.suggestions]
        case "accept" | "meet" | "trade":
            return [("", {})]
    return []
