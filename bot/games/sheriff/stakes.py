"""Says in short sentences what a player's moves would gain or cost."""

from collections.abc import Iterator
from typing import Literal

from bot.games.sheriff.buttons import ICONS, cards
from bot.render.context import RenderContext
from core.engine import Move, Seat
from core.games.sheriff.model.goods import Cards, Good, found_in, in_order, search, value
from core.games.sheriff.model.view import View
from core.games.sheriff.rules import black_market
from core.games.sheriff.views.stakes import best_declaration, inspection_stakes
from core.rooms.model.forms import Form


def of_choices(context: RenderContext) -> Iterator[str]:
    """Yields the stakes of the moves on offer outside an inspection. Moves with equal stakes share a line."""
    alike: dict[str, list[str]] = {}
    for form in context.moves:
        for label, move in _labelled_moves(context, form):
            alike.setdefault(of_move(context, move), []).append(label)
    yield from (f"{' '.join(labels)} · {stakes}" for stakes, labels in alike.items())


def _labelled_moves(context: RenderContext, form: Form) -> list[tuple[str, Move]]:
    moves = [form.choice.fill(values) for values in form.suggestions]
    match form.choice.verb:
        case "pack":
            ticked = context.draft.for_form(form).values(form)
            if ticked["cards"]:
                move = form.choice.fill(ticked)
                return [(context.words("bot-sheriff-ticked", cards=cards(move.values["cards"])), move)]
            return [(f"💡 {cards(move.values['cards'])}", move) for move in moves]
        case "declare" | "pay" if not context.screen.you.planned:
            return [(ICONS[move.one(form.fields[0].name)], move) for move in moves]
        case "trade":
            order = str(form.about["order"])
            return [(f"📜 {cards(black_market.price(order))}", form.choice.fill({}))]
    return []


def of_move(context: RenderContext, move: Move) -> str:
    """Returns the stakes of one move, or an empty text if its label says everything."""
    view: View = context.screen.view
    words, given = context.words, move.values
    assert view.own
    match move.verb:
        case "pack":
            bag = in_order(given["cards"])
            return of_bag(context, bag, best_declaration(bag))
        case "declare":
            return _if_opened(context, view.own.bag, move.one("good"))
        case "offer_pass":
            return of_bribe(context, "offer", given["coins"], given["stall"], given["bag"])
        case "offer_inspect":
            return words("bot-sheriff-if-hired")
        case "pay" if view.debt and view.debt.owed:
            left = view.debt.owed - value(given["card"])
            return words("bot-sheriff-still-owing" if left > 0 else "bot-sheriff-paid-off", left=abs(left))
        case "trade":
            return words("bot-sheriff-if-traded", points=black_market.profit(move.about["order"]))
    return ""


def of_bag(context: RenderContext, bag: Cards, declared: Good) -> str:
    """Says what a bag gains at the gate if no bribe is paid."""
    return f"{context.words('bot-sheriff-if-passed', points=value(bag))} {_if_opened(context, bag, declared)}"


def of_bribe(
    context: RenderContext, kind: Literal["offer", "price"], coins: int, stall: Cards, promised: Cards = ()
) -> str:
    """Says what the viewer's bag gains if it passes on these terms. A false promise costs nothing."""
    bag = context.screen.view.own.bag
    gain = value(bag) - coins - value(stall) - value(found_in(bag, promised))
    return context.words("bot-sheriff-if-deal", kind=kind, loss=int(gain < 0), points=abs(gain))


def of_opening(context: RenderContext, bag: Seat) -> str:
    """Says what the judges pay if they open this bag and find it honest."""
    view: View = context.screen.view
    fine = -inspection_stakes(view, bag).honest
    return context.words("bot-sheriff-if-true", fine=fine, judges=len(view.judges(bag)))


def _if_opened(context: RenderContext, bag: Cards, declared: Good) -> str:
    found = search(bag, declared)
    if not found.seized:
        return context.words("bot-sheriff-if-opened-honest", fine=found.fine)
    kept = found.kept
    return context.words("bot-sheriff-if-opened-lie", count=len(kept), kept=cards(kept), fine=found.fine)
