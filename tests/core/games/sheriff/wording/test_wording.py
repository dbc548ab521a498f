import pytest

from core.engine import Reader
from core.games.sheriff import wording
from core.games.sheriff.model.goods import VALUE
from core.games.sheriff.wording.phrases import good_name, things
from core.text import LANGUAGES, words_in
from tests.core.games.sheriff.table import cards, gate, market

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")


def reader(seat=None, language="en"):
    return Reader(words_in(language), NAMES, seat)


def stakes(game, seat, verb, **values):
    return wording.stakes(game.choice(seat, verb).fill(values), game.view(seat), reader(seat))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("case", ["nom", "acc"])
def test_every_card_has_a_name_and_a_counted_form_of_its_own(language, case):
    words = words_in(language)
    assert len({good_name(card, words) for card in VALUE}) == len(VALUE)
    for count in (1, 2, 5):
        assert len({things(words, (card,) * count, case=case) for card in VALUE}) == len(VALUE)


@pytest.mark.parametrize(
    ("held", "coins", "case", "text"),
    [
        ("3 apples, 2 cheese", 0, "nom", "3 яблока и 2 головки сыра"),
        ("chickens", 21, "nom", "21 монета и 1 курица"),
        ("chickens", 21, "acc", "21 монету и 1 курицу"),
        ("5 chickens, royal_rooster", 12, "acc", "12 монет, 5 кур и 1 королевского петуха"),
    ],
)
def test_russian_counts_goods_in_the_right_number_and_case(held, coins, case, text):
    assert things(words_in("ru"), cards(held), coins, case) == text


def test_a_verdict_shows_its_arithmetic():
    game = gate("apples: apples, cheese, 2 silk").do(0, "inspect", 1)
    assert [wording.event(event, reader()) for event in game.heard(None)] == [
        "Ann opens Bob’s bag. Caught! “4 apples” was 1 apple, 1 cheese, and 2 silk. "
        "Seized: 1 cheese and 2 silk. Fine: 2 + 2×4 = 10.",
        "Bob pays Ann 10 coins.",
    ]


def test_a_bag_shows_what_it_stands_to_gain_and_lose():
    game = market().time_out_until("packing").seat(1, hand="3 apples, mead, silk")
    assert stakes(game, 1, "pack", cards=cards("apples, mead, silk")) == "+17 if passed, −6 if opened"
    assert stakes(game, 1, "pack", cards=cards("3 apples")) == "+6 if passed, +12 if opened"


def test_a_promise_costs_the_merchant_only_what_is_really_in_the_bag():
    game = gate("apples: apples, silk")
    assert stakes(game, 1, "offer_pass", coins=3, bag=["mead"]) == "+7 if passed, −2 if opened"
    assert stakes(game, 1, "offer_pass", coins=3, bag=["silk"]) == "−1 if passed, −2 if opened"


def test_the_sheriff_is_told_what_is_certain_and_what_is_only_promised():
    game = gate("apples: 2 apples").do(1, "offer_pass", coins=3, bag="silk")
    assert stakes(game, 0, "accept") == "+3 for certain, +8 if the promise is true"
    assert stakes(game, 0, "inspect") == "if honest you pay 4, and if a lie you get 2 to 8"


def test_a_deputy_is_told_that_the_stakes_are_shared_unless_the_bag_is_theirs_alone():
    game = gate(seats=6)
    assert (
        stakes(game, 0, "inspect")
        == "if honest you pay 2, and if a lie you get 2 to 4 (split between the deputies)"
    )
    game.do(0, "inspect", 2).do(1, "pass", 2)
    assert stakes(game, 0, "inspect") == "if honest you pay 2, and if a lie you get 2 to 4"


def test_each_viewer_is_told_their_own_task():
    game = gate().do(0, "ask", 1, coins=6).do(0, "pass", 3)
    prompts = [wording.prompt(game.view(viewer), reader(viewer)) for viewer in game.viewers]
    assert len(set(prompts)) == 5
    assert "6 coins" in prompts[1]


def test_a_bag_that_is_seized_whole_is_listed_once():
    (opened,) = gate("apples: 2 silk").do(0, "inspect", 1).heard(None, "bag_opened")
    assert wording.event(opened, reader()) == (
        "Ann opens Bob’s bag. Caught! “2 apples” was 2 silk. All of it is seized. Fine: 2×4 = 8."
    )


def test_everyone_is_told_which_bags_passed_because_time_ran_out():
    game = gate().do(0, "pass", 1).do(0, "pass", 2).time_out()
    assert [verdict.timed_out for verdict in game.view().previous] == [False, False, True]
    assert wording.event(game.heard(None, "bag_passed")[0], reader()) == (
        "Time is up, and Di goes through unchecked. It really was 1 apple."
    )


def test_a_deputy_is_told_to_vote_to_decide_alone_or_to_agree_on_terms():
    def prompt():
        return wording.prompt(game.view(0), reader(0))

    game = gate(seats=6)
    assert prompt().startswith("Vote")
    game.do(0, "inspect", 2).do(1, "pass", 2)
    assert prompt().startswith("You deal with Cy alone")
    game.do(0, "pass", 2).do(5, "offer_pass", coins=2)
    for bag in (3, 4):
        game.do(0, "pass", bag).do(1, "pass", bag)
    game.do(0, "accept").do(1, "pass", 5)
    assert "different terms" in prompt()
