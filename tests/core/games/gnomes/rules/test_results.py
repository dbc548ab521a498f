import pytest

from core.games.gnomes.model.events import EvilIdled, Lost
from core.games.gnomes.model.orders import Coffee, Name
from core.games.gnomes.model.tables import EVILS, SOURCES
from tests.core.games.gnomes.table import BREWER, FORAGER, TINKERER, Harness, cafe, cup, evils, machine


@pytest.mark.parametrize(("faces", "woken"), [("12 26", 0), ("555 26", 1)])
def test_a_failed_or_overdone_forage_brings_a_random_material_and_ingredient(faces, woken):
    state = Harness().roll(FORAGER, "forage", faces, source="cave", ingredient="moss").state
    assert state.cafe == cafe(ingredients="beetles", materials="log oil vase oil")
    assert len(state.evils) == woken


def test_one_success_at_foraging_brings_three_materials_or_the_source():
    low, high = (
        Harness().roll(FORAGER, "forage", faces, source="cave").state.cafe for faces in ("51 3", "51 4")
    )
    assert (low.sources, len(low.materials), low.ingredients) == (("barbarica",), 6, ())
    assert high == cafe("barbarica cave")


def test_an_unnamed_source_is_rolled_until_it_is_a_new_one():
    assert Harness().roll(FORAGER, "forage", "51 4 12 13").state.cafe.sources == ("barbarica", "corobusta")


def test_a_forager_who_has_every_source_still_finds_the_rest():
    found = Harness(cafe=cafe(" ".join(SOURCES))).roll(FORAGER, "forage", "55", ingredient="curd").state.cafe
    assert (found.sources, found.ingredients) == (tuple(SOURCES), ("curd",))


def test_a_failed_build_takes_one_more_material_and_has_a_random_property():
    game = Harness(TINKERER, cafe=cafe(materials="log oil vase boot skull"))
    built = game.roll(TINKERER, "build", "11 45", machine="smoker", materials="skull").state.cafe
    assert (built.machine("smoker"), built.materials) == (machine("smoker", "smoked meaty"), ("boot",))


def test_two_successes_let_the_tinkerer_choose_two_properties_and_a_rebuilt_machine_replaces_the_old():
    game = Harness(TINKERER).roll(TINKERER, "build", "56", machine="boiler")
    game.play(TINKERER, "tune", faces="13 16", properties=["sweet", "dull"])
    assert game.state.cafe.machines == (machine("boiler", "hot sweet dull sour"),)


def test_an_overdone_build_has_two_random_properties_and_wakes_an_evil():
    state = Harness(TINKERER).roll(TINKERER, "build", "666 13 41", machine="shredder").state
    assert state.cafe.machine("shredder") == machine("shredder", "sour spicy")
    assert len(state.evils) == 1


def test_nothing_is_built_from_fewer_than_three_materials():
    assert "build" not in Harness(TINKERER, cafe=cafe(materials="log oil")).verbs(TINKERER)


def test_a_brew_needs_a_boiler_and_a_mine():
    assert "brew" not in Harness(BREWER, cafe=cafe("cave")).verbs(BREWER)
    assert "brew" not in Harness(BREWER, cafe=cafe().less("boiler")).verbs(BREWER)


@pytest.mark.parametrize(("faces", "left"), [("11", 1), ("51", 1), ("55", 2)])
def test_only_two_successes_save_the_ingredient(faces, left):
    game = Harness(BREWER, cafe=cafe("barbarica", machine("shredder", "dull"), ingredients="moss moss"))
    game.roll(BREWER, "brew", faces, mines="barbarica", topping="shavings_moss")
    assert game.state.cafe.ingredients == ("moss",) * left


def brewing(faces):
    return lambda game: game.roll(BREWER, "brew", faces, mines="barbarica", sources="cave")


def raided_by(evil):
    return lambda game: game.arrange(evils=evils(evil)).pass_rounds()


@pytest.mark.parametrize(
    ("mishap", "at_risk"),
    [
        (brewing("11"), "barbarica cave"),
        (brewing("666"), "barbarica cave boiler smoker"),
        (raided_by("mushroom_king"), "barbarica cave swamp"),
        (raided_by("earth_elephant"), "boiler smoker"),
        (raided_by("curious_visitor"), "nuts moss"),
    ],
    ids=["failed brew", "overdone brew", "king", "elephant", "visitor"],
)
def test_a_mishap_takes_any_of_the_things_at_risk_and_no_other(mishap, at_risk):
    stock = cafe("barbarica cave swamp", machine("smoker", "smoked"), ingredients="nuts moss")
    tables = (Harness(BREWER, seed=str(seed), cafe=stock, banished=tuple(EVILS)) for seed in range(20))
    assert {lost.thing for game in tables for lost in mishap(game).told(Lost)} == set(at_risk.split())


def test_a_boiler_removes_cold_and_a_new_cup_replaces_the_old():
    game = Harness(BREWER, cafe=cafe("barbarica", machine("boiler", "hot cold")), cup=cup("meaty"))
    assert game.roll(BREWER, "brew", "5", mines="barbarica").state.cup == cup("hot sour")


@pytest.mark.parametrize(("faces", "coins"), [("11", 1), ("51", 2), ("55", 3)])
def test_a_sale_pays_one_coin_more_than_its_successes_and_lists_the_whole_cup(faces, coins):
    state = Harness.selling().roll(TINKERER, "sell", faces).state
    assert (state.coins, state.cup) == (coins, None)
    assert [coffee.cup for coffee in state.menu] == [cup("hot sour salty")]


@pytest.mark.parametrize("listed", [["hot sour salty"], ["hot", "cold", "sour", "dull", "black", "meaty"]])
def test_a_cup_is_not_listed_twice_nor_on_a_full_menu(listed):
    menu = tuple(Coffee(Name(0), cup(properties)) for properties in listed)
    assert Harness.selling(menu=menu).roll(BREWER, "sell", "55").state.menu == menu


def test_a_cup_that_does_not_match_cannot_be_sold():
    assert "sell" not in Harness(cup=cup("sweet")).verbs(FORAGER)


@pytest.mark.parametrize(("evil", "lost"), list(zip(EVILS, ["barbarica", "boiler", "nuts"], strict=True)))
def test_each_evil_destroys_its_own_kind_of_thing_after_every_round(evil, lost):
    stock = cafe(ingredients="nuts")
    assert Harness(cafe=stock, evils=evils(evil)).pass_rounds(2).state.cafe == stock.less(lost) != stock


def test_one_success_makes_an_evil_skip_one_strike():
    game = (
        Harness(evils=evils("mushroom_king")).roll(FORAGER, "fight", "51", evil="mushroom_king").pass_rounds()
    )
    assert game.state.cafe.sources == ("barbarica",)
    assert game.told(EvilIdled)
    assert game.pass_rounds().state.cafe.sources == ()


@pytest.mark.parametrize(
    ("sources", "die", "lost"), [("cave", "3", "boiler"), ("cave", "4", "cave"), ("", "4", "boiler")]
)
def test_an_overdone_fight_leaves_the_evil_and_costs_a_machine_or_a_source(sources, die, lost):
    game = Harness(cafe=cafe(sources), evils=evils("curious_visitor"))
    state = game.roll(FORAGER, "fight", f"666 {die}", evil="curious_visitor").state
    assert (state.cafe, state.evils) == (cafe(sources).less(lost), evils("curious_visitor"))


def test_an_overdone_fight_costs_a_source_if_there_is_no_machine():
    game = Harness(cafe=cafe().less("boiler"), evils=evils("curious_visitor"))
    assert game.roll(FORAGER, "fight", "666 1", evil="curious_visitor").state.cafe.sources == ()


def test_an_evil_that_is_awake_or_banished_does_not_wake_again():
    game = Harness(evils=evils("mushroom_king"), banished=("earth_elephant", "curious_visitor"))
    assert game.roll(FORAGER, "forage", "666").state.evils == evils("mushroom_king")
