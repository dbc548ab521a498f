import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.engine.errors import NotFound
from core.rooms.model.codes import ALPHABET, LENGTH, new_code, read_code


@pytest.mark.parametrize(
    "typed",
    [
        "K7QMXP",
        "k7qmxp",
        " K7Q MXP\r\n",
        "k7q-mxp",
        "«K7QMXP».",
        "к7Qмхр",
        "https://play.example.org/r/K7QMXP",
        "play.example.org/r/k7qmxp/?utm=1#top",
        "https://t.me/some_bot?startapp=K7QMXP",
        "Come and play! https://t.me/some_bot?start=join_K7QMXP",
    ],
)
def test_a_code_is_read_however_it_comes_back(typed):
    assert read_code(typed) == "K7QMXP"


def test_a_new_code_reads_as_itself_and_has_no_look_alikes():
    code = new_code()
    assert read_code(code) == code
    assert not set(ALPHABET) & set("0O1IL2Z5S8B")


@given(st.text() | st.text(ALPHABET + "/r?start=_ "))
def test_any_text_gives_a_code_or_a_refusal(typed):
    try:
        code = read_code(typed)
    except NotFound:
        return
    assert len(code) == LENGTH
    assert set(code) <= set(ALPHABET)
