"""Says what a lobby's game would be like if it started now, for the bot and the page alike."""

from babel.units import format_unit

from core.engine import Outlook
from core.games import GAMES
from core.rooms.model.options import HOUR, is_slow
from core.rooms.views.screen import Screen
from core.text import Words

DAY = 24 * HOUR


def table_sizes(screen: Screen) -> list[int]:
    """Returns the number of seats at each table, the largest first."""
    players = max(len(screen.seats), GAMES[screen.game].seating.least)
    return [len(range(table, players, screen.tables)) for table in range(screen.tables)]


def outlook_lines(screen: Screen, words: Words) -> dict[str, str]:
    """Returns the lines that apply, by kind: `tables`, `length`, and a `note` on the rules."""
    sizes, game = table_sizes(screen), GAMES[screen.game]
    lines = {}
    if len(sizes) > 1:
        lines["tables"] = words(
            "lobby-tables",
            count=len(sizes),
            sizes="\N{NO-BREAK SPACE}+\N{NO-BREAK SPACE}".join(map(str, sizes)),
        )
    elif sizes[0] == game.seating.most < screen.most_players:
        lines["tables"] = words("lobby-tables-soon")
    outlooks = [outlook for size in sizes if (outlook := game.outlook(size, screen.options))]
    if outlooks:
        lines["length"] = _length(max(outlooks, key=lambda each: each.rounds), screen, words)
        if outlooks[0].note:
            lines["note"] = words(outlooks[0].note)
    return lines


def _length(outlook: Outlook, screen: Screen, words: Words) -> str:
    if not is_slow(screen.options):
        minutes = 5 * max(1, round(outlook.rounds * outlook.minutes / 5))
        return words("lobby-length", short=int(outlook.short), rounds=outlook.rounds, minutes=minutes)
    # The last player to answer is taken to use half of the time for a move.
    seconds = outlook.rounds * outlook.waits * int(screen.options["seconds"]) / 2
    unit, size = ("day", DAY) if seconds >= 2 * DAY else ("hour", HOUR)
    time = format_unit(max(1, round(seconds / size)), f"duration-{unit}", locale=words.language)
    return words("lobby-length-by-post", rounds=outlook.rounds, time=time)
