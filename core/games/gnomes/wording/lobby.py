"""Words the lobby: the cast, and what the café has kept from its last meeting."""

from core.engine import Reader
from core.games.gnomes.model.state import role_of
from core.games.gnomes.views.lobby import Casting, LobbyView
from core.games.gnomes.wording import names, tale
from core.text import Words


def part(gnome: Casting, reader: Reader) -> str:
    words = reader.words
    role = names.capital(names.thing(gnome.role, words))
    players = words.listed(reader.names[seat] for seat in gnome.seats) or words("gnomes-lobby-computer")
    if gnome.nickname is None:
        return words("gnomes-lobby-part", role=role, names=players)
    return words(
        "gnomes-story-gnome", role=role, nickname=names.nickname(gnome.nickname, words), names=players
    )


def outvoted(lobby: LobbyView, reader: Reader) -> str:
    players = reader.words.listed(reader.names[seat] for seat in lobby.outvoted)
    return reader.words("gnomes-lobby-outvoted", names=players)


def keepsakes(lobby: LobbyView, words: Words) -> dict[str, str]:
    """Lists the menu, the bonds and the trinkets under their headings, leaving out the empty ones."""
    shelves = {
        "menu": "; ".join(names.coffee(listed, words) for listed in lobby.menu),
        "bonds": "; ".join(names.bond(each.role, each.buddy, words) for each in lobby.gnomes if each.buddy),
        "trinkets": names.things((trinket for each in lobby.gnomes for trinket in each.trinkets), words),
    }
    return {name: held for name, held in shelves.items() if held}


def last_tale(lobby: LobbyView, reader: Reader) -> list[tale.Passage]:
    """Tells how the last meeting ended. Its lines bear the roles' names, since the players may differ."""
    if (last := lobby.last) is None:
        return []
    words, won = reader.words, int(last.coins >= last.debt)
    verdict = tale.Passage(words("gnomes-lobby-last", won=won, coins=last.coins, debt=last.debt))
    roles = (names.capital(names.thing(role_of(said.seat), words)) for said in last.quotes)
    return [verdict, *(tale.quote(said, role, reader) for said, role in zip(last.quotes, roles, strict=True))]
