from urllib.parse import parse_qsl

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.refusals import refused
from tests.telegram.standin.launch import sign
from webapp.api.launch_data import SECONDS_VALID, read_launch_data
from webapp.http.errors import Unauthorized

TOKEN = "1:made-up"
USER = {"id": 2**51, "first_name": "Жора + & = % 🎲", "language_code": "ru"}
SIGNED = sign({"user": USER, "auth_date": 1000, "signature": ""}, TOKEN)


def test_signed_data_names_its_user_even_with_a_blank_field():
    user = read_launch_data(SIGNED, TOKEN, now=1000 + SECONDS_VALID)
    assert (user.id, user.first_name, user.language_code) == tuple(USER.values())


def test_it_is_good_for_a_day():
    with refused("launch_stale"):
        read_launch_data(SIGNED, TOKEN, now=1001 + SECONDS_VALID)


@pytest.mark.parametrize(
    "forged",
    [
        "",
        SIGNED.replace("auth_date=1000", "auth_date=2000"),
        SIGNED + "&user=%7B%22id%22%3A1%7D",
        SIGNED.partition("&hash=")[0] + "&hash=ё",
        sign({"user": USER, "auth_date": 1000}, "2:another"),
        sign({"auth_date": 1000}, TOKEN),
        sign({"user": USER}, TOKEN),
    ],
)
def test_anything_else_is_forged(forged):
    with refused("launch_forged"):
        read_launch_data(forged, TOKEN, now=1000)


@given(st.integers(0, len(SIGNED) - 1), st.text(max_size=3))
def test_no_edit_that_changes_a_field_goes_unnoticed(place, text):
    edited = SIGNED[:place] + text + SIGNED[place + 1 :]
    if parse_qsl(edited, keep_blank_values=True) != parse_qsl(SIGNED, keep_blank_values=True):
        with pytest.raises(Unauthorized):
            read_launch_data(edited, TOKEN, now=1000)
