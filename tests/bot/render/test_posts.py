import pytest

from bot.render.posts import Button, flow
from bot.render.text import alert, render
from tests.telegram.standin.markup import units


def test_a_message_that_outgrows_telegram_keeps_its_beginning_and_its_end():
    text = render("line.html", text=f"<first> {'🍎' * 3000} last")

    assert text.startswith("&lt;first&gt;")
    assert text.endswith("last")
    assert 4000 < units(text.replace("&lt;", "<").replace("&gt;", ">")) <= 4096


@pytest.mark.parametrize(("text", "length"), [("я" * 200, 200), ("я" * 201, 200), ("🍎" * 101, 199)])
def test_an_alert_is_cut_as_telegram_counts(text, length):
    assert units(alert(text)) == length


def test_a_long_label_gets_a_row_to_itself():
    labels = ["Yes", "No", "Something that would be cut short", "Back"]
    rows = flow(Button(text=label) for label in labels)
    assert [len(row) for row in rows] == [2, 1, 1]
