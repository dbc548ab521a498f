"""What a viewer should do now, or whom the table is waiting for."""

from core.engine import Reader
from core.games.gnomes import rolls
from core.games.gnomes.dice import successes
from core.games.gnomes.view import View
from core.games.gnomes.wording import names
from core.games.gnomes.wording.prospects import effect
from core.text import Words


def prompt(view: View, reader: Reader) -> str:
    words, yours = reader.words, view.seat in view.awaited
    awaited = words.listed(reader.names[seat] for seat in view.awaited)
    if view.phase == "turn" and yours:
        return " ".join(_turn(view, words))
    if view.phase == "roll":
        return _roll(view, reader, awaited)
    if view.won is None:
        role = names.thing(view.turn, words) if view.turn else ""
        return words(f"gnomes-prompt-{view.phase}-{'you' if yours else 'others'}", names=awaited, role=role)
    verdict = words("gnomes-prompt-over", won=int(view.won), coins=min(view.coins, view.debt), debt=view.debt)
    if view.phase == "over":
        return verdict
    return f"{verdict} {words('gnomes-prompt-closing' if yours else 'gnomes-prompt-waiting', names=awaited)}"


def _turn(view: View, words: Words) -> list[str]:
    own = view.own
    lines = [words("gnomes-prompt-turn-you", role=names.thing(own.role, words), pool=own.pool)]
    if view.cup_matches:
        lines.append(words("gnomes-prompt-unsold"))
    elif view.needs:
        lines.append(words("gnomes-lacks", needs=names.needs(view.needs, words)))
    else:
        lines.append(words("gnomes-prompt-brewable"))
    if own.task:
        lines.append(words("gnomes-prompt-task", task=names.task(own.task, words)))
    if view.adventure:
        lines.append(names.adventure(view.adventure, words))
    return lines


def _roll(view: View, reader: Reader, awaited: str) -> str:
    roll, words = rolls.latest(view), reader.words
    stands = words(
        "gnomes-prompt-roll",
        name=reader.names[roll.seat],
        dice=names.dice(roll.dice),
        count=successes(roll.dice),
        effect=effect(roll.attempt, roll.result, view, words),
    )
    ask = "waiting" if view.seat not in view.awaited else "mend" if view.seat == roll.seat else "help"
    return f"{stands} {words(f'gnomes-prompt-{ask}', names=awaited)}"
