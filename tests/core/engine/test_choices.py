import pytest

from core.engine import Choice, Number, Option, Pick, Text
from core.engine.errors import Unfit

OFFER = Choice(
    "offer",
    fields=(
        Number("coins", 0, 10),
        Pick("cards", ("apples", "apples", "silk"), 0, 3),
        Pick("seat", (0, 1), 0, 1),
        Text("note", 20),
    ),
)


def test_fields_that_may_be_empty_may_be_left_out():
    assert OFFER.fill({}).values == {"coins": 0, "cards": (), "seat": (), "note": ""}


def test_an_option_listed_twice_can_be_picked_twice():
    assert OFFER.fill({"cards": ["apples", "apples"]}).values["cards"] == ("apples", "apples")


@pytest.mark.parametrize(
    ("values", "code"),
    [
        ({"cards": ["silk", "silk"]}, "pick_option"),
        ({"cards": [["apples"]]}, "pick_option"),
        ({"cards": "apples"}, "pick_count"),
        ({"seat": [0, 1]}, "pick_count"),
        ({"seat": [True]}, "pick_option"),
        ({"seat": [1.0]}, "pick_option"),
        ({"coins": 11}, "number_range"),
        ({"coins": -1}, "number_range"),
        ({"coins": True}, "number_range"),
        ({"coins": "5"}, "number_range"),
        ({"note": "x" * 21}, "text_length"),
        ({"note": 5}, "not_text"),
        ({"bribe": 5}, "unknown_field"),
    ],
)
def test_what_does_not_fit_is_refused_with_its_cause(values, code):
    with pytest.raises(Unfit) as refused:
        OFFER.fill(values)
    assert refused.value.code == code


def test_a_required_field_cannot_be_left_out():
    assert not Choice("pack", fields=(Pick("cards", ("silk",)),)).fits({})


def test_text_becomes_one_line_without_control_marks():
    assert OFFER.fill({"note": " a\r\n\u202eb\x00 \x07 c "}).values["note"] == "a b c"


@pytest.mark.parametrize("raw", [1, "true", None, [True], 1.0])
def test_a_flag_takes_only_true_or_false(raw):
    with pytest.raises(Unfit):
        Option("royal", False).read(raw)


def test_an_option_with_a_most_takes_numbers_between_the_usual_ones():
    seconds = Option("seconds", 60, (30, 60), most=100)
    assert seconds.read(7) == 7
    for raw in (101, -1, True, "7"):
        with pytest.raises(Unfit):
            seconds.read(raw)
