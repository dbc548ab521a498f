from random import Random

import pytest

from core.arena import plan
from core.arena.running import play
from core.engine import LEVELS, Mind
from core.games.gnomes import GNOMES
from core.games.gnomes.model.recipes import Topping
from tests.conformance.playing import choices_now, steps
from tests.core.games.gnomes.table import (
    BREWER,
    FORAGER,
    TINKERER,
    Harness,
    cafe,
    evils,
    machine,
    order,
    setup,
)
from tests.support.random_play import random_values


def gist(move):
    return move and (
        move.verb,
        *(item for name, value in move.values.items() if name not in ("line", "answer") for item in value),
    )


def test_a_forager_looks_for_the_source_and_ingredient_that_the_order_lacks():
    game = Harness(order=order("hot meaty", Topping("foam", "roots")))
    assert gist(game.advice(FORAGER)) == ("forage", "farm", "roots")


def test_a_tinkerer_builds_the_missing_machine_and_gives_it_the_missing_properties():
    game = Harness(TINKERER, order=order("cold dull", Topping("shavings", "roots")))
    assert gist(game.advice(TINKERER)) == ("build", "shredder")
    assert gist(game.roll(TINKERER, "build", "55", machine="shredder").advice(TINKERER)) == (
        "tune",
        "cold",
        "dull",
    )


def test_a_tinkerer_retunes_rather_than_builds():
    game = Harness(
        TINKERER, cafe=cafe("barbarica", machine("washer", "dull")), order=order("hot", ban="salty")
    )
    assert gist(game.advice(TINKERER)) == ("retune", "dull", "salty")


def test_a_brewer_uses_the_fewest_machines():
    game = Harness(
        BREWER, cafe=cafe("barbarica cave", machine("smoker", "sweet")), order=order("sweet salty")
    )
    assert gist(game.advice(BREWER)) == ("brew", "barbarica", "cave")


@pytest.mark.parametrize(
    ("pool", "awake", "expected"),
    [
        (3, ["earth_elephant"], ("fight", "earth_elephant")),
        (2, ["earth_elephant"], ("vent", 5)),
        (5, [], ("pass",)),
    ],
)
def test_an_idle_gnome_fights_if_it_can_or_else_vents_towards_five(pool, awake, expected):
    assert gist(Harness(BREWER, evils=evils(*awake)).gnome(BREWER, pool=pool).advice(BREWER)) == expected


def test_a_forager_with_nine_dice_vents_first():
    assert gist(Harness().gnome(FORAGER, pool=9).advice(FORAGER)) == ("vent", 6)


def test_a_computer_obeys_a_manager_if_it_can():
    assert gist(Harness().play(FORAGER, "manage", "tinkerer", task="smoker").advice(TINKERER)) == (
        "build",
        "smoker",
    )
    game = Harness(cafe=cafe(materials="log")).play(FORAGER, "manage", "tinkerer", task="smoker")
    assert game.advice(TINKERER).verb == "vent"


def test_the_nickname_comes_before_help():
    game = Harness().throw(FORAGER, "forage", "41")
    assert [gist(game.advice(seat)) for seat in range(3)] == [("nickname", "up"), None, None]


def test_the_larger_pool_gives_and_the_smaller_takes():
    short, over = (Harness().gnome(BREWER, pool=4).throw(FORAGER, "forage", faces) for faces in ("51", "666"))
    assert [gist(short.advice(seat)) for seat in (TINKERER, BREWER)] == [None, ("give", 1)]
    assert [gist(over.advice(seat)) for seat in (TINKERER, BREWER)] == [("take", 6), None]


@pytest.mark.parametrize("give_way", [lambda game: game.play(TINKERER, "abstain"), Harness.time_out])
def test_a_computer_helps_only_after_people_pass_or_time_out(give_way):
    game = Harness().gnome(TINKERER, pool=6).throw(FORAGER, "forage", "51")
    assert game.advice(BREWER, people=[TINKERER]) is None
    assert gist(give_way(game).advice(BREWER, people=[TINKERER])) == ("give", 1)


def test_a_computer_sells_only_after_people_pass():
    game = Harness.selling().gnome(BREWER, pool=5).pass_rounds()
    assert game.advice(BREWER, people=[FORAGER]) is None
    game.play(FORAGER, "abstain")
    assert [gist(game.advice(seat, people=[FORAGER])) for seat in (TINKERER, BREWER)] == [None, ("sell",)]


def wins(scenario, difficulty, player, games):
    (matchup,) = plan("gnomes", [player], options=[f"scenario={scenario}", f"difficulty={difficulty}"])
    # Three games in a row share a deal, and so would go alike.
    return play(matchup, 0, range(0, 3 * games, 3)).rate


def test_by_default_the_first_button_loses_most_meetings_and_good_play_wins_nearly_all():
    assert wins("three_orders", "normal", "first", 20) <= 0.5
    assert wins("three_orders", "normal", "normal", 60) >= 0.85


@pytest.mark.parametrize("scenario", ["three_orders", "rush"])
def test_careless_play_wins_most_easy_meetings_and_few_hard_ones(scenario):
    assert wins(scenario, "hard", "easy", 12) < 0.4
    assert wins(scenario, "easy", "easy", 20) > 0.5


def test_a_newcomer_who_only_presses_the_first_button_beside_two_computers_often_wins_a_first_meeting():
    (matchup,) = plan("gnomes", ["first"], ["normal"], options=["scenario=three_orders", "difficulty=easy"])
    assert play(matchup, 0, range(0, 60, 3)).rate >= 0.5


def test_a_computer_buys_no_trinket_before_the_collectors_come():
    assert gist(Harness(phase="break", order=None, coins=9).advice(FORAGER)) == ("ready",)


def test_a_computer_keeps_its_goblins_once_the_debt_is_covered():
    game = Harness().gnome(FORAGER, trinkets=("goblins",))
    assert game.advice(FORAGER).verb == "hire"
    assert game.arrange(coins=game.state.debt).advice(FORAGER).verb == "forage"


def test_a_brewer_does_not_keep_people_waiting_only_to_save_an_ingredient():
    game = Harness(BREWER, cafe=cafe("barbarica", machine("beater"), ingredients="nuts"))
    game.throw(BREWER, "brew", "51", mines="barbarica", topping="foam_nuts")
    assert game.awaited == (FORAGER, TINKERER)
    assert game.advice(BREWER, people=[FORAGER]).verb == "keep"


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_with_no_timers_computers_wait_only_for_people(seats):
    def people_and_computers(game, state, seats, rng, chance):
        for seat in rng.sample(range(seats), seats):
            mind = Mind(LEVELS[seat % 2], "pip", people)
            if seat not in people and (move := game.checked_advice(game.view(state, seat), mind, chance)):
                return game.play(state, seat, move, chance)
        assert people & set(game.timer(state).awaited)
        seat, choice = rng.choice([each for each in choices_now(game, state, seats) if each[0] in people])
        return game.play(state, seat, choice.fill(random_values(choice, rng)), chance)

    for seed in range(5):
        people = frozenset(Random(seed).sample(range(seats), 1 + seed % 2))
        *_, last = steps(GNOMES, setup(seats, "rush"), seed, people_and_computers)
        assert GNOMES.outcome(last.state)


def test_a_computer_gives_every_answer_to_a_topic_before_it_repeats_one():
    games = [Harness(BREWER, asked={"vent": count}, first_question=7) for count in range(9)]
    said = [
        game.play(BREWER, "vent", pool=5, answer=list(game.advice(BREWER).values["answer"])) for game in games
    ]
    assert len({(game.events[1].question.variant, game.events[1].answer) for game in said}) == 9
