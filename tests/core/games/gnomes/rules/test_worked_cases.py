import pytest

from core.games.gnomes import GNOMES
from core.games.gnomes.model.orders import lacks, roll_order
from core.games.gnomes.model.recipes import Recipe, Topping, cup_of
from core.games.gnomes.model.tables import DEBTS
from tests.core.games.gnomes.table import (
    BREWER,
    FORAGER,
    TINKERER,
    Harness,
    Loaded,
    cafe,
    cup,
    evils,
    machine,
    order,
    setup,
)

BEATER = machine("beater", "sweet cold")
NUT_FOAM = Topping("foam", "nuts")


def test_a_beater_built_with_one_success_has_a_chosen_and_a_random_property():
    game = Harness(TINKERER).roll(
        TINKERER, "build", "2451", machine="beater", materials=["log", "oil", "vase"]
    )
    game.play(TINKERER, "tune", faces="12", properties="sweet")
    assert game.state.cafe.machine("beater") == BEATER
    assert game.state.cafe.materials == ()
    assert game.pools[TINKERER] == 5


def test_a_failed_build_with_no_material_to_spare_costs_nothing():
    game = Harness(TINKERER).roll(TINKERER, "build", "13", machine="beater")
    assert game.state.cafe == cafe()
    assert game.pools[TINKERER] == 5


def test_a_forage_with_two_successes_brings_all_that_was_wanted():
    game = Harness().roll(FORAGER, "forage", "56", source="cave", ingredient="moss")
    found = game.state.cafe
    assert (found.sources, found.ingredients, len(found.materials)) == (("barbarica", "cave"), ("moss",), 9)
    assert game.pools[FORAGER] == 1


def test_a_nickname_lifts_a_sale_to_three_coins():
    game = Harness.selling().throw(BREWER, "sell", "452").play(BREWER, "nickname", shift="up")
    assert (game.state.coins, game.pools[BREWER]) == (3, 3)


def test_an_ally_saves_a_sale_by_taking_a_six():
    game = Harness.selling().throw(BREWER, "sell", "5661").play(FORAGER, "take", dice=6)
    assert (game.state.coins, game.pools) == (3, [3, 2, 3])


def test_an_ally_who_gives_their_only_die_gains_another():
    game = Harness(evils=evils("earth_elephant")).gnome(BREWER, pool=1)
    game.throw(FORAGER, "fight", "523", evil="earth_elephant").play(BREWER, "give", faces="6", count=1)
    assert (game.state.evils, game.state.banished) == ((), ("earth_elephant",))
    assert game.pools == [4, 2, 1]


def test_three_successes_give_the_cup_away_and_let_a_visitor_in():
    game = Harness.selling().roll(BREWER, "sell", "5562")
    state = game.state
    assert (state.coins, state.evils, state.order, state.menu) == (0, evils("curious_visitor"), None, ())
    assert game.pools[BREWER] == 3


def test_a_modulator_makes_three_successes_two_but_all_are_discarded():
    game = Harness.selling().gnome(BREWER, trinkets=("modulator",))
    game.throw(BREWER, "sell", "5562").play(BREWER, "modulate")
    assert (game.state.coins, game.state.evils, game.pools[BREWER]) == (3, (), 3)
    assert game.state.gnome("brewer").trinkets == ()


def test_a_ban_that_equals_a_requirement_is_rolled_again():
    assert roll_order(3, (), Loaded("61 42 64")) == order(
        "sweet spicy", Topping("shavings", "mushrooms"), "bitter"
    )


def brew_nut_foam(faces):
    game = Harness(
        BREWER, cafe=cafe("barbarica", BEATER, ingredients="nuts"), order=order("hot salty", NUT_FOAM)
    )
    return game.roll(BREWER, "brew", faces, mines="barbarica", topping="foam_nuts")


def test_a_cup_has_the_properties_of_every_source_and_machine_used():
    state = brew_nut_foam("51").state
    assert state.cup == cup("sour hot salty sweet cold", NUT_FOAM)
    assert state.cafe.ingredients == ()
    assert state.cup_matches


def test_an_overdone_brew_gains_properties_and_wrecks_the_cafe():
    game = brew_nut_foam("566 44 21")
    state = game.state
    assert state.cup == cup("sour hot salty sweet cold black", NUT_FOAM)
    assert (state.cafe.sources, state.cafe.ingredients, len(state.cafe.machines)) == ((), (), 1)
    assert (len(state.evils), game.pools[BREWER]) == (1, 1)


def test_a_washer_takes_out_the_banned_property():
    stock, asked = cafe("corobusta dull_pepper", machine("washer", "salty")), order("hot dull", ban="salty")
    washed = cup_of(Recipe(stock.sources, wash="salty"), stock)
    assert washed == cup("bitter dull hot")
    assert not lacks(washed, asked)
    assert lacks(cup_of(Recipe(stock.sources), stock), asked)


def test_a_chiller_removes_hot_and_a_failed_brew_exhausts_a_source():
    game = Harness(BREWER, cafe=cafe("batonica", machine("chiller", "cold black")))
    game.roll(BREWER, "brew", "22", mines="batonica", machines="chiller")
    assert game.state.cup == cup("hearty salty cold black")
    assert (game.state.cafe.sources, game.pools[BREWER]) == ((), 5)


@pytest.mark.parametrize(("short", "winners"), [(0, (0, 1, 2)), (1, ())])
def test_a_rush_is_won_with_the_whole_debt_and_lost_one_coin_short(short, winners):
    game = Harness(start=setup(scenario="rush"), round=10, due=12, coins=DEBTS["rush"]["normal"] - short)
    assert GNOMES.outcome(game.pass_rounds().time_out().state).winners == winners
