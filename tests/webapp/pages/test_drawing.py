from random import Random

from core.text import words_in
from webapp.pages.drawing import Canvas, section
from webapp.pages.templates import render

AUDIENCE = "room/menu.html:audience"


def counts(left, right):
    return {"left": (AUDIENCE, left)} | ({"right": (AUDIENCE, right)} if right else {})


def only_right(right):
    return {"right": (AUDIENCE, right)}


def test_pages_that_share_drawings_but_not_a_past_are_each_sent_exactly_what_they_lack():
    rng = Random(1)
    pages = [(words, Canvas(words), {}) for words in map(words_in, ("en", "en", "en", "ru"))]
    for _ in range(1000):
        words, canvas, shown = rng.choice(pages)
        left, right = rng.randrange(2), rng.randrange(3)
        sections = [section(counts)(left, right), *([] if right else [section(only_right)(7)])]
        wanted = {"left": render(words, (AUDIENCE, left)), "right": render(words, (AUDIENCE, right or 7))}
        assert canvas.update(sections) == dict(wanted.items() - shown.items())
        shown |= wanted
