import re
from datetime import UTC, datetime
from html import unescape

import pytest

from bot.games import RENDERERS
from bot.games.sheriff.picture import open_bag
from bot.render.context import RenderContext
from bot.render.text import LONGEST_CAPTION, fits
from core.games.sheriff.model.state import Favour
from core.games.sheriff.wording.phrases import counted, things
from core.rooms.model.events import GuessesScored
from core.rooms.views.screen import Screen, Seated, You
from core.text import LANGUAGES, words_in
from tests.bot.games.sheriff.test_narration_lines import texts
from tests.core.games.sheriff.table import gate, random_game

RENDERER = RENDERERS["sheriff"]
NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")


def post(game, events=None, language="en", viewer=None, names=NAMES, match=1):
    """Narrates the game's last step, or these events, to the group or to one seat."""
    screen = Screen(
        **dict.fromkeys(("host", "deadline", "outcome", "stream")),
        **dict.fromkeys(("awaited", "moves", "menu", "detectors", "chat", "members"), ()),
        code="CODE",
        version=1,
        game="sheriff",
        status="playing",
        match=match,
        options={},
        you=You(viewer),
        seats=tuple(Seated(names[seat], False, "marian", None, False, seat) for seat in game.seats),
        spectators=0,
        now=datetime.fromtimestamp(0, UTC),
        view=game.view(viewer),
        published=False,
    )
    mentions = {seat: 100 + seat for seat in game.seats} if viewer is None else {}
    context = RenderContext(screen, words_in(language), None, mentions=mentions)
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
    assert told.picture == open_bag(game.view().verdicts[0], "marian", "en")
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
