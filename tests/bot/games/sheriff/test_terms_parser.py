"""What typed words mean, apart from any game in progress."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.sheriff.buttons import ICONS
from bot.games.sheriff.terms.lexer import Players
from bot.games.sheriff.terms.parser import parse
from core.engine.errors import Unfit
from core.games.sheriff.model.goods import GOODS
from core.games.sheriff.wording.phrases import counted, good_name
from core.text import LANGUAGES, words_in

NAMES = ("Anya", "Max Power", "Павел", "Лев", "Мария", "Ann", "Ann 2", "Сергей 🦊", "5 coins")
PLAYERS = Players([(name, seat) for seat, name in enumerate(NAMES)], {"@mx_77": 1, "Dear one": 8})
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)


def read(text, command=True):
    """The terms in a fixed notation, such as "5, 2 cheese bag, favour, demanded, Anya"."""
    if (terms := parse(text, PLAYERS, command)) is None:
        return None
    lots = [f"{lot.amount} {lot.good} {lot.source or ''}".strip() for lot in terms.lots]
    coins = [] if terms.coins is None else [str(terms.coins)]
    more = ["favour"] * terms.favour + [terms.opening] * bool(terms.opening)
    return ", ".join([*coins, *lots, *more, *(NAMES[seat] for seat in terms.named)])


TERMS = {
    "5": ["5", " 5. ", "5!", "five", "ПЯТЬ", "5 coins", "5монет", "пять золотых", "🪙5", "$5", "5️⃣", "５"],
    "25": ["twenty-five", "двадцать пять монет"],
    "0": ["0", "ноль"],
    "5, 1 cheese": [
        "5 + cheese",
        "5+Cheese",
        "5 and a 🧀",
        "сыр и 5",
        "5 монет с сыром",
        "5,\nсыр",
        "даю 5 и сыр",
    ],
    "3, 2 cheese": [
        "3 и 2 сыра",
        "3 + two cheeses",
        "2 головки сыра, 3 монеты",
        "3 + cheese x2",
        "3 + пару сыров",
    ],
    "4, 2 cheese": ["🧀🧀 и 4", "4 🧀🧀", "🧀 🧀 4", "🧀2 4🪙", "4 2🧀", "2х сыр + 4"],
    "5, 1 chickens": ["5 монет + курица", "5 + курицу", "5 coins chicken"],
    "2 bread": ["2 loaves of bread", "2 буханки", "хлеб хлеб", "bread bread"],
    "5 cheese": ["5 cheese", "5 сыров"],
    "4 apples, 2 cheese": ["🍎4 🧀2", "4🍎2🧀", "4 яблока 2 сыра"],
    "1 silk": ["ШЁЛК", "шелк", "шёлк", "a bolt of silk", "рулон шёлка"],
    "2 golden_apples": ["2 золотых яблока", "👑🍎👑🍎"],
    "2, 1 apples": ["2 золотых + яблоко"],
    "1 apples bag, 1 cheese bag": ["apple and cheese from the bag", "из мешка яблоко и сыр"],
    "1 apples, 1 cheese bag": ["apple + cheese from my bag"],
    "1 apples stall, 1 cheese bag": ["яблоко с прилавка и сыр из мешка"],
    "3, favour": ["3 + favour", "3 and one favor", "3 и ответную услугу"],
    "5, demanded, Max Power": ["5 + open Max", "5 if you open Max’s bag", "5 и вскрой Макса", "5 🔍@mx_77"],
    "4, paid_for, Anya": ["4 to open Anya", "4 за проверку Ани", "4 за проверку: Аня"],
    "8, Anya": ["8 Anya", "anya 8", "Аня - 8", "8 с Ани", "Ане: 8", "8 @anya"],
    "8, Павел": ["8 с Павла", "8 Pavel"],
    "8, Лев": ["8 со Льва"],
    "8, Мария": ["8 с Марии"],
    "8, Сергей 🦊": ["8 с Сергея", "Сергей 🦊 8"],
    "8, Ann": ["8 Ann"],
    "8, Ann 2": ["8 Ann 2", "Ann 2: 8"],
    "8, 5 coins": ["8 dear one"],
}


@pytest.mark.parametrize("meaning", TERMS)
def test_terms_mean_the_same_however_they_are_typed_and_with_or_without_the_command(meaning):
    found = {(text, command): read(text, command) for text in TERMS[meaning] for command in (True, False)}
    assert {typed: each for typed, each in found.items() if each != meaning} == {}


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("I'll give you 5, ok?", "5"),
        ("хочу 8 с Ани", "8, Anya"),
        ("8 Серг", "8, Сергей 🦊"),
        ("5 🙏🏻😉", "5"),
        ("ничего", "0"),
        ("open Max", "demanded, Max Power"),
    ],
)
def test_a_command_may_hold_what_is_talk_without_it(text, meaning):
    assert (read(text), read(text, command=False)) == (meaning, None)


def test_talk_that_merely_holds_a_number_is_talk():
    talk = [
        *(
            "+1",
            "+ 1",
            "-1",
            "5?",
            "5 + cheese?",
            "100%",
            "10/10",
            "3:0",
            "5-6",
            "2.5",
            "1 2 3",
            "x2",
            "5 😂",
        ),
        *("I have 3 apples", "5 minutes", "back in 5", "3 apples, really", "он везёт 2 арбалета", "5 минут"),
        *("дай пять", "5 лет", "one more", "3 apples in the bag", "Anya", "и 5", "", "...", "5 " * 200),
    ]
    assert {text: meaning for text in talk if (meaning := read(text, command=False))} == {}


@pytest.mark.parametrize(
    ("text", "cause", "also_as_a_reply"),
    [
        ("5 + beer", "word", True),
        ("5 и 2 яблка", "word", True),
        ("5 or 6", "word", False),
        ("8 @nobody", "player", False),
        ("8 Анна", "namesakes", False),
        ("5 + 3", "sums", False),
        ("5 + cheese + 3", "sums", True),
        ("2,5", "number", False),
        ("-5", "number", False),
        ("+2", "whole", False),
        ("сыр 2", "count", True),
        ("5 + contraband", "contraband", True),
        ("Anya", "empty", False),
        ("5" * 5000, "long", False),
    ],
    ids=lambda value: str(value)[:20],
)
def test_unclear_terms_are_refused_with_their_cause(text, cause, also_as_a_reply):
    for command in (True, False)[: 1 + also_as_a_reply]:
        with pytest.raises(Unfit) as refusal:
            read(text, command)
        assert refusal.value.code == f"terms_{cause}"


@st.composite
def written_lots(draw, good):
    """A number of one good, in any of the ways in which the bot itself writes it."""
    amount, words = draw(st.integers(1, 25)), words_in(draw(st.sampled_from(LANGUAGES)))
    ways = [
        counted(good, amount, words),
        counted(good, amount, words, "acc"),
        f"{good_name(good, words)} ×{amount}",
        f"{amount}{ICONS[good]}",
        f"{ICONS[good]}{amount}",
        ICONS[good] * min(amount, 4),
    ]
    way = draw(st.sampled_from(ways))
    return way, min(amount, 4) if way == ways[-1] else amount


@seeded
@given(st.data(), st.integers(1, 200), st.lists(st.sampled_from(list(GOODS)), max_size=3, unique=True))
def test_terms_are_read_back_in_any_order_language_and_case(data, coins, goods):
    lots = {good: data.draw(written_lots(good)) for good in goods}
    sums = [
        str(coins),
        f"{coins}🪙",
        *(words_in(each)("sheriff-coins", count=coins, case="acc") for each in LANGUAGES),
    ]
    parts = data.draw(st.permutations([data.draw(st.sampled_from(sums)), *(way for way, _ in lots.values())]))
    text = data.draw(st.sampled_from([" + ", "+", ", ", " and ", " и ", "\u00a0плюс\n"])).join(parts)
    text = data.draw(st.sampled_from([text, text.upper(), text.replace("ё", "е"), f"  {text}. "]))

    for command in (True, False):
        terms = parse(text, PLAYERS, command)
        assert terms.coins == coins
        assert Counter({lot.good: lot.amount for lot in terms.lots}) == {g: n for g, (_, n) in lots.items()}


PIECES = [piece for texts in TERMS.values() for text in texts for piece in text.split()]
MUDDLES = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=6).map(" ".join)


@seeded
@given(MUDDLES | st.text(), st.lists(st.text(max_size=4), max_size=3))
def test_any_text_is_terms_or_talk_or_refused_in_words_and_a_reply_never_means_more_than_a_command(
    text, names
):
    players = Players([(name, seat) for seat, name in enumerate(names)])

    def outcome(command):
        try:
            return parse(text, players, command)
        except Unfit as refusal:
            return [refusal.message(words_in(language)) for language in LANGUAGES]

    as_command, as_reply = outcome(True), outcome(False)
    assert as_command is not None
    assert as_reply is None or isinstance(as_reply, list) or as_reply == as_command


@seeded
@given(
    st.sampled_from([text for texts in TERMS.values() for text in texts]),
    st.sampled_from(["{}?", "lol {}", "{} он врёт", "+{}"]),
)
def test_terms_in_a_question_or_a_sentence_are_talk(text, frame):
    assert read(frame.format(text), command=False) is None
