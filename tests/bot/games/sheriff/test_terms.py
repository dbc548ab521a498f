"""Which move typed terms make at a given gate."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from bot.games.sheriff.terms.reader import SheriffTerms
from bot.render.context import RenderContext
from bot.render.drafts import Draft
from bot.render.terms import Addressed, Confirm, Play, RefuseInPrivate, TypedTerms
from core.engine.errors import Refusal
from core.rooms.model.forms import make_forms
from core.rooms.views.screen import Screen, Seated, You
from core.text import LANGUAGES, words_in
from tests.core.games.sheriff.table import gate, market

NAMES = ("Boris", "Anya", "Max", "Dee", "Ed", "Flo")
SHERIFF, ANYA, MAX, DEE = range(4)


@pytest.fixture
def game():
    game = gate("apples: 2 apples, silk").seat(ANYA, coins=12, stall="cheese, 2 apples, pepper")
    return game.seat(MAX, coins=9)


def read(game, seat, text, addressed=Addressed.COMMAND, public=True, editing=None, **more):
    forms = make_forms(game.choices(seat), 1, {}, game=True)
    seats = tuple(Seated(name, False, "", None, False, None) for name in NAMES[: len(game.seats)])
    screen = Screen(**dict.fromkeys(Screen.__struct_fields__) | {"game": "sheriff", "status": "playing"})
    screen = replace(screen, you=You(seat), seats=seats, view=game.view(seat), moves=forms, menu=())
    draft = Draft(key=screen.form(editing[0], bag=editing[1]).key, editing=0) if editing else Draft()
    context = RenderContext(screen, words_in("en"), None, draft=draft)
    return SheriffTerms().read(context, TypedTerms(text, addressed, public, **more))


def move(reading, kind=Play):
    assert isinstance(reading, kind)
    made = reading.form.choice.fill(reading.values)
    return made.verb, {**made.about, **{name: value for name, value in made.values.items() if value}}


def refusal(*arguments, **more):
    with pytest.raises(Refusal) as raised:
        read(*arguments, **more)
    assert all(raised.value.message(words_in(language)) for language in LANGUAGES)
    return raised.value.code.removeprefix("terms_")


@pytest.mark.parametrize(
    ("seat", "text", "verb", "values"),
    [
        (ANYA, "5 + cheese", "offer_pass", {"coins": 5, "stall": ("cheese",)}),
        (ANYA, "2 cheese", "offer_pass", {"stall": ("cheese",), "bag": ("cheese",)}),
        (ANYA, "3 chickens", "offer_pass", {"bag": ("chickens",) * 3}),
        (ANYA, "cheese from the bag", "offer_pass", {"bag": ("cheese",)}),
        (ANYA, "cheese + cheese from the stall", "offer_pass", {"stall": ("cheese",), "bag": ("cheese",)}),
        (ANYA, "Boris, 12 + favour", "offer_pass", {"coins": 12, "favour": 1}),
        (ANYA, "5 + open Max", "offer_pass", {"coins": 5, "inspect": (MAX,)}),
        (ANYA, "4 + apple to open Max", "offer_inspect", {"bag": MAX, "coins": 4, "stall": ("apples",)}),
        (ANYA, "0", "stand", {}),
        (SHERIFF, "8 Anya", "ask", {"bag": ANYA, "coins": 8}),
        (SHERIFF, "2 яблока с Ани", "ask", {"bag": ANYA, "stall": ("apples", "apples")}),
    ],
)
def test_terms_make_their_move(game, seat, text, verb, values):
    assert move(read(game, seat, text)) == (verb, values)
    assert move(read(game, seat, text, Addressed.TABLE)) == (verb, values)


@pytest.mark.parametrize(
    ("seat", "text", "cause"),
    [
        (ANYA, "13", "purse"),
        (ANYA, "13 + silk", "purse"),
        (ANYA, "5 cheese", "bag"),
        (ANYA, "99999999999999999999 cheese", "bag"),
        (ANYA, "chicken from the stall", "stall"),
        (ANYA, "gouda", "not_in_game"),
        (ANYA, "5 Max", "own_bag"),
        (ANYA, "5 + open", "whose"),
        (ANYA, "5 + open Anya", "not_at_gate"),
        (ANYA, "favour to open Max", "open_goods"),
        (SHERIFF, "8", "whose"),
        (SHERIFF, "8 Anya Max", "whose"),
        (SHERIFF, "8 Boris", "not_at_gate"),
        (SHERIFF, "10 Max", "their_purse"),
        (SHERIFF, "chicken Anya", "their_stall"),
        (SHERIFF, "pepper Anya", "price"),
        (SHERIFF, "silk Anya", "price"),
        (SHERIFF, "0 Anya", "price"),
    ],
)
def test_impossible_terms_are_refused_with_their_cause(game, seat, text, cause):
    assert refusal(game, seat, text) == cause


def test_the_sheriff_need_not_name_a_merchant_who_is_mentioned_replied_to_being_priced_or_last(game):
    price = ("ask", {"bag": MAX, "coins": 8})
    assert move(read(game, SHERIFF, "8 @m_x", mentions={"@m_x": MAX})) == price
    assert move(read(game, SHERIFF, "8", replies_to=MAX)) == price
    assert move(read(game, SHERIFF, "8 Max", replies_to=ANYA)) == price
    assert move(read(game, SHERIFF, "8", editing=("ask", MAX))) == price
    game.do(SHERIFF, "pass", ANYA).do(SHERIFF, "pass", DEE)
    assert move(read(game, SHERIFF, "8")) == price
    assert refusal(game, SHERIFF, "8 Anya") == "not_at_gate"


def test_a_merchant_who_is_through_can_only_pay_to_have_a_bag_opened(game):
    game.do(SHERIFF, "pass", ANYA)
    assert refusal(game, ANYA, "5") == "settled"
    assert [read(game, ANYA, text, Addressed.TABLE) for text in ("5", "5 + beer")] == [None, None]
    assert move(read(game, ANYA, "5 + open Max")) == ("offer_inspect", {"bag": MAX, "coins": 5})


def test_deputies_name_prices_and_take_no_favours():
    game = gate(seats=6)
    assert move(read(game, 1, "3 Ed")) == ("ask", {"bag": 4, "coins": 3})
    assert refusal(game, MAX, "3 + favour") == "no_favour"


def test_away_from_the_gate_a_command_is_refused_and_a_reply_is_talk():
    assert refusal(market(), ANYA, "5") == "not_now"
    assert read(market(), ANYA, "5", Addressed.TABLE) is None


def test_a_remark_about_goods_is_no_offer(game):
    assert read(game, ANYA, "Max 3 apples", Addressed.TABLE) is None
    assert read(game, ANYA, "🏹🏹", Addressed.OTHER) is None
    assert move(read(game, ANYA, "3", Addressed.OTHER)) == ("offer_pass", {"coins": 3})


def test_repeating_the_declaration_does_not_give_the_whole_bag_away(game):
    whole_bag = ("offer_pass", {"bag": ("apples",) * 3})
    assert refusal(game, ANYA, "3 apples!", Addressed.TABLE) == "declared"
    assert move(read(game, ANYA, "3 apples from the bag", Addressed.TABLE)) == whole_bag


def test_no_terms_are_taken_while_a_fine_is_paid(game):
    game.seat(ANYA, coins=0).do(SHERIFF, "inspect", ANYA)
    assert refusal(game, MAX, "5", Addressed.TABLE) == "fine_first"


def test_contraband_is_played_at_once_only_in_private_and_if_its_source_tells_nothing(game):
    from_stall = ("offer_pass", {"coins": 2, "stall": ("pepper",)})
    from_bag = ("offer_pass", {"bag": ("silk",)})
    assert move(read(game, ANYA, "2 + pepper"), Confirm) == from_stall
    assert move(read(game, ANYA, "silk from the bag"), Confirm) == from_bag
    assert move(read(game, ANYA, "2 + pepper", public=False), Confirm) == from_stall
    assert move(read(game, ANYA, "silk", public=False), Confirm) == from_bag
    assert move(read(game, ANYA, "2 + pepper from the stall", public=False)) == from_stall
    assert move(read(game, MAX, "silk", public=False)) == from_bag
    assert isinstance(read(game, ANYA, "silk from the stall"), RefuseInPrivate)


def test_every_line_of_the_example_is_a_move(game):
    game.seat(DEE, stall="cheese")
    for language in LANGUAGES:
        lines = [line for line in SheriffTerms().example(words_in(language)).splitlines() if "•" in line]
        texts = [line.removeprefix("• ").partition(" — ")[0] for line in lines]
        verbs = [
            move(read(game, seat, text))[0] for seat, text in zip([DEE] * 4 + [SHERIFF], texts, strict=True)
        ]
        assert verbs == ["offer_pass"] * 3 + ["offer_inspect", "ask"]


PARTS = (
    "3",
    "40",
    "cheese",
    "2 apples",
    "silk",
    "3 pepper",
    "mead from the stall",
    "favour",
    "open Max",
    "Anya",
)
HIDDEN = st.lists(st.sampled_from(["pepper", "silk", "mead"]), min_size=4, max_size=4)


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(st.lists(st.sampled_from(PARTS), min_size=1, max_size=3), st.sampled_from([SHERIFF, ANYA]), HIDDEN)
def test_terms_in_a_group_fit_their_form_and_are_read_alike_whatever_is_hidden(parts, seat, hidden):
    def seen(first, second, *bag):
        game = gate(f"apples: {','.join(bag)}").seat(ANYA, coins=12, stall=f"cheese, {first}, {second}")
        try:
            reading = read(game, seat, " + ".join(parts))
        except Refusal as refused:
            return refused.message(words_in("en"))
        assert isinstance(reading, RefuseInPrivate) or reading.form.choice.fits(reading.values)
        return move(reading) if isinstance(reading, Play) else "finished in private"

    assert seen(*hidden) == seen("crossbows", "crossbows", "apples", "apples")
