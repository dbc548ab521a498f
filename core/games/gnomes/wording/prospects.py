"""Words what a move would do, and the chance of each result."""

from collections.abc import Iterable

from msgspec import Struct

from core.engine import Move, Reader
from core.games.gnomes.model.attempts import ROLLED, Attempt, Brew, Build, declared
from core.games.gnomes.model.cafe import without
from core.games.gnomes.model.dice import BEST, TOO_MANY, odds, result_of, successes
from core.games.gnomes.model.orders import lacks
from core.games.gnomes.model.recipes import Recipe, cup_of
from core.games.gnomes.model.tables import PRICES, VENT_REACH
from core.games.gnomes.model.view import View
from core.games.gnomes.rules import rolls
from core.games.gnomes.wording import names
from core.text import Words

EXPLAINED = (
    *("manage", "retune", "hire", "cut_in", "call_help", "tune"),
    *("rename", "name_cup", "delist", "swap", "agree"),
)
"""The verbs whose stakes are always the same sentence."""


class Prospect(Struct, frozen=True):
    result: int
    percent: int
    effect: str


def effect(attempt: Attempt, result: int, view: View, words: Words) -> str:
    """What this result would do to this attempt."""
    spare = isinstance(attempt, Build) and bool(without(view.cafe.materials, attempt.materials))
    topped = isinstance(attempt, Brew) and bool(attempt.recipe.topping)
    key = f"gnomes-effect-{attempt.verb}-{result}"
    return words(key, spare=int(spare), topped=int(topped), coins=PRICES[result])


def prospects(attempt: Attempt, chances: tuple[float, ...], view: View, words: Words) -> tuple[Prospect, ...]:
    """Each result with its chance, as `dice.odds` gives them, and its effect."""
    return tuple(
        Prospect(result, round(100 * chance), effect(attempt, result, view, words))
        for result, chance in enumerate(chances)
    )


def preview(recipe: Recipe, view: View, words: Words) -> str:
    """What the cup will be, and what the order would still lack."""
    cup = cup_of(recipe, view.cafe)
    missing = lacks(cup, view.order) if view.order else ()
    verdict = words("gnomes-lacks", needs=names.needs(missing, words)) if missing else words("gnomes-fits")
    return f"{words('gnomes-preview', cup=names.cup(cup, words))} {verdict}"


def stakes(move: Move, view: View, reader: Reader) -> str:
    words = reader.words
    match move.verb:
        case verb if verb in ROLLED:
            attempt = declared(move, view.cafe)
            table = _table(prospects(attempt, odds(view.own.pool), view, words), words)
            return f"{preview(attempt.recipe, view, words)}\n{table}" if isinstance(attempt, Brew) else table
        case "give":
            roll = rolls.latest(view)
            rows = prospects(roll.attempt, odds(move.one("count"), successes(roll.dice)), view, words)
            return _table(rows, words)
        case "nickname" | "take" | "modulate" | "keep":
            result = result_after(move, view)
            then = effect(rolls.latest(view).attempt, result, view, words)
            return words("gnomes-stakes-result", count=result, effect=then)
        case "vent":
            pool = move.one("pool")
            best, worst = (round(100 * odds(pool)[result]) for result in (BEST, TOO_MANY))
            leg = abs(pool - view.own.pool) > VENT_REACH
            return words("gnomes-stakes-vent", pool=pool, best=best, worst=worst, leg=int(leg))
        case "buy":
            return words(f"gnomes-{move.about['trinket']}-does")
        case verb if verb in EXPLAINED:
            return words(f"gnomes-stakes-{verb}")
    return ""


def risk(move: Move, view: View, words: Words) -> str:
    """Says in one line what a turn's plan or a sale risks."""
    if move.verb == "retune":
        return words("gnomes-risk-retune")
    chances = odds(move.one("pool") if move.verb == "vent" else view.own.pool)
    over = round(100 * chances[TOO_MANY])
    if move.verb not in ROLLED:
        return words("gnomes-risk-rest", best=round(100 * chances[BEST]), worst=over)
    # One success is all that a brew needs, and it gives a machine the property that it is built for.
    good = round(100 * sum(chances[1 if move.verb in ("brew", "build") else BEST : TOO_MANY]))
    return words("gnomes-risk", verb=move.verb, good=good, short=100 - good - over, over=over)


def result_after(move: Move, view: View) -> int:
    """Returns the open roll's result after a move that rolls no dice."""
    roll = rolls.latest(view)
    match move.verb:
        case "nickname":
            return result_of(rolls.shifted(roll.dice, move.one("shift")))
        case "take":
            return result_of(without(roll.dice, move.values["dice"]))
        case "modulate":
            return BEST
    return roll.result


def _table(rows: Iterable[Prospect], words: Words) -> str:
    """Lists the results one to a line, leaving out those whose chance rounds to 0%."""
    return "\n".join(
        words("gnomes-prospect", count=row.result, percent=row.percent, effect=row.effect)
        for row in rows
        if row.percent
    )
