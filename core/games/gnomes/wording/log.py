"""Events as lines of the log."""

from core.engine import Event, Reader, Seat
from core.games.gnomes.model import events as e
from core.games.gnomes.model.attempts import Attempt, Build, Fight, Forage
from core.games.gnomes.model.dice import TOO_MANY, successes
from core.games.gnomes.model.orders import Coffee
from core.games.gnomes.model.state import role_of
from core.games.gnomes.model.tables import NICKNAMES
from core.games.gnomes.wording import names, telling
from core.text import Words, isolated

VARIANTS = 3
NICKNAME_LINES = 4
Details = dict[str, str | int]


def event(event: Event, reader: Reader) -> str:
    details = _details(event, reader.words)
    if (seat := getattr(event, "seat", None)) is not None:
        details["name"] = reader.names[seat]
    details["variant"] = getattr(event, "variant", 0) % VARIANTS
    line = reader.words(f"gnomes-event-{event.type}", **details)
    if isinstance(event, e.Lost) and event.evil:
        return f"{reader.words('gnomes-raid')} {line}"
    # An answer may come long after its deed, so the log repeats the question.
    if isinstance(event, e.Narrated) and event.question:
        return f"{telling.question(event.question, reader.words)} {line}"
    return line


def deed(rolled: e.Rolled, reader: Reader) -> str:
    """Who attempts what, without the dice."""
    return reader.words("gnomes-deed", name=reader.names[rolled.seat], **_details(rolled, reader.words))


def wit(settled: e.RollSettled, words: Words) -> str:
    return words(f"gnomes-wit-{settled.verb}-{settled.result}", variant=settled.variant % VARIANTS)


def claim(shifted: e.Shifted, words: Words) -> str:
    """Returns the line that justifies a nickname's shift: the player's own, or else a stock one."""
    stock = "typed" if shifted.nickname.typed else NICKNAMES[shifted.nickname.stock]
    return isolated(shifted.line) or words(f"gnomes-line-{stock}", variant=shifted.variant % NICKNAME_LINES)


def thanks(bonded: e.Bonded, words: Words) -> str:
    """Returns what a buddy says of the help: the player's words, or else a stock line."""
    return telling.said(bonded, words) or words("gnomes-line-thanks", variant=bonded.variant % VARIANTS)


def cry(helper: Seat, words: Words) -> str:
    return words(f"gnomes-cry-{role_of(helper)}")


def _details(event: Event, words: Words) -> Details:
    def thing(code: str) -> str:
        return names.thing(code, words)

    match event:
        case e.RoundBegan(number):
            return {"round": number}
        case e.OrderPlaced(number, order, rounds):
            return {"number": number, "order": names.order(order, words), "rounds": rounds}
        case e.Rolled(_, attempt, dice):
            return {"verb": attempt.verb, "target": _target(attempt, words), "dice": names.dice(dice)}
        case e.Shifted(_, nickname, up):
            return {"nickname": names.nickname(nickname, words), "up": int(up), "line": claim(event, words)}
        case e.DiceGiven(seat, dice) | e.DiceTaken(seat, dice):
            return {"cry": cry(seat, words), "dice": names.dice(dice), "count": len(dice)}
        case e.RollSettled(_, _, dice, result):
            return {"count": successes(dice) if result == TOO_MANY else result, "wit": wit(event, words)}
        case e.Found(found, materials):
            return {"things": names.finds(found + materials, words) or words("gnomes-nothing")}
        case e.Built(machine, how):
            return {"machine": names.machine(machine, words), "how": how}
        case e.Retuned(_, old, new):
            return {"old": thing(old), "new": thing(new)}
        case e.Brewed(cup, matches):
            return {"cup": names.cup(cup, words), "matches": int(matches)}
        case e.Sold(_, coins):
            return {"coins": coins}
        case e.Lost(lost, evil):
            return {"thing": thing(lost), "evil": evil or "none"}
        case e.EvilWoke(evil) | e.EvilIdled(evil) | e.EvilBanished(_, evil):
            return {"evil": evil, "title": names.capital(thing(evil))}
        case e.Vented(_, pool, curse):
            return {"pool": pool, "thing": thing(curse) if curse else "", "stock": int(bool(curse))}
        case e.Managed(_, role, task):
            return {"role": names.capital(thing(role)), "task": names.task(task, words)}
        case e.Narrated():
            return {"line": telling.said(event, words)}
        case e.Nicknamed(_, nickname):
            return {"nickname": names.nickname(nickname, words)}
        case e.TrinketBought(_, trinket) | e.TrinketUsed(_, trinket):
            return {"trinket": trinket, "title": thing(trinket)}
        case e.CoffeeListed(coffee):
            return {"coffee": names.coffee(coffee, words)}
        case e.CoffeeNamed(_, Coffee(name)) | e.CoffeeDelisted(_, name):
            return {"coffee": names.coffee_name(name, words)}
        case e.SwapProposed(_, role):
            return {"role": names.capital(thing(role))}
        case e.SwapAnswered(_, agreed):
            return {"agreed": int(agreed)}
        case e.CollectorsCame(coins, debt, variant):
            verdict = words("gnomes-won" if coins >= debt else "gnomes-lost", variant=variant % VARIANTS)
            return {"coins": coins, "debt": debt, "verdict": verdict}
        case e.Bonded(role, buddy):
            return {"role": thing(role), "buddy": thing(buddy), "line": thanks(event, words)}
    return {}


def _target(attempt: Attempt, words: Words) -> str:
    match attempt:
        case Forage(source, ingredient):
            return names.finds(filter(None, (source, ingredient)), words) or words("gnomes-anything")
        case Build(machine, materials):
            return f"{names.thing(machine, words)} ({names.things(materials, words)})"
        case Fight(evil):
            return names.thing(evil, words)
    return ""
