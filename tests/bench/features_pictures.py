"""The part of `tests.bench.features` that times the pictures."""

import gc
import time

from bot.games.sheriff.narration.picture import OpenBag
from bot.messages.profile import Gallery
from core.engine import Guesser
from core.games.gnomes.wording.tale import Passage
from core.results.picture.painter import Painter
from core.results.picture.scores import Scoreboard
from core.results.recaps import Finisher
from core.rooms.model.portraits import PORTRAITS
from core.text import words_in
from tests.bench.stopwatch import Stopwatch, cpu_with_children, print_table
from webapp.games.gnomes.picture import TalePicture
from webapp.pages.assets import sprites

REPEATS = 7
ROLES = ("forager", "tinkerer", "brewer")


def samples(large, number):
    """No two numbers give the same picture, the portraits aside."""
    faces, seats = list(PORTRAITS)[number:], 6 if large else 3
    kept, seized = (("apples", "apples"), ("silk", "mead", "crossbows")) if large else (("apples",), ())
    finishers = (Finisher(f"Игрок {at}", faces[at], False, 150 - at, at == 0, at + 1) for at in range(seats))
    cast = tuple((role, f"Гном {number}", "Аня") for role in ROLES)
    quotes = (Passage("Очень длинная речь. " * 6, speaker="Аня", question="Почему?"),) * 3 * large
    return {
        "A verdict": OpenBag("sheriff", "ru", faces[0], "apples", kept, seized, number),
        "The scores": Scoreboard("sheriff", "ru", tuple(finishers), (Guesser("Кира", 5, 6),) * large),
        "A café's tale": TalePicture("gnomes", "ru", True, "9", cast, quotes, ("Эспрессо",) * 3 * large),
    } | ({"The portraits": Gallery("sheriff", "ru")} if large else {})


async def pictures(_folder, cpu):
    """The first of a kind also loads its template, and the first scores load the fonts."""
    watches = [
        Stopwatch(size, cpu_with_children if cpu else time.perf_counter) for size in ("large", "small")
    ]
    # A running server has loaded these long before its first picture.
    words_in("ru")("daily"), sprites("sheriff")
    gc.collect()
    for number in range(REPEATS):
        for timed in watches:
            for name, picture in samples(timed.title == "large", number).items():
                with timed(f"{name}, the first" if number == 0 and timed.title == "large" else name):
                    assert await Painter(sprites).paint(picture)
    print_table(*watches)
