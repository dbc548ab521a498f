import pytest

from core.games.gnomes import GNOMES
from tests.core.games.gnomes.table import BREWER, FORAGER, TINKERER, Harness, cafe, evils, machine, setup


def order_of_play(game, turns):
    seats = []
    for _ in range(turns):
        seats += game.awaited
        game.play(seats[-1], "pass")
    return seats


def test_two_who_share_a_gnome_alternate_its_turns():
    assert order_of_play(Harness(start=setup(5)), 9) == [0, 1, 2, 3, 4, 2, 0, 1, 2]


@pytest.mark.parametrize(
    ("seat", "own"), [(FORAGER, {"forage"}), (TINKERER, {"build", "retune"}), (BREWER, {"brew"})]
)
def test_a_turn_offers_the_roles_own_actions_and_the_common_ones(seat, own):
    stock = cafe("barbarica", machine("washer", "dull"))
    game = Harness(seat, cafe=stock, evils=evils("earth_elephant"), order_number=2)
    offered = [set(game.verbs(each)) for each in range(3)]
    assert offered.pop(seat) == own | {"fight", "vent", "manage", "pass"}
    assert offered == [set(), set()]


def test_with_no_washer_and_no_evil_there_is_nothing_to_retune_or_fight():
    assert {"retune", "fight"}.isdisjoint(Harness(TINKERER).verbs(TINKERER))


def test_every_action_has_a_timer_of_its_own():
    game = Harness().gnome(FORAGER, trinkets=("goblins",)).gnome(BREWER, trinkets=("cap",))
    keys = [GNOMES.timer(game.play(FORAGER, "hire").state).key]
    for seat, verb in ((FORAGER, "pass"), (FORAGER, "pass"), (BREWER, "cut_in"), (BREWER, "pass")):
        keys.append(GNOMES.timer(game.play(seat, verb).state).key)
    assert len(set(keys)) == 5


def test_venting_moves_the_pool_by_up_to_three_and_never_empties_it():
    game = Harness()
    assert game.choice(FORAGER, "vent").fields[0].options == (1, 3, 4, 5)
    assert (game.play(FORAGER, "vent", pool=5).pools, game.awaited) == ([5, 2, 2], (TINKERER,))


def test_a_rubber_leg_is_spent_only_on_venting_more_than_three():
    near, far = (
        Harness().gnome(FORAGER, trinkets=("rubber_leg",)).play(FORAGER, "vent", pool=n) for n in (5, 12)
    )
    assert near.state.gnome("forager").trinkets == ("rubber_leg",)
    assert (far.state.gnome("forager").trinkets, far.pools[FORAGER]) == ((), 12)


def test_retuning_changes_one_of_the_washers_properties():
    game = Harness(TINKERER, cafe=cafe("barbarica", machine("washer", "hot dull")))
    assert game.play(TINKERER, "retune", old="hot", new="sour").state.cafe.washable == ("sour", "dull")
    assert game.awaited == (BREWER,)


def test_a_person_may_ignore_a_manager_and_the_request_then_lapses():
    game = Harness().play(FORAGER, "manage", "tinkerer", task="smoker")
    assert game.state.gnome("tinkerer").task == "smoker"
    assert game.play(TINKERER, "pass").state.gnome("tinkerer").task is None


def test_goblins_give_two_actions_in_one_turn():
    game = Harness(start=setup(4)).gnome(FORAGER, trinkets=("goblins",)).play(FORAGER, "hire")
    assert order_of_play(game, 5) == [0, 0, 1, 2, 3]
    assert game.state.gnome("forager").trinkets == ()


def test_a_cap_takes_its_wearers_turn_early():
    game = Harness().gnome(BREWER, trinkets=("cap",)).play(BREWER, "cut_in")
    assert order_of_play(game, 4) == [2, 0, 1, 0]
    assert game.state.gnome("brewer").trinkets == ()


def test_a_cap_cannot_break_into_a_turn_that_has_begun():
    game = Harness().gnome(FORAGER, trinkets=("goblins",)).gnome(BREWER, trinkets=("cap",))
    assert "cut_in" not in game.play(FORAGER, "hire").verbs(BREWER)
    assert "cut_in" not in game.play(FORAGER, "pass").verbs(BREWER)


def test_of_two_who_share_a_cap_it_is_for_the_one_whose_turn_is_next():
    game = Harness(start=setup(6)).gnome(BREWER, trinkets=("cap",))
    assert ["cut_in" in game.verbs(seat) for seat in (2, 5)] == [True, False]


def test_a_cap_is_no_use_to_one_who_has_acted_this_round():
    assert "cut_in" not in Harness(TINKERER).gnome(FORAGER, trinkets=("cap",)).verbs(FORAGER)


def test_only_the_foragers_turn_brings_an_adventure():
    game = Harness().pass_rounds()
    assert game.state.adventure
    assert game.play(FORAGER, "pass").state.adventure is None


def test_a_missed_turn_counts_as_missed_and_is_played_sensibly():
    game = Harness()
    timer = GNOMES.timer(game.state)
    assert (timer.span, timer.optional) == (1.5, False)
    assert game.time_out().state.roll.attempt.source in ("cave", "spicy_pepper")
