"""Words the game's things. Each name is in the nominative, so that it can stand in any label."""

from collections import Counter
from collections.abc import Iterable

from core.games.gnomes.model.cafe import Machine
from core.games.gnomes.model.orders import Coffee, Name, Need, Order
from core.games.gnomes.model.recipes import Cup, Topping
from core.games.gnomes.model.state import Adventure, Meeting
from core.games.gnomes.model.tables import NICKNAMES, SOURCES, STOCK_DRINKS, TASKS
from core.text import Words, isolated

FACES = "①②③④❺❻"
"""Successes are filled in."""


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def thing(code: str, words: Words) -> str:
    """A role, property, source, machine, ingredient, material, evil or trinket."""
    return words(f"gnomes-{code}")


def things(codes: Iterable[str], words: Words) -> str:
    counts = Counter(codes).items()
    return ", ".join(thing(code, words) + (f" ×{count}" if count > 1 else "") for code, count in counts)


def dice(faces: Iterable[int]) -> str:
    return " ".join(FACES[face - 1] for face in faces)


def pool(count: int, words: Words) -> str:
    return words("gnomes-dice", count=count)


def source(code: str, words: Words) -> str:
    return f"{thing(code, words)} ({thing(SOURCES[code], words)})"


def finds(codes: Iterable[str], words: Words) -> str:
    """Lists things found. A source is shown with the property that it gives."""
    listed = list(codes)
    sources = [source(code, words) for code in listed if code in SOURCES]
    others = things((code for code in listed if code not in SOURCES), words)
    return ", ".join(filter(None, (*sources, others)))


def machine(built: Machine, words: Words) -> str:
    key = "gnomes-washer-with" if built.kind == "washer" else "gnomes-machine-with"
    return words(key, machine=thing(built.kind, words), properties=things(built.properties, words))


def topping(top: Topping, words: Words) -> str:
    return words(f"gnomes-{top.form}", ingredient=words("gnomes-made-of", ingredient=top.ingredient))


def cup(brewed: Cup, words: Words) -> str:
    properties = things(brewed.properties, words)
    return f"{properties} + {topping(brewed.topping, words)}" if brewed.topping else properties


def nickname(name: Name, words: Words) -> str:
    return isolated(name.typed) or thing(NICKNAMES[name.stock], words)


def coffee_name(name: Name, words: Words) -> str:
    dedication, drink = divmod(name.stock, STOCK_DRINKS)
    return isolated(name.typed) or words("gnomes-stock-coffee", drink=drink, of=dedication)


def coffee(listed: Coffee, words: Words) -> str:
    return words("gnomes-named-cup", name=coffee_name(listed.name, words), cup=cup(listed.cup, words))


def order(asked: Order, words: Words) -> str:
    wanted = Cup(asked.wants, asked.topping)
    if asked.name:
        return coffee(Coffee(asked.name, wanted), words)
    if asked.ban:
        return words("gnomes-cup-but-not", cup=cup(wanted, words), ban=thing(asked.ban, words))
    return cup(wanted, words)


def need(lacking: Need, words: Words) -> str:
    if lacking.kind == "topping":
        return topping(Topping.of(lacking.what), words)
    name = thing(lacking.what, words)
    return words("gnomes-need-ban", property=name) if lacking.kind == "ban" else name


def needs(lacking: Iterable[Need], words: Words) -> str:
    return ", ".join(need(each, words) for each in lacking)


def task(code: str, words: Words) -> str:
    verb = TASKS[code]
    return words(f"gnomes-task-{verb}", target="" if verb == code else thing(code, words))


def adventure(told: Adventure, words: Words) -> str:
    why = words(f"gnomes-{told.why}", captor=thing(told.captor, words))
    return words("gnomes-adventure", who=thing(told.who, words), why=why, how=thing(told.how, words))


def bond(role: str, buddy: str, words: Words) -> str:
    return words("gnomes-bond", role=thing(role, words), buddy=thing(buddy, words))


def stock(meeting: Meeting, words: Words) -> dict[str, str]:
    """Lists the café's stock, menu, nicknames and bonds under their headings, leaving out the empty ones."""
    cafe = meeting.cafe
    shelves = {
        "machines": ", ".join(machine(built, words) for built in cafe.machines),
        "sources": ", ".join(source(code, words) for code in cafe.sources),
        "ingredients": things(cafe.ingredients, words),
        "materials": things(cafe.materials, words),
        "cup": cup(meeting.cup, words) if meeting.cup else "",
        "menu": "; ".join(coffee(listed, words) for listed in meeting.menu),
        "nicknames": ", ".join(
            f"{thing(gnome.role, words)} — {nickname(gnome.nickname, words)}" for gnome in meeting.gnomes
        ),
        "bonds": "; ".join(bond(gnome.role, gnome.buddy, words) for gnome in meeting.gnomes if gnome.buddy),
    }
    return {name: held for name, held in shelves.items() if held}
