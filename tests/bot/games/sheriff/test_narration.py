import re
from datetime import UTC, datetime
from html import unescape

import pytest

from bot.games import RENDERERS
from bot.games.sheriff.narration.picture import open_bag
from bot.render.context import RenderContext
from bot.render.text import LONGEST_CAPTION, fits
from core.games import GAMES
from core.games.sheriff.model.state import Bag, Booty, Favour
from core.games.sheriff.wording.phrases import counted, things
from core.rooms.model.events import GuessesScored
from core.rooms.model.keys import format_slot
from core.rooms.model.options import read_options
from core.rooms.views.screen import Screen, Seated, You
from core.text import LANGUAGES, words_in
from tests.bot.games.sheriff.test_narration_lines import texts
from tests.bot.render.random_games import LINKS
from tests.core.games.sheriff.table import cards, gate, random_game

RENDERER = RENDERERS["sheriff"]
NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")


def context_for(game, language="en", viewer=None, names=NAMES, match=1, **more):
    screen = Screen(
        **dict.fromkeys(("host", "deadline", "outcome", "stream")),
        **dict.fromkeys(("awaited", "moves", "menu", "detectors", "chat", "members"), ()),
        code="CODE",
        version=1,
        game="sheriff",
        status="playing",
        match=match,
        options=read_options(GAMES["sheriff"], {}),
        you=You(viewer),
        seats=tuple(
            Seated(names[seat], False, GAMES["sheriff"].cast[seat], None, False, seat) for seat in game.seats
        ),
        spectators=0,
        now=datetime.fromtimestamp(0, UTC),
        view=game.view(viewer),
        published=False,
    )
    mentions = {seat: 100 + seat for seat in game.seats} if viewer is None else {}
    return RenderContext(screen, words_in(language), LINKS, mentions=mentions, **more)


def post(game, events=None, language="en", viewer=None, **more):
    """Narrates the game's last step, or these events, to the group or to one seat."""
    context = context_for(game, language, viewer, **more)
    return RENDERER.narrate(context, game.heard(viewer) if events is None else events)


def plain(post):
    return unescape(re.sub(r"<[^>]*>", "", post.text))


def mentioned(post):
    return [NAMES[int(user) - 100] for user in re.findall(r"tg://user\?id=(\d+)", post.text)]


def deal(game, seat=1, verb="offer_pass", about=None, **terms):
    game.do(seat, verb, about, **terms)
    return game.do(0, "accept", game.state.offers[-1].id)


def test_a_caught_liar_is_mentioned_under_a_picture_with_what_was_seized_and_paid():
    game = gate("apples: 3 apples, crossbows").do(0, "inspect", 1)
    told = post(game)

    assert RENDERER.news(game.heard(None)) == "major"
    assert mentioned(told) == ["Bob"]
    assert told.picture == open_bag(game.view().verdicts[0], GAMES["sheriff"].cast[1], "en")
    assert "Seized: 1 crossbow. Bob pays Ann a fine of 4 coins." in plain(told)


def test_a_pass_is_minor_news_with_no_mention_or_picture_and_an_offer_is_no_news():
    game = gate("apples: apples, silk")
    assert RENDERER.news(game.do(1, "offer_pass", coins=3).heard(None)) is None

    told = post(game.do(0, "pass", 1))
    assert RENDERER.news(game.heard(None)) == "minor"
    assert (mentioned(told), told.picture) == ([], None)
    assert told.text.startswith("🦊")
    assert "3 coins" not in told.text


def test_a_deal_after_a_false_promise_is_told_as_a_deal_with_what_was_really_paid():
    told = plain(post(deal(gate("apples: apples, mead"), coins=2, bag="silk, apples")))

    assert told.startswith("🤝")
    assert "2 coins and 1 apple" in told
    assert "Bob promised goods that were never in the bag." in told


def test_a_deal_that_paid_nothing_says_so():
    assert "an empty promise" in post(deal(gate("apples: apples, mead"), bag="silk")).text


def test_bags_that_time_out_are_told_as_that_under_one_line():
    told = plain(post(gate("apples: apples, silk", "cheese: 2 cheese").time_out()))

    assert told.startswith("⌛")
    assert told.count("⌛") == 1
    assert "Bob: “2 apples” turns out to be 1 apple and 1 contraband.\nCy: It really is 2 cheeses." in told


def test_a_search_that_a_rival_bought_or_demanded_names_the_rival():
    bought = post(deal(gate("apples: apples"), 2, "offer_inspect", 1, coins=4))
    assert "Cy pays 4 coins to have this bag opened." in plain(bought)
    assert "For the false alarm, Ann pays Bob 2 coins." in plain(bought)

    demanded = post(deal(gate("apples: apples"), 2, inspect=[1]))
    assert "a tip-off" in demanded.text
    assert "Cy made this search part of a deal." in plain(demanded)
    assert mentioned(demanded) == ["Bob"]
    assert demanded.picture


@pytest.mark.parametrize(
    ("stall", "ending"),
    [
        ("", "Paid: 3 coins. With nothing left to take, the debt is written off."),
        ("4 apples", "Paid: 3 coins and 3 apples.\n"),
        ("3 apples, 3 cheese", "Paid: 3 coins. The debt will be settled in goods."),
        ("pepper", "Paid: 3 coins and 1 contraband.\n"),
    ],
)
def test_a_fine_that_the_purse_cannot_cover_is_told_as_it_was_paid(stall, ending):
    game = gate("apples: 2 silk").seat(1, coins=3, stall=stall).do(0, "inspect", 1)
    assert f"Bob owes Ann a fine of 8 coins. The purse runs dry. {ending}" in plain(post(game))


def test_a_fine_of_which_nothing_can_be_paid_is_not_told_as_paid():
    told = plain(post(gate("apples: silk").seat(1, coins=0).do(0, "inspect", 1)))
    assert "Bob owes Ann a fine of 4 coins. The purse is empty. With nothing left to take" in told


def test_deputies_act_together_or_one_acts_alone():
    game = gate("cheese: 2 cheese", "apples: silk", seats=6).do(0, "inspect", 2).do(1, "inspect", 2)
    assert "Deputies Ann and Bob" in plain(post(game))
    assert "Ann and Bob pay Cy 4 coins" in plain(post(game))
    assert "платят Ann и Bob, получает Cy" in plain(post(game, language="ru"))

    game.do(0, "pass", 3).do(1, "inspect", 3).do(1, "inspect", 3)
    assert "The deputies disagree, so Bob acts alone." in plain(post(game))


def test_the_deputies_shares_are_told_after_the_last_bag():
    game = gate("apples: silk", seats=6).do(0, "inspect", 2).do(1, "inspect", 2).time_out()
    assert plain(post(game)).endswith("💰 The deputies split the booty’s coins: 2 each.")


def test_a_favour_is_told_when_it_is_promised_kept_and_broken():
    assert "when Bob is sheriff, Ann passes for free." in post(deal(gate(), favour=1)).text
    for verb, outcome in (("pass", "keeps"), ("inspect", "breaks")):
        game = gate().arrange(favours=(Favour(0, 1, 1),)).do(0, verb, 1)
        assert f"Ann had promised Bob a free pass, and {outcome} that promise." in post(game).text


def test_spectators_are_credited_under_the_bag_that_they_guessed_at():
    game = gate("apples: silk")
    events = game.do(0, "inspect", 1).heard(None) + game.do(0, "inspect", 2).heard(None)
    scores = GuessesScored(1, "lying", {"lying": 2, "honest": 1}), GuessesScored(2, "honest", {"lying": 1})
    told = post(game, [*events, *scores])
    first, second = plain(told).split("\n\n")

    assert first.endswith("👀 2 of 3 spectators called it.")
    assert "👀" not in second, "A lone wrong guess is not worth a line."
    assert (mentioned(told), told.picture) == (["Bob", "Cy"], None)


@pytest.mark.parametrize(
    ("names", "right", "english", "russian"),
    [
        (["Oleg"], 1, "Oleg called it.", "Верная догадка из зала: Oleg."),
        (["Oleg", "<b>"], 2, "Oleg and <b> called it.", "Верные догадки из зала: Oleg и <b>."),
        (["A", "B", "C"], 7, "A, B, C, and 4 more called it.", "Верные догадки из зала: A, B, C и ещё 4."),
    ],
)
def test_those_who_guessed_right_are_credited_by_name(names, right, english, russian):
    game = gate("apples: silk").do(0, "inspect", 1)
    events = [*game.heard(None), GuessesScored(1, "lying", {"lying": right, "honest": 1})]
    known = {format_slot(1, "guess", 1, {"bag": 1}): names, format_slot(1, "guess", 1, {"bag": 2}): ["Zed"]}
    for language, credit in (("en", english), ("ru", russian)):
        assert plain(post(game, events, language, guessed_right=known)).endswith(f"👀 {credit}")


def test_an_order_is_told_under_the_verdict_before_it_or_by_itself():
    game = gate(black_market=True).seat(1, stall="3 silk").do(0, "pass", 1)
    verdict, order = game.heard(None), game.do(1, "trade").heard(None)
    line = "📜 Bob trades 3 silk on the black market for an order worth 34."

    assert RENDERER.news(order) == "addendum"
    assert plain(post(game, order)) == line
    assert plain(post(game, verdict + order)) == f"{plain(post(game, verdict))}\n{line}"


def test_cards_paid_in_later_moves_are_told_with_the_verdict_or_by_themselves():
    game = gate("apples: silk").seat(1, coins=0, stall="3 apples, 3 cheese").do(0, "inspect", 1)
    verdict = game.heard(None)
    later = game.do(1, "pay", card="cheese").heard(None) + game.do(1, "pay", card="apples").heard(None)

    assert RENDERER.news(game.heard(None)) == "addendum"
    assert "Paid: 1 apple and 1 cheese.\n" in plain(post(game, verdict + later))
    assert plain(post(game, later)) == "🧾 Bob hands over 1 apple and 1 cheese towards the fine."


def test_cards_taken_from_the_booty_are_told_with_contraband_face_down_even_to_a_deputy():
    game = gate(seats=6).arrange(booty=Booty(0, cards("apples, cheese, silk"))).time_out()
    game.do(0, "take", card="silk")
    assert RENDERER.news(game.heard(None)) == "addendum"
    for viewer in (None, 0):
        assert plain(post(game, viewer=viewer)) == "💰 Ann takes 1 contraband from the booty."


def test_a_newcomer_inherits_no_lines_and_is_not_named_in_the_verdicts_of_their_seats_last_holder():
    game = gate("apples: silk", seats=3).do(0, "pass", 2).do(0, "inspect", 1)
    tenures = [[(1, "Ann")], [(1, "Old"), (2, "Bob")], [(2, "Cy")]]
    told = post(game, tenures=tenures)
    assert "Old pays Ann" in plain(told)
    assert "Bob" not in plain(told)
    assert mentioned(told) == []

    game.time_out_until("inspection").time_out().time_out_until("inspection")
    game.seat(1, bag=Bag(("silk",), 1, "apples")).do(2, "inspect", 1)
    again = [words_in("en")(f"sheriff-story-caught-again-{number}", merchant="Bob") for number in (1, 2)]
    assert any(quip in plain(post(game)) for quip in again)
    assert not any(quip in plain(post(game, tenures=tenures)) for quip in again)
    assert mentioned(post(game, tenures=tenures)) == ["Bob"]


def whole_round():
    game = gate("apples: apples, silk", "cheese: 2 cheese", "bread: mead", seats=5)
    events = game.do(0, "inspect", 1).heard(None) + game.do(0, "inspect", 2).heard(None)
    events += deal(game, 3, coins=5).heard(None) + game.do(0, "pass", 4).heard(None)
    return game, events


def test_a_table_that_shares_its_chat_tells_a_round_in_a_line_for_each_bag_and_one_quip():
    told = post(*whole_round(), tables=3)
    heading, caught, _quip, *others = plain(told).split("\n")

    assert (mentioned(told), told.text.count("<i>")) == (["Bob", "Cy"], 1)
    assert [heading, caught, *others] == [
        "Round 1: Sheriff Ann",
        "🚨 Bob is caught: “2 apples” was 1 apple and 1 silk. Fined 4 coins.",
        "😇 Cy is searched for nothing: it really is 2 cheeses. Gets 4 coins.",
        "🤝 Di gets in for 5 coins. “1 loaf” turns out to be 1 contraband.",
        "✅ Ed passes for free, and it really is 1 apple.",
    ]


def test_catching_up_keeps_the_verdicts_and_the_new_round_over_discards():
    game, events = whole_round()
    game.do(1, "open_market", first=[2])
    for seat in (2, 3):
        events += game.do(seat, "exchange").heard(4)
    told = RENDERER.catch_up(context_for(game, viewer=4), events)
    assert [line[0] for line in told] == ["🚨", "😇", "🤝", "✅", "⭐", "🃏"]
    assert "Di" in told[-1]


def test_names_stay_text_and_a_message_too_long_for_a_caption_loses_only_its_picture():
    names = [f"<i>{seat}&" + "🦊" * 35 for seat in range(6)]
    game = gate(*["apples: silk"] * 4, seats=5)
    moves = [("pass", 1), ("pass", 2), ("pass", 3), ("inspect", 4)]
    told = post(game, [event for move in moves for event in game.do(0, *move).heard(None)], names=names)

    assert all(name in plain(told) for name in names[:5])
    assert not fits(told.text, LONGEST_CAPTION)
    assert told.picture is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_games_that_differ_only_in_hidden_cards_are_told_in_the_same_bytes(language):
    def story(hidden):
        game = gate(f"apples: apples, {hidden}", f"cheese: 2 {hidden}", "bread: silk", seats=5)
        game.seat(1, stall=hidden, hand=hidden).seat(3, coins=0, stall=hidden)
        yield post(deal(game, stall=hidden, bag=hidden), language=language)
        yield post(game.do(0, "pass", 2), language=language)
        yield post(game.do(0, "inspect", 3), language=language)

    assert list(story("pepper")) == list(story("crossbows"))


@pytest.mark.parametrize(("seats", "language"), [(3, "ru"), (5, "en"), (6, "ru")])
def test_every_verdict_of_a_game_has_its_facts_and_tells_a_player_no_more_than_the_group(seats, language):
    words, bags, story = words_in(language), 0, []
    for game in random_game(seats, seed=seats, laps=2, royal=True):
        if not RENDERER.news(game.heard(None)):
            continue
        told = post(game, language=language)
        story.append((game.heard(None), told))
        for verdict in [event.verdict for event in game.heard(None) if hasattr(event, "verdict")]:
            bags += 1
            facts = [NAMES[seat] for seat in (verdict.merchant, *verdict.judges)]
            facts += [counted(verdict.declared.good, verdict.declared.count, words)]
            facts += [things(words, verdict.cards)]
            facts += [things(words, coins=verdict.fine)] * verdict.opened
            assert [fact for fact in facts if fact not in plain(told)] == []
            assert (NAMES[verdict.merchant] in mentioned(told)) == verdict.opened
            for seat in (verdict.merchant, verdict.judges[0]):
                assert plain(post(game, language=language, viewer=seat)) == plain(told)
    assert bags == len(game.view().history)
    assert all(post(game, events, language) == told for events, told in story), "It is told alike later on."


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_can_be_worded_and_a_lead_about_one_bag_names_both_sides(language):
    details = dict.fromkeys(("merchant", "sheriff", "judges", "said", "inside", "bribe"))
    details = {name: f"[{name}]" for name in details} | {"good": "bread", "found": "silk", "honest": 0}
    for key in filter(lambda key: key[-1].isdigit(), texts(language)):
        text = words_in(language)(key, judge_count=1, office="sheriff", **details)
        if "-lead-" in key:
            assert (text.count("[merchant]"), text.count("[judges]")) == ("-late-" not in key, 1), key
