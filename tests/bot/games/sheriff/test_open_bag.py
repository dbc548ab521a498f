"""The picture of an opened bag."""

from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from bot.games.sheriff.narration.picture import open_bag
from core.games import GAMES
from core.games.sheriff.model.goods import GOODS, search
from core.games.sheriff.model.reports import Declaration, OfferView, Verdict
from core.results.picture.lettering import fitting_size
from core.results.picture.painter import Painter
from core.text import words_in
from webapp.pages.assets import sprites

CROSS, TICK = (0xD4, 0x2A, 0x1A), (0x4F, 0x8A, 0x38)


def opened(declared, *cards):
    found = search(cards, declared)
    declaration = Declaration(declared, len(cards))
    return Verdict(
        1, 0, (1,), declaration, cards, True, not found.seized, found.kept, found.seized, found.fine
    )


async def drawn(verdict, character="tuck"):
    png = await Painter(sprites).paint(open_bag(verdict, character, "ru"))
    return Image.open(BytesIO(png)).convert("RGB")


def marks(picture):
    """Returns the colours of the marks under the cards, from left to right."""
    band = picture.crop((0, 290, picture.width, 315))
    columns = [{colour for _, colour in band.crop((x, 0, x + 1, 25)).getcolors()} for x in range(band.width)]
    found, last = [], -100
    for x, colours in enumerate(columns):
        for colour in colours & {CROSS, TICK}:
            found += [colour] if x - last > 50 else []
            last = x
    return found


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        (("silk",), [CROSS]),
        (("cheese", "cheese"), [TICK, TICK]),
        (("apples", "cheese", "gouda"), [TICK, CROSS, CROSS]),
        (("cheese",) * 4 + ("crossbows",), [TICK] * 4 + [CROSS]),
    ],
)
async def test_seized_cards_are_marked_and_the_colour_tells_the_verdict(cards, expected):
    picture = await drawn(opened("cheese", *cards))
    red, _, blue = picture.getpixel((5, 5))
    assert marks(picture) == expected
    assert (red > blue) == (CROSS in expected)


async def test_the_portrait_and_the_declaration_are_drawn():
    plain = await drawn(opened("cheese", "silk"))
    portrait = ImageChops.difference(plain, await drawn(opened("cheese", "silk"), "guy")).getbbox()
    declaration = ImageChops.difference(plain, await drawn(opened("bread", "silk"))).getbbox()
    assert portrait[2] < declaration[0]


def test_the_sprite_has_every_card_and_portrait():
    sprite = sprites("sheriff")
    wanted = (*GOODS, *GAMES["sheriff"].cast, "bag_empty", "coin", "crown")
    assert [name for name in wanted if f'<symbol id="{name}"' not in sprite] == []


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("verdict", ["caught", "honest"])
def test_the_word_fits_its_stamp(language, verdict):
    assert fitting_size(words_in(language)(f"sheriff-picture-{verdict}"), "Rubik", 420, 76) == 76


def test_a_deal_leaves_no_trace_and_a_bag_that_passed_is_never_drawn():
    verdict = opened("cheese", "silk")
    hired = replace(verdict, deal=OfferView(1, 2, 0, True, 3, stall=("mead",)))
    assert open_bag(hired, "tuck", "en") == open_bag(verdict, "tuck", "en")
    with pytest.raises(ValueError, match="opened"):
        open_bag(replace(verdict, opened=False), "tuck", "en")
