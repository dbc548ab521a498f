import pytest

from core.games import GAMES
from core.rooms.rules.verbs import VERBS, place_of
from core.text import LANGUAGES, words_in


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_verb_has_a_title(language):
    titles = {words_in(language)(f"room-verb-{verb}", name="Ann") for verb in VERBS.keys() - {"configure"}}
    assert len(titles) == len(VERBS) - 1
    assert not [title for title in titles if "room-verb" in title]


@pytest.mark.parametrize("game", GAMES)
def test_no_game_has_a_verb_of_the_rooms(game):
    assert [verb for verb in GAMES[game].verbs if place_of(verb, "playing")] == []


def test_a_nudge_moves_into_the_menu_during_play():
    assert [place_of("nudge_host", status) for status in ("lobby", "playing")] == ["secondary", "menu"]


async def test_the_answers_to_one_request_for_a_seat_stand_side_by_side(table):
    await table.open(seats=1, approve_seats=True)
    for name in ("Bo", "Cy"):
        await table.join(name)
    answers = [
        (form.verb, form.about["member"])
        for form in (await table.screen("Ann")).menu
        if "member" in form.about
    ]
    assert answers == [("approve", 2), ("decline", 2), ("approve", 3), ("decline", 3)]
