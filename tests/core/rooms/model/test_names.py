import pytest

from core.rooms.model.names import clean_name, distinct
from core.text import isolated


@pytest.mark.parametrize("name", [">_<", "</b>", "A&B", "a_b*[", "@channel", "/stop", "...", "Жора 🎲"])
def test_an_odd_name_is_kept_as_it_is(name):
    assert clean_name(name) == name


@pytest.mark.parametrize("name", ["", "  ", "\u3164", "\u2800\u200b", "\u202e", "\u0301" * 50 + "a"])
def test_a_name_with_nothing_to_see_is_empty(name):
    assert clean_name(name) == ""


def test_a_long_name_is_cut_by_its_width():
    assert clean_name("🎲" * 64) == "🎲" * 15 + "…"
    assert clean_name("a" * 64) == "a" * 31 + "…"


def test_names_that_look_alike_are_numbered():
    assert distinct("Ann", ["ann", "A\u200bnn 2"]) == "Ann 3"
    assert distinct("Ann", ["Anna"]) == "Ann"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Вера", "Bepa"),
        ("Сёра", "Cëpa"),
        ("ВЕРА", "вера"),
        ("Ian", "lan"),
        ("Ian", "IAN"),
        ("Otto", "0tto"),
        ("Αnn", "Ａｎｎ"),
        ("Tom", "Torn"),
        ("Вера", "Ве\u0301ра\ufe0f"),
        ("Ann", "An\u180bn\u3164"),
        ("علي", "علی"),
    ],
)
def test_look_alike_letters_make_namesakes(one, other):
    assert (distinct(one, [other]), distinct(other, [one])) == (f"{one} 2", f"{other} 2")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("राम", "रीमा"),
        ("มานี", "มานะ"),
        ("กิต", "กุต"),
        ("Ian", "Lan"),
        ("Вера", "Vera"),
        ("Майя", "Маия"),
        ("🎲", "🃏"),
    ],
)
def test_different_names_are_not_numbered(one, other):
    assert (distinct(one, [other]), distinct(other, [one])) == (one, other)


def test_only_text_that_runs_right_to_left_is_isolated():
    assert isolated("דנה") == "\u2068דנה\u2069"
    assert isolated("Жора") == "Жора"
