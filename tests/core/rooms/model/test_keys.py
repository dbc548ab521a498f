import pytest

from core.rooms.model.keys import format_key, format_slot, is_standing, parse_key, slot_in


@pytest.mark.parametrize(
    ("moment", "about", "key"),
    [(None, None, "2.r.offer.5"), (7, {"seat": 1, "kind": "r"}, "2.7.offer.1.r.5")],
)
def test_a_key_is_read_as_it_was_written(moment, about, key):
    slot = format_slot(2, "offer", moment, about)
    assert (format_key(slot, 5), slot_in(key)) == (key, slot)
    for text in (key, slot):
        assert (parse_key(text).match, parse_key(text).verb) == ("2", "offer")
        assert is_standing(text) == (moment is None)


@pytest.mark.parametrize("text", ["", ".", "say", "1.2"])
def test_text_that_is_no_key_has_no_verb(text):
    assert (parse_key(text).verb, is_standing(text)) == ("", False)
