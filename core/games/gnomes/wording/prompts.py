"""What a viewer should do now, or whom the table is waiting for."""

from core.engine import Reader
from core.games.gnomes import hints, rolls
from core.games.gnomes.view import View
from core.games.gnomes.wording import names
from core.text import Words


def prompt(view: View, reader: Reader) -> str:
    words, yours = reader.words, view.seat in view.awaited
    awaited = words.listed(reader.names[seat] for seat in view.awaited)
    if view.phase == "turn" and yours:
        return _turn(view, words)
    if view.phase == "roll":
        return _roll(view, reader, awaited)
    if view.phase == "sale" and view.seat in view.awaited:
        best = hints.seller(view, view.awaited)
        better = view.gnome_at(best).pool != view.own.pool
        return words("gnomes-prompt-sale-you", better=int(better), name=reader.names[best])
    if view.won is None:
        role = names.thing(view.turn, words) if view.turn else ""
        return words(f"gnomes-prompt-{view.phase}-{'you' if yours else 'others'}", names=awaited, role=role)
    if view.phase == "over":
        return words("gnomes-prompt-over", won=int(view.won), short=view.debt - view.coins)
    return words(f"gnomes-prompt-closing-{'you' if yours else 'others'}", names=awaited)


def progress(view: View, words: Words) -> str:
    """How far the order has got."""
    if view.needs:
        return words("gnomes-lacks", needs=names.needs(view.needs, words))
    return words("gnomes-unsold" if view.cup_matches else "gnomes-brewable")


def _turn(view: View, words: Words) -> str:
    own = view.own
    call = words("gnomes-prompt-turn-you", role=names.thing(own.role, words), pool=own.pool)
    return f"{call} {words('gnomes-prompt-task', task=names.task(own.task, words))}" if own.task else call


def _roll(view: View, reader: Reader, awaited: str) -> str:
    roll, words = rolls.latest(view), reader.words
    trouble = "short" if rolls.shortfall(roll) > 0 else "over"
    ask = "others" if view.seat not in view.awaited else "mend" if view.seat == roll.seat else "help"
    return words(f"gnomes-prompt-roll-{ask}", name=reader.names[roll.seat], names=awaited, trouble=trouble)
