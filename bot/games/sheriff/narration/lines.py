"""Chooses the lines that tell each settled bag, from the game's public history alone.

The choice for a bag depends only on the bags before it, so it is the same whenever it is worked out.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from core.engine import Chance
from core.games.sheriff.model.goods import BAG_SIZE
from core.games.sheriff.model.view import Sighting

Kind = Literal["caught", "honest", "deal", "passed", "slipped", "late"]

LEADS = 5
QUIPS: dict[Kind, int] = {"caught": 20, "honest": 20, "deal": 30, "passed": 16, "slipped": 16, "late": 12}
"""How many quips suit any bag of a kind. Times `LEADS`, each is at least the longest game's 60 bags."""
QUIPS_FOR_A_SITUATION = 2
LARGE_FINE = 12


class Line(NamedTuple):
    """`lead` is the text key of the sentence that says what happened, and `quip` that of the joke."""

    kind: Kind
    lead: str
    quip: str


def choose_lines(history: Sequence[Sighting], match: int) -> list[Line]:
    """Returns a line for each bag. No two are alike, except that bags which time out together share one.

    A quip for the bag's situation comes first, and is used once. The general ones are used in turn, and
    come back with other leads only when a game has had them all.
    """
    lines: list[Line] = []
    told: Counter[Kind] = Counter()
    general: Counter[Kind] = Counter()

    def numbered(key: str, count: int, start: int = 0) -> list[str]:
        # The room's code would vary more than the first bag does, but it may be a secret.
        first = history[0]
        seed = f"{key} {match} {first.merchant} {first.judges} {first.count} {first.fine} {first.bribe}"
        order = Chance(seed).shuffled(range(1, count + 1))
        return [f"sheriff-story-{key}-{order[(start + step) % count]}" for step in range(count)]

    for index, bag in enumerate(history):
        kind, before = kind_of(bag), history[:index]
        if kind == "late" and before and before[-1].timed_out and before[-1].round == bag.round:
            lines.append(lines[-1])
            continue
        used = {line.quip for line in lines}
        fitting = (
            key
            for situation in _situations(kind, bag, before)
            for key in numbered(f"{kind}-{situation}", QUIPS_FOR_A_SITUATION)
        )
        if (quip := next((key for key in fitting if key not in used), None)) is None:
            quip = numbered(kind, QUIPS[kind], general[kind])[0]
            general[kind] += 1
        candidates = (Line(kind, lead, quip) for lead in numbered(f"{kind}-lead", LEADS, told[kind]))
        lines.append(next(line for line in candidates if line not in lines))
        told[kind] += 1
    return lines


def kind_of(bag: Sighting) -> Kind:
    if bag.opened:
        return "caught" if bag.fine else "honest"
    if bag.timed_out:
        return "late"
    if bag.dealt:
        return "deal"
    return "slipped" if bag.fine else "passed"


def _situations(kind: Kind, bag: Sighting, before: Sequence[Sighting]) -> Iterator[str]:
    """Yields what is remarkable about a bag, the most remarkable first."""
    sheriff = bag.judges[0]
    own = [each for each in before if each.merchant == bag.merchant]
    lies = [each.fine > 0 for each in own]
    same_pair = [kind_of(each) for each in own if sheriff in each.judges]
    roles_swapped = [each for each in before if each.merchant == sheriff and bag.merchant in each.judges]
    searches = [kind_of(each) for each in before if each.opened and sheriff in each.judges]
    bribe_refused = bag.bribe > 0 or bag.promised > 0
    situations: dict[Kind, dict[str, bool]] = {
        "caught": {
            "favour": bag.favour == "broken",
            "hired": bag.hired,
            "streak": _third_in_a_row(lies, True),
            "fall": len(own) >= 2 and not any(lies),
            "again": bool(own) and kind_of(own[-1]) == "caught",
            "haul": bag.fine >= LARGE_FINE,
            "bribe": bribe_refused,
            "revenge": any(each.opened for each in roles_swapped),
            "first": not any(kind_of(each) == "caught" for each in before),
        },
        "honest": {
            "favour": bag.favour == "broken",
            "hired": bag.hired,
            "twice": "honest" in same_pair,
            "bribe": bribe_refused,
            "streak": _third_in_a_row([each == "honest" for each in searches], True),
            "full": bag.count == BAG_SIZE,
            "reformed": lies[-1:] == [True],
        },
        "deal": {
            "favour": bag.favour == "broken",
            "promise": bag.promise_broken,
            "honest": not bag.fine,
            "regular": "deal" in same_pair,
        },
        "passed": {"favour": bag.favour == "kept", "streak": _third_in_a_row(lies, False)},
        "slipped": {
            "favour": bag.favour == "kept",
            "streak": _third_in_a_row(lies, True),
            "haul": bag.fine >= LARGE_FINE,
        },
        "late": {},
    }
    return (name for name, holds in situations[kind].items() if holds)


def _third_in_a_row(earlier: list[bool], outcome: bool) -> bool:
    """Whether one more such outcome is the third in a row, and not the fourth or a later one."""
    return earlier[-2:] == [outcome] * 2 and earlier[-3:] != [outcome] * 3
