import pytest

from core.games.gnomes import GNOMES
from core.games.gnomes.model.orders import lacks, roll_order
from core.games.gnomes.model.recipes import Recipe, Topping, cup_of
from core.games.gnomes.model.tables import DEBTS
from tests.core.games.gnomes.table import (
    BREWER,
    FORAGER,
    TINKERER,
    Loaded,
    Table,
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
    table = Table(TINKERER).roll(
        TINKERER, "build", "2451", machine="beater", materials=["log", "oil", "vase"]
    )
    table.play(TINKERER, "tune", faces="12", properties="sweet")
    assert table.state.cafe.machine("beater") == BEATER
    assert table.state.cafe.materials == ()
    assert table.pools[TINKERER] == 5


def test_a_failed_build_with_no_material_to_spare_costs_nothing():
    table = Table(TINKERER).roll(TINKERER, "build", "13", machine="beater")
    assert table.state.cafe == cafe()
    assert table.pools[TINKERER] == 5


def test_a_forage_with_two_successes_brings_all_that_was_wanted():
    table = Table().roll(FORAGER, "forage", "56", source="cave", ingredient="moss")
    found = table.state.cafe
    assert (found.sources, found.ingredients, len(found.materials)) == (("barbarica", "cave"), ("moss",), 9)
    assert table.pools[FORAGER] == 1


def test_a_nickname_lifts_a_sale_to_three_coins():
    table = Table.selling().throw(BREWER, "sell", "452").play(BREWER, "nickname", shift="up")
    assert (table.state.coins, table.pools[BREWER]) == (3, 3)


def test_an_ally_saves_a_sale_by_taking_a_six():
    table = Table.selling().throw(BREWER, "sell", "5661").play(FORAGER, "take", dice=6)
    assert (table.state.coins, table.pools) == (3, [3, 2, 3])


def test_an_ally_who_gives_their_only_die_gains_another():
    table = Table(evils=evils("earth_elephant")).gnome(BREWER, pool=1)
    table.throw(FORAGER, "fight", "523", evil="earth_elephant").play(BREWER, "give", faces="6", count=1)
    assert (table.state.evils, table.state.banished) == ((), ("earth_elephant",))
    assert table.pools == [4, 2, 1]


def test_three_successes_give_the_cup_away_and_let_a_visitor_in():
    table = Table.selling().roll(BREWER, "sell", "5562")
    state = table.state
    assert (state.coins, state.evils, state.order, state.menu) == (0, evils("curious_visitor"), None, ())
    assert table.pools[BREWER] == 3


def test_a_modulator_makes_three_successes_two_but_all_are_discarded():
    table = Table.selling().gnome(BREWER, trinkets=("modulator",))
    table.throw(BREWER, "sell", "5562").play(BREWER, "modulate")
    assert (table.state.coins, table.state.evils, table.pools[BREWER]) == (3, (), 3)
    assert table.state.gnome("brewer").trinkets == ()


def test_a_ban_that_equals_a_requirement_is_rolled_again():
    assert roll_order(3, (), Loaded("61 42 64")) == order(
        "sweet spicy", Topping("shavings", "mushrooms"), "bitter"
    )


def brew_nut_foam(faces):
    table = Table(
        BREWER, cafe=cafe("barbarica", BEATER, ingredients="nuts"), order=order("hot salty", NUT_FOAM)
    )
    return table.roll(BREWER, "brew", faces, mines="barbarica", topping="foam_nuts")


def test_a_cup_has_the_properties_of_every_source_and_machine_used():
    state = brew_nut_foam("51").state
    assert state.cup == cup("sour hot salty sweet cold", NUT_FOAM)
    assert state.cafe.ingredients == ()
    assert state.cup_matches


def test_an_overdone_brew_gains_properties_and_wrecks_the_cafe():
    table = brew_nut_foam("566 44 21")
    state = table.state
    assert state.cup == cup("sour hot salty sweet cold black", NUT_FOAM)
    assert (state.cafe.sources, state.cafe.ingredients, len(state.cafe.machines)) == ((), (), 1)
    assert (len(state.evils), table.pools[BREWER]) == (1, 1)


def test_a_washer_takes_out_the_banned_property():
    stock, asked = cafe("corobusta dull_pepper", machine("washer", "salty")), order("hot dull", ban="salty")
    washed = cup_of(Recipe(stock.sources, wash="salty"), stock)
    assert washed == cup("bitter dull hot")
    assert not lacks(washed, asked)
    assert lacks(cup_of(Recipe(stock.sources), stock), asked)


def test_a_chiller_removes_hot_and_a_failed_brew_exhausts_a_source():
    table = Table(BREWER, cafe=cafe("batonica", machine("chiller", "cold black")))
    table.roll(BREWER, "brew", "22", mines="batonica", machines="chiller")
    assert table.state.cup == cup("hearty salty cold black")
    assert (table.state.cafe.sources, table.pools[BREWER]) == ((), 5)


@pytest.mark.parametrize(("short", "winners"), [(0, (0, 1, 2)), (1, ())])
def test_a_rush_is_won_with_the_whole_debt_and_lost_one_coin_short(short, winners):
    table = Table(start=setup(scenario="rush"), round=10, due=12, coins=DEBTS["rush"]["normal"] - short)
    assert GNOMES.outcome(table.pass_rounds().state).winners == winners
