"""Labels for choices, their fields and options, and filled forms."""

from core.engine import Choice, Move, Reader, Scalar
from core.games.gnomes.model.attempts import Brew, declared
from core.games.gnomes.model.dice import BEST, LOWEST_SUCCESS, odds, successes
from core.games.gnomes.model.orders import lacks
from core.games.gnomes.model.recipes import Topping, cup_of
from core.games.gnomes.model.tables import TRINKET_PRICE
from core.games.gnomes.model.view import View
from core.games.gnomes.rules import rolls
from core.games.gnomes.views import plans
from core.games.gnomes.wording import names, telling
from core.games.gnomes.wording.prospects import result_after


def choice(choice: Choice, view: View, reader: Reader) -> str:
    words = reader.words
    code = choice.about.get("role") or choice.about.get("trinket", "")
    subject = names.thing(code, words) if code else ""
    nickname = names.nickname(view.own.nickname, words)
    details = {"subject": subject, "nickname": nickname, "phase": view.phase, "role": code}
    return words(f"gnomes-verb-{choice.verb}", price=TRINKET_PRICE, **details)


def field(choice: Choice, field: str, reader: Reader) -> str:
    return reader.words(f"gnomes-field-{field}", verb=choice.verb)


def pick(choice: Choice, field: str, option: Scalar, view: View, reader: Reader) -> str:
    if field == "answer":
        return telling.ready_answer(telling.asked_by(choice, view), int(option), reader.words)
    return names.capital(_option(field, option, view, reader))


def _option(field: str, option: Scalar, view: View, reader: Reader) -> str:
    words, code = reader.words, str(option)
    match field:
        case "source" | "sources" | "mines":
            return names.source(code, words)
        case "machine" | "machines" if built := view.cafe.machine(code):
            return names.machine(built, words)
        case "machine":
            return f"{names.thing(code, words)} ({words(f'gnomes-{code}-does')})"
        case "topping":
            return names.topping(Topping.of(code), words)
        case "task":
            return names.task(code, words)
        case "coffee":
            return names.coffee(view.menu[int(option)], words)
        case "shift":
            return "{} → {}".format(*rolls.SHIFTS[code])
        case "dice":
            return words("gnomes-die", face=code, hit=int(int(option) >= LOWEST_SUCCESS))
        case "pool" | "count":
            return names.pool(int(option), words)
    return names.thing(code, words)


def move(move: Move, view: View, reader: Reader) -> str:
    words = reader.words
    details: dict[str, str | int]
    match move.verb:
        case "forage" | "build" | "fight" | "retune" | "tune" | "swap":
            named = ("source", "ingredient", "machine", "evil", "new", "properties", "role")
            codes = [code for name in named for code in move.values.get(name, ())]
            details = {"target": names.things(codes, words) or words("gnomes-anything")}
            details["role"] = move.one("role") if move.verb == "swap" else ""
        case "quip":
            return telling.ready_answer(telling.asked_by(move, view), move.one("answer"), words)
        case "brew":
            attempt = declared(move, view.cafe)
            assert isinstance(attempt, Brew)
            fits = view.order and not lacks(cup_of(attempt.recipe, view.cafe), view.order)
            details = {"fits": int(bool(fits))}
        case "pass" if all(plan.verb != "pass" for plan in plans.ranked(view, view.own)):
            return words("gnomes-verb-pass")
        case "sell" | "pass":
            details = {"dice": names.pool(view.own.pool, words)}
        case "vent":
            details = {
                "old": view.own.pool,
                "new": move.one("pool"),
                "dice": names.pool(move.one("pool"), words),
            }
        case "manage":
            role = names.capital(names.thing(move.about["role"], words))
            details = {"role": role, "task": names.task(move.one("task"), words)}
        case "nickname" | "take" | "keep":
            dice = names.pool(len(move.values.get("dice", ())), words)
            nickname = names.nickname(view.own.nickname, words)
            details = {"count": result_after(move, view), "dice": dice, "nickname": nickname}
        case "give":
            roll, given = rolls.latest(view), move.one("count")
            result = min(BEST, roll.result + given) if roll.result < BEST else roll.result
            percent = round(100 * odds(given, successes(roll.dice))[result])
            details = {"dice": names.pool(given, words), "count": result, "percent": percent}
        case "delist":
            details = {"coffee": names.coffee_name(view.menu[move.one("coffee")].name, words)}
        case _:
            return choice(Choice(move.verb, about=move.about), view, reader)
    return words(f"gnomes-move-{move.verb}", **details)
