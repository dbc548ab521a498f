"""Events as lines of the log, and a meeting as its story."""

from core.engine import Event, Reader
from core.games.gnomes.model import events as e
from core.games.gnomes.model.attempts import Attempt, Build, Fight, Forage
from core.games.gnomes.model.dice import TOO_MANY, successes
from core.games.gnomes.model.orders import Coffee
from core.games.gnomes.model.state import role_of
from core.games.gnomes.model.story import episodes
from core.games.gnomes.model.tables import NICKNAMES
from core.games.gnomes.model.view import View
from core.games.gnomes.wording import names
from core.text import Words, isolated

VARIANTS = 3
NICKNAME_LINES = 4
Details = dict[str, str | int]


def event(event: Event, reader: Reader) -> str:
    details = _details(event, reader.words)
    if (seat := getattr(event, "seat", None)) is not None:
        details["name"] = reader.names[seat]
    details["variant"] = getattr(event, "variant", 0) % VARIANTS
    return reader.words(f"gnomes-event-{event.type}", **details)


def deed(rolled: e.Rolled, reader: Reader) -> str:
    """Who attempts what, without the dice."""
    return reader.words("gnomes-deed", name=reader.names[rolled.seat], **_details(rolled, reader.words))


def wit(settled: e.RollSettled, words: Words) -> str:
    return words(f"gnomes-wit-{settled.verb}-{settled.result}", variant=settled.variant % VARIANTS)


def claim(shifted: e.Shifted, words: Words) -> str:
    """Returns the line that justifies a nickname's shift: the player's own, or else a stock one."""
    stock = "typed" if shifted.nickname.typed else NICKNAMES[shifted.nickname.stock]
    return isolated(shifted.line) or words(f"gnomes-line-{stock}", variant=shifted.variant % NICKNAME_LINES)


def highlight(told: Event, reader: Reader) -> str:
    """Words an event for the story, more briefly than for the log."""
    words = reader.words
    match told:
        case e.RollSettled(verb="sell"):
            return wit(told, words)
        case e.RollSettled(seat, verb):
            return words("gnomes-story-overdone", name=reader.names[seat], verb=verb, wit=wit(told, words))
        case e.OrderPlaced(number, order):
            return words("gnomes-story-order", number=number, order=names.order(order, words))
        case e.CoffeeListed(coffee):
            return words("gnomes-story-coffee", name=names.coffee_name(coffee.name, words))
    return event(told, reader)


def cast(view: View, reader: Reader) -> list[str]:
    words = reader.words
    return [
        words(
            "gnomes-story-gnome",
            role=names.capital(names.thing(gnome.role, words)),
            nickname=names.nickname(gnome.nickname, words),
            names=words.listed(reader.names[seat] for seat in gnome.seats),
        )
        for gnome in view.gnomes
    ]


def story(view: View, reader: Reader) -> str:
    """The meeting from its cast to the collectors' verdict, a paragraph an order. Empty until then."""
    if not view.story:
        return ""
    chapters = (" ".join(highlight(told, reader) for told in part) for part in episodes(view.story))
    return "\n\n".join(["\n".join([reader.words("game-gnomes"), *cast(view, reader)]), *chapters])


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
            return {"cry": words(f"gnomes-cry-{role_of(seat)}"), "dice": names.dice(dice), "count": len(dice)}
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
        case e.Narrated(_, line):
            return {"line": isolated(line)}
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
        case e.Bonded(role, buddy, line, variant):
            line = isolated(line) or words("gnomes-line-thanks", variant=variant % VARIANTS)
            return {"role": thing(role), "buddy": thing(buddy), "line": line}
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
