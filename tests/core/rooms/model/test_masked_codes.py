import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.rooms.model.codes import ALPHABET, LENGTH, MASK, mask_code, read_code

CYRILLIC = dict(zip("ACEHKMPTXY", "АСЕНКМРТХУ", strict=True))


@pytest.mark.parametrize(
    "spelling",
    [
        "ace3hp",
        "A C E 3 H P",
        "a-c.e, 3_h/p",
        "АСЕ3НР",
        "асе З нр",
        "ΑϹΕ3ΗΡ",
        "ＡＣＥ３ＨＰ",
        "𝐀𝐂𝐄𝟑𝐇𝐏",
        "ⒶⒸⒺ③ⒽⓅ",
        "🇦🇨🇪3️⃣🇭🇵".replace("️⃣", "\ufe0f\u20e3"),
        "ÁÇĒ3ĤṔ",
        "A\u200bC\u0301E🦊3\u3164H\u00adP",
        "ᴀᴄᴇ3ʜᴘ",
        "@CE3HP",
    ],
)
def test_the_code_is_masked_however_it_is_spelled(spelling):
    assert mask_code(f"go to {spelling} or {spelling}!", "ACE3HP") == f"go to {MASK} or {MASK}!"


@pytest.mark.parametrize("text", ["ACE3H", "ACE 3 oh HP", "a nice cup, 3 HP", "Кофе ☕ готов", ""])
def test_other_text_is_left_as_it_is(text):
    assert mask_code(text, "ACE3HP") == text


@given(st.text(ALPHABET, min_size=LENGTH, max_size=LENGTH), st.data())
def test_whatever_is_read_as_the_code_is_masked(code, data):
    gaps = st.text(st.characters(categories=("Z", "P", "Sm", "Sc", "Cf")), max_size=2)
    forms = ((letter, letter.lower(), CYRILLIC.get(letter, letter).lower()) for letter in code)
    typed = "".join(data.draw(st.sampled_from(each)) + data.draw(gaps) for each in forms)
    assert read_code(typed) == code
    assert MASK in mask_code(typed, code)


async def test_neither_a_typed_line_nor_a_name_shows_the_code_to_the_public(table):
    await table.open(seats=2, game="gnomes")
    spaced = " ".join(table.code.lower())
    await table.join(f"Cy {spaced}")
    await table.do("Ann", "start")
    await table.play("Bo", (await table.screen("Bo")).form("rename").key, {"name": spaced})
    screen = await table.screen()
    assert (screen.seats[2].name, screen.view.gnomes[1].nickname.typed) == (f"Cy {MASK}", MASK)
    assert spaced not in str(await table.events())
