"""Lists the types that are stored as bytes, since no sample holds every one of them."""

from msgspec import NODEFAULT, Struct, inspect

from bot.chats.groups import GroupDefaults
from bot.delivery.subscriptions import StoredSent
from core.games import GAMES
from core.rooms.model.events import ROOM_EVENTS
from core.rooms.model.room import Room


def stored_types():
    """For each struct, by its name or its tag: its fields, their types and their defaults."""
    structs = {}
    owners = {"room": (Room, *ROOM_EVENTS), "bot": (StoredSent, GroupDefaults)}
    for name, game in GAMES.items():
        story = (game.recap_writer.story_type,) if game.recap_writer else ()
        owners[name] = (game.state_type, *game.event_types, *story)
    for owner, types in owners.items():
        for each in inspect.multi_type_info(types):
            _describe(each, owner, structs)
    return structs


def _describe(info, owner, structs):
    """The type as a set of words, so that one which has only gained values is a superset."""
    if isinstance(info, inspect.StructType):
        name = f"{owner}.{info.tag or info.cls.__name__}"
        if name not in structs:
            structs[name] = {}
            for place, field in enumerate(info.fields):
                words = _describe(field.type, owner, structs) | {_default_of(field)}
                key = f"{place}.{field.encode_name}" if info.array_like else field.encode_name
                structs[name][key] = sorted(words)
        return {name}
    if isinstance(info, inspect.LiteralType):
        return set(map(repr, info.values))
    parts = [*getattr(info, "types", ()), *getattr(info, "item_types", ())]
    parts += [getattr(info, part) for part in ("item_type", "key_type", "value_type") if hasattr(info, part)]
    own = () if isinstance(info, inspect.UnionType) else (type(info).__name__.removesuffix("Type"),)
    return set(own).union(*(_describe(part, owner, structs) for part in parts))


def _default_of(field):
    if field.required:
        return "required"
    default = field.default_factory() if field.default is NODEFAULT else field.default
    # A struct's own defaults are listed with its fields, where it may gain one.
    blank = isinstance(default, Struct) and default == type(default)()
    return f"= {type(default).__name__}()" if blank else f"= {default!r}"
