from collections import Counter

import pytest

from core.arena.matchups import Matchup
from core.arena.trials import Trial
from core.games.gnomes import GNOMES, wording
from core.games.gnomes.model.attempts import ROLLED
from core.games.gnomes.views import plans
from tests.core.games.gnomes.table import BREWER, FORAGER, TINKERER, Harness, cafe, order


@pytest.fixture(scope="module")
def turns():
    matchup = Matchup("gnomes", "easy", "easy", 3, {"scenario": "rush", "difficulty": "easy"})
    states = (state for deal in range(4) for state in Trial(matchup, 0, 3 * deal).states())
    return [GNOMES.view(each, GNOMES.timer(each).awaited[0]) for each in states if each.phase == "turn"]


def test_a_turn_shows_two_or_three_plans_and_the_best_is_in_any_place(turns):
    shown = [plans.shown(view, view.own) for view in turns if view.rounds_left > 1]
    places = Counter(plans.shown(view, view.own).index(plans.ranked(view, view.own)[0]) for view in turns)
    assert {len(each) for each in shown} == {2, 3}
    assert 0.25 < places[0] / len(turns) < 0.6


def test_the_first_form_begins_with_the_first_plan(turns):
    for view in turns:
        first, plan = GNOMES.choices(view)[0], plans.shown(view, view.own)[0]
        assert (first.verb, first.suggestions[0]) == (plan.verb, plan.values)


@pytest.mark.parametrize("seat", [FORAGER, TINKERER, BREWER])
def test_no_plan_rolls_a_pool_that_would_most_likely_overdo_it(seat):
    game = Harness(seat, order=order("hot sour" if seat == BREWER else "sweet spicy")).gnome(seat, pool=8)
    assert {plan.verb for plan in plans.shown(game.state, game.view(seat).own)}.isdisjoint(ROLLED)


def test_no_plan_brews_a_cup_that_cannot_be_sold_or_lets_the_last_chance_to_brew_go():
    def verbs(**fields):
        game = Harness(BREWER, cafe=cafe(), **fields)
        return {plan.verb for plan in plans.shown(game.state, game.view(BREWER).own)}

    assert "brew" not in verbs(order=order("sweet"))
    assert verbs(order=order("hot"), due=1) == {"brew"}


def test_no_plan_lets_the_last_chance_to_find_what_the_order_needs_go():
    game = Harness(order=order("hot meaty"), due=1)
    assert {plan.verb for plan in plans.shown(game.state, game.view(FORAGER).own)} == {"forage"}


def test_a_hint_names_the_best_plan_and_why():
    game = Harness(order=order("hot meaty"))
    assert wording.hint(game.view(FORAGER), game.reader(FORAGER)) == (
        "An old hand would choose: Find: bacon farm, nuts. It brings the order nearer."
    )
    assert wording.hint(game.view(BREWER), game.reader(BREWER)) == "Nothing is waiting on you just now."


def test_a_nickname_works_once_an_order_and_help_once_a_round():
    game = Harness(cafe=cafe(materials="log " * 9)).throw(FORAGER, "forage", "41")
    game.play(FORAGER, "nickname", shift="up").play(BREWER, "give", count=1, faces="5")
    assert game.throw(TINKERER, "build", "11", machine="smoker").awaited == (FORAGER,)
    game.play(TINKERER, "keep").play(BREWER, "pass").throw(FORAGER, "forage", "41")
    assert game.awaited == (TINKERER, BREWER)
    game.play(FORAGER, "keep").arrange(order=None, phase="break").time_out()
    assert not game.state.gnome("forager").has_shifted


@pytest.mark.parametrize(("coins", "bought"), [(7, "ready"), (8, "buy")])
def test_a_computer_buys_a_trinket_with_a_coin_that_the_debt_does_not_need(coins, bought):
    game = Harness(phase="closing", won=True, order=None, coins=coins)
    assert game.advice(BREWER).verb == bought


def test_a_computer_lets_people_shop_first_and_uses_what_it_bought():
    assert Harness(phase="closing", won=True, order=None, coins=8).advice(BREWER, people=[FORAGER]) is None
    game = Harness().gnome(FORAGER, trinkets=("goblins", "modulator"))
    assert game.advice(FORAGER).verb == "hire"
    assert game.throw(FORAGER, "forage", "66666").advice(FORAGER).verb == "modulate"
