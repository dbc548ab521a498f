"""What a viewer should do now, or whom the table is waiting for."""

from core.engine import Reader
from core.games.gnomes.model.view import View
from core.games.gnomes.rules import rolls
from core.games.gnomes.rules.trinkets import on_sale
from core.games.gnomes.views import hints
from core.games.gnomes.wording import names
from core.text import Words


def prompt(view: View, reader: Reader) -> str:
    words, yours = reader.words, view.seat in view.awaited
    awaited = words.listed(reader.names[seat] for seat in view.awaited)
    match view.phase:
        case "over":
            return words("gnomes-prompt-over", won=int(bool(view.won)), short=view.debt - view.coins)
        case "roll":
            return _roll(view, reader, awaited)
        case "turn" if yours:
            return _turn(view, words)
        case "sale" if yours:
            return _sale(view, reader)
        case "break" if view.swap and view.swap[1] == view.role:
            asker = view.gnome(view.swap[0])
            name = words.listed(reader.names[seat] for seat in asker.seats)
            return words("gnomes-prompt-swap", name=name, role=names.thing(asker.role, words))
        case "break" if yours:
            return words("gnomes-prompt-break-you", shop=int(bool(on_sale(view, view.own))))
    key = f"gnomes-prompt-{view.phase}-{'you' if yours else 'others'}"
    role = names.thing(view.turn, words) if view.turn else ""
    return words(key, names=awaited, count=len(view.awaited), role=role)


def progress(view: View, words: Words) -> str:
    """How far the order has got."""
    if view.needs:
        return words("gnomes-lacks", needs=names.needs(view.needs, words))
    return words("gnomes-unsold" if view.cup_matches else "gnomes-brewable")


def _turn(view: View, words: Words) -> str:
    own = view.own
    call = words(
        "gnomes-prompt-turn-you", role=names.thing(own.role, words), dice=names.pool(own.pool, words)
    )
    return f"{call} {words('gnomes-prompt-task', task=names.task(own.task, words))}" if own.task else call


def _roll(view: View, reader: Reader, awaited: str) -> str:
    roll, words = rolls.latest(view), reader.words
    trouble = "short" if rolls.shortfall(roll) > 0 else "over"
    ask = "others" if view.seat not in view.awaited else "mend" if view.seat == roll.seat else "help"
    details = {"name": reader.names[roll.seat], "names": awaited, "trouble": trouble}
    return words(f"gnomes-prompt-roll-{ask}", count=len(view.awaited), **details)


def _sale(view: View, reader: Reader) -> str:
    assert view.seat is not None
    # Listed first, the viewer wins a tie.
    best = hints.best_seller(view, (view.seat, *view.awaited))
    return reader.words("gnomes-prompt-sale-you", better=int(best != view.seat), name=reader.names[best])
