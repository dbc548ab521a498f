from random import Random

from msgspec import Raw
from msgspec.json import encode

from core.text import words_in
from webapp.pages.room.rendering import Rendering, render_sections
from webapp.pages.templates import render
from webapp.regions import section

AUDIENCE = "room/menu.html:audience"
WORDS = words_in("en")


def audience(count):
    return Raw(encode(render(WORDS, (AUDIENCE, count))))


@section
def counts(left, right):
    return {"left": (AUDIENCE, left)} | ({"right": (AUDIENCE, right)} if right else {})


@section
def only_right(right):
    return {"right": (AUDIENCE, right)}


@section
def with_a_helper(*, count):
    return {"left": (AUDIENCE, count)}


def test_html_is_the_same_whatever_earlier_and_public_renderings_are_reused():
    rng, renderings = Random(1), [Rendering()]
    for _ in range(1000):
        left, right = rng.randrange(2), rng.randrange(3)
        sections = [counts(left, right), *([] if right else [only_right(7)])]
        renderings.append(render_sections(WORDS, sections, rng.choice(renderings), rng.choice(renderings)))
        assert renderings[-1].html == {"left": audience(left), "right": audience(right or 7)}


def test_a_section_with_arguments_that_are_not_compared_is_not_taken_from_the_public_rendering():
    public = render_sections(WORDS, [with_a_helper(count=1)], Rendering())
    own = render_sections(WORDS, [with_a_helper(count=2)], Rendering(), public)
    assert own.html == {"left": audience(2)}
