import asyncio
import re
from functools import partial
from io import BytesIO

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image

from core.engine import Guesser
from core.results.picture.lettering import legible
from core.results.picture.painter import NotDrawn, Painter, draw_in_subprocess
from core.results.picture.scores import Scoreboard
from core.results.recaps import Finisher
from tests.support.refusals import refused
from tests.support.table import Table
from tests.support.waiting import until
from webapp.pages.assets import sprites

PAPER = (0xFF, 0xF6, 0xDE)


@pytest.fixture
def painter():
    return Painter(sprites)


def part_of(picture, *box):
    """The box is in the units of the drawing, which is 1080 wide."""
    return picture.crop([round(edge * picture.width / 1080) for edge in box])


def board(*names, detectors=()):
    seats = (Finisher(name, "tuck", False, 10 - seat, seat == 0, seat + 1) for seat, name in enumerate(names))
    return Scoreboard("sheriff", "ru", tuple(seats), detectors)


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Ёжик Ґава", "Ёжик Ґава"),
        ("שרה כהן", "שרה כהן"),
        ("محمد", "محمد"),
        ("Νίκος Nguyễn", "Νίκος Nguyễn"),
        ("Νίκος שרה", "Νίκος srh"),
        ("007", "007"),
        ("𝓐𝓷𝓷", "Ann"),
        ("Bob 🎉 Jr ❤️", "Bob Jr"),
        ("👩‍👩‍👧 2", "woman woman girl 2"),
        ("🦊" * 32, "fox " * 9 + "fox…"),
        ("李明", "LiMing"),
        ("ნინო 🌸", "nino"),
        ("\ue000", "?"),
        ("\u0301\u0308", "?"),
        ("\ue000\u0301", "?"),
    ],
)
def test_a_name_is_spelled_in_letters_that_one_font_can_draw(name, drawn):
    assert legible(name, [name, "Cy"])[0] == drawn


def test_names_that_differ_only_in_their_emoji_are_told_apart():
    names = ["Аня 🦊", "Аня 🐸", "Аня"]
    assert [legible(name, names)[0] for name in names] == ["Аня fox", "Аня frog", "Аня"]


async def test_no_name_runs_into_its_score_or_breaks_the_drawing(painter):
    names = ("Ann", "W" * 32, "Щ" * 32, "ש" * 32, "﷽" * 32, "</text>&\uffff")
    picture = Image.open(BytesIO(await painter.paint(board(*names, detectors=(Guesser("<🦊>", 1, 2),)))))
    gutter = part_of(picture.convert("RGB"), 870, 630, 920, 1210)
    name = part_of(picture.convert("RGB"), 254, 630, 844, 690)
    assert [colour for _, colour in gutter.getcolors()] == [PAPER]
    assert len(name.getcolors(10_000)) > 1


async def test_a_table_plays_on_while_a_picture_is_being_drawn(rooms, people, clock, tmp_path):
    began, may_end = tmp_path / "began", tmp_path / "may_end"
    endless = tmp_path / "drawing.py"
    endless.write_text(
        f"import os, time\nos.mkdir({str(began)!r})\n"
        f"while not os.path.exists({str(may_end)!r}): time.sleep(0.01)\nprint('drawn')"
    )
    painter = Painter(sprites, partial(draw_in_subprocess, program=endless))
    painting = asyncio.create_task(painter.paint(board("Ann", "Bo", "Cy")))
    try:
        await until(began.exists)
        table = await Table(rooms, people, clock).start(laps=1)
        await table.finish()
        assert not painting.done()
    finally:
        may_end.touch()
    assert await painting == b"drawn\n"


async def test_a_drawing_that_fails_is_refused_and_not_taken_for_a_picture():
    with refused("ledger_no_picture"):
        await Painter(lambda game: "<svg").paint(board("Ann", "Bo", "Cy"))


ODD = ("Mn", "Mc", "Me", "Cf", "Co", "Cn", "Sk", "So", "Lm", "Lo", "Zs", "No", "Po")
letters = st.one_of(
    st.characters(categories=ODD),
    st.characters(min_codepoint=0x300, max_codepoint=0x36F),
    st.characters(min_codepoint=0x590, max_codepoint=0x6FF),
    st.characters(codec="utf-8"),
)


@settings(max_examples=8)
@example(["\u0301", "\ue000\u0301", "\u05b0\u05b1", "\uff9e", "\u00a8", "\u200d", "\u064b"])
@given(st.lists(st.text(letters, min_size=1, max_size=32), min_size=7, max_size=7))
def test_every_name_can_be_drawn(names):
    seats = tuple(Finisher(name, "tuck", False, 9, True, 1) for name in names[1:])
    scores = Scoreboard("sheriff", "en", seats, (Guesser(names[0], 1, 2),))
    svg = scores.svg(sprites("sheriff"))
    picture = Image.open(BytesIO(draw_in_subprocess(svg.encode()))).convert("L")
    for row in range(6):
        top = 495 + 124 * row
        darkest, _ = part_of(picture, 250, top, 850, top + 72).getextrema()
        assert darkest < 180


async def test_visitors_take_turns_and_an_abandoned_request_is_not_drawn():
    drawn = []

    def draw(svg):
        drawn.append(re.search(r'<text x="254".*?>(.*?)<', svg.decode())[1])
        return b"picture"

    painter = Painter(sprites, draw)
    flood = [painter.paint_for("flood", board(f"flood {number}"), lambda: True) for number in range(20)]
    gone = [painter.paint_for(number, board(f"gone {number}"), lambda: False) for number in range(20)]
    others = [painter.paint_for("friend", board("friend"), lambda: True), painter.paint(board("group"))]
    results = await asyncio.gather(*flood, *gone, *others, return_exceptions=True)
    assert drawn == ["flood 0", "group", "friend", *(f"flood {number}" for number in range(1, 20))]
    assert sum(isinstance(result, NotDrawn) for result in results) == 20
