import msgspec
import pytest

from core.engine import Chance
from core.games.gnomes import GNOMES
from core.games.gnomes.model.events import Bonded, EvilWoke, Lost, OrderExpired, OrderPlaced
from core.games.gnomes.model.orders import Coffee, Name
from core.games.gnomes.model.tables import ROLES, STOCK_COFFEES
from tests.core.games.gnomes.table import (
    BREWER,
    FORAGER,
    TINKERER,
    Harness,
    Loaded,
    cafe,
    cup,
    evils,
    order,
    setup,
)

MENU = (Coffee(Name(0, "Mud"), cup("hot black")), Coffee(Name(1), cup("cold dull")))


def test_a_meeting_starts_with_two_dice_each_a_mine_a_boiler_and_three_materials():
    state = GNOMES.start(setup(), Loaded("3 43 123")).state
    assert state.cafe == cafe("corobusta")
    assert [gnome.pool for gnome in state.gnomes] == [2, 2, 2]
    assert len({gnome.nickname for gnome in state.gnomes}) == 3
    assert (state.coins, state.turn, state.rounds_left) == (0, "forager", 5)


def test_an_order_expires_after_its_last_round_with_no_fine_and_the_cup_is_poured_away():
    game = Harness(coins=2, cup=cup("hot")).pass_rounds(4)
    assert not game.told(OrderExpired)
    state = game.pass_rounds().state
    assert (state.phase, state.coins, state.cup, len(game.told(OrderExpired))) == ("break", 2, None, 1)
    state = game.time_out().state
    assert (state.order_number, state.round, state.rounds_left) == (2, 6, 7)


def test_selling_costs_no_turn_and_the_next_deadline_counts_from_the_next_full_round():
    game = Harness.selling(TINKERER).roll(FORAGER, "sell", "55").time_out()
    assert (game.awaited, game.state.round, game.state.due) == ((TINKERER,), 1, 8)


def test_a_matching_cup_is_offered_when_brewed_and_again_before_the_evils_strike():
    game = Harness(BREWER, order=order("hot salty")).roll(BREWER, "brew", "5", mines="barbarica")
    for seat in range(3):
        assert game.state.phase == "sale"
        game.play(seat, "abstain")
    assert (game.state.phase, game.state.round) == ("turn", 2)
    assert "sell" in game.verbs(BREWER)
    assert (game.pass_rounds().state.phase, game.state.round) == ("sale", 2)


def test_a_cup_brewed_in_the_middle_of_a_round_is_offered_at_once():
    game = Harness(BREWER, acted=(), order=order("hot salty")).roll(BREWER, "brew", "5", mines="barbarica")
    assert game.state.phase == "sale"


def test_a_sale_that_nobody_takes_up_in_time_falls_to_the_pool_nearest_five():
    game = Harness.selling().gnome(TINKERER, pool=6).pass_rounds().time_out()
    assert game.state.roll.seat == TINKERER


@pytest.mark.parametrize(("menu", "rounds", "from_menu"), [(MENU, 7, True), ((), 5, False)])
def test_a_rush_orders_from_the_menu_after_the_third_order_unless_it_is_empty(menu, rounds, from_menu):
    game = Harness(start=setup(scenario="rush"), menu=menu, order_kind=3, order_number=3, due=1)
    state = game.pass_rounds().time_out().state
    assert (state.rounds_left, state.order.name is not None) == (rounds, from_menu)


def test_in_a_rush_evils_wake_as_the_fourth_and_eighth_rounds_begin():
    game = Harness(start=setup(scenario="rush"), due=99)
    woken = [len(game.pass_rounds().told(EvilWoke)) for _ in range(2, 10)]
    assert woken == [0, 0, 1, 1, 1, 1, 2, 2]


def test_three_orders_take_as_many_rounds_as_they_need_and_wake_no_evil():
    game = Harness(order_number=3, due=99).pass_rounds(11)
    assert (game.state.phase, game.state.round, game.state.evils) == ("turn", 12, ())


def test_a_rush_ends_after_its_tenth_rounds_turns_last_sale_and_raid_with_no_new_order():
    game = Harness.selling(start=setup(scenario="rush"), round=10, due=10, evils=evils("mushroom_king"))
    assert game.play(FORAGER, "pass").play(TINKERER, "pass").state.won is None
    game.play(BREWER, "pass").roll(BREWER, "sell", "55")
    assert [event.type for event in game.events[-2:]] == ["lost", "collectors_came"]
    assert (game.told(Lost)[0].evil, game.told(OrderPlaced), game.told(OrderExpired)) == (
        "mushroom_king",
        [],
        [],
    )


def test_a_sale_during_a_rushs_last_round_still_brings_an_order():
    game = Harness.selling(TINKERER, start=setup(scenario="rush"), round=10).roll(BREWER, "sell", "55")
    assert (game.time_out().awaited, len(game.told(OrderPlaced))) == ((TINKERER,), 1)


def test_trinkets_cost_a_coin_each_and_are_bought_before_the_next_order_is_shown():
    game = Harness.selling().roll(FORAGER, "sell", "51").play(BREWER, "buy", "cap")
    assert (game.state.order, game.state.coins, game.state.gnome("brewer").trinkets) == (None, 1, ("cap",))
    assert game.verbs(BREWER).count("buy") == 3
    assert "buy" not in game.play(FORAGER, "buy", "cap").verbs(BREWER)


def test_a_new_coffee_never_gets_the_stock_name_of_another():
    for stock in range(STOCK_COFFEES):
        game = Harness.selling(menu=(Coffee(Name(stock), cup("black")),)).roll(FORAGER, "sell", "55")
        assert game.state.menu[1].name.stock != stock


def test_the_first_to_name_a_new_coffee_names_it():
    game = Harness.selling().roll(FORAGER, "sell", "55").play(BREWER, "name_cup", name="Tears")
    assert game.state.menu[0].name.typed == "Tears"
    assert "name_cup" not in game.verbs(FORAGER)


@pytest.mark.parametrize(("answer", "first"), [("agree", BREWER), ("refuse", FORAGER)])
def test_a_swap_needs_the_others_consent_and_applies_from_the_next_round(answer, first):
    game = Harness.selling().roll(FORAGER, "sell", "55").play(BREWER, "ready")
    game.play(FORAGER, "swap", role="brewer").play(FORAGER, "ready").play(TINKERER, "ready")
    assert game.play(BREWER, answer).awaited == (FORAGER,)
    assert game.pass_rounds().awaited == (first,)


def test_one_swap_can_be_asked_in_each_break_and_an_unanswered_one_falls():
    game = Harness.selling().roll(FORAGER, "sell", "55").play(FORAGER, "swap", role="brewer")
    assert ["agree" in game.verbs(seat) for seat in range(3)] == [False, False, True]
    assert "swap" not in game.verbs(TINKERER)
    game.time_out().arrange(due=1).pass_rounds()
    assert (game.state.phase, game.state.swap, game.state.next_lineup) == ("break", None, ROLES)
    assert "swap" in game.verbs(TINKERER)


@pytest.mark.parametrize(("coffee", "naming"), [(0, True), (2, False)])
def test_a_new_coffee_can_be_named_unless_it_is_the_one_taken_off_the_menu(coffee, naming):
    game = Harness.selling(menu=MENU, order_number=3).roll(FORAGER, "sell", "55")
    assert ("name_cup" in game.play(FORAGER, "delist", coffee=coffee).verbs(BREWER)) == naming
    assert "delist" not in game.verbs(BREWER)


def test_nicknames_and_the_menu_can_be_changed_before_ones_first_turn_without_holding_up_play():
    game = Harness(menu=MENU).play(BREWER, "rename", name="Slurp").play(TINKERER, "delist", coffee=0)
    assert (game.state.gnome("brewer").nickname.typed, game.state.menu) == ("Slurp", MENU[1:])
    assert game.awaited == (FORAGER,)
    assert game.verbs(BREWER) == []
    assert "rename" in game.play(FORAGER, "pass").verbs(FORAGER)
    assert "rename" not in Harness(order_number=2).verbs(FORAGER)


def last_sale(coins):
    game = Harness.selling(order_number=3, coins=coins, debt=7)
    game.gnome(FORAGER, helped=("tinkerer", "brewer", "tinkerer", "brewer"), buddy="tinkerer")
    game.gnome(TINKERER, helped=("forager", "forager", "brewer")).gnome(BREWER, buddy="forager")
    return game.roll(BREWER, "sell", "55")


@pytest.mark.parametrize(("coins", "won", "shops"), [(3, False, False), (4, True, False), (5, True, True)])
def test_the_collectors_come_after_the_third_order_and_only_a_surplus_can_be_spent(coins, won, shops):
    game = last_sale(coins)
    assert (game.state.won, "buy" in game.verbs(FORAGER)) == (won, shops)


def test_the_cafe_stays_open_after_the_collectors_so_that_the_tale_can_be_finished():
    game = Harness(order_number=3, due=1, debt=7).pass_rounds()
    assert (game.state.phase, "narrate" in game.verbs(FORAGER)) == ("closing", True)
    assert game.time_out().state.phase == "over"


@pytest.mark.parametrize(
    ("helped", "buddy"),
    [
        ("", None),
        ("brewer brewer tinkerer", "brewer"),
        ("brewer tinkerer", "tinkerer"),
        ("tinkerer brewer", "brewer"),
        ("brewer tinkerer tinkerer brewer", "brewer"),
    ],
)
def test_whoever_was_helped_most_or_else_last_becomes_the_buddy(helped, buddy):
    game = Harness.selling(order_number=3).gnome(FORAGER, helped=tuple(helped.split()), buddy="tinkerer")
    assert game.roll(BREWER, "sell", "55").state.gnome("forager").buddy == buddy


def test_a_new_buddy_comments_on_the_help_or_gets_a_stock_line():
    game = last_sale(4).play(BREWER, "thank", "forager", line="Cheers").time_out()
    bonds = [(bond.role, bond.buddy, bond.line) for bond in game.told(Bonded)]
    assert bonds == [("forager", "brewer", "Cheers"), ("tinkerer", "forager", "")]


def test_only_the_menu_bonds_nicknames_and_trinkets_reach_the_next_meeting():
    old = last_sale(9).play(TINKERER, "buy", "goblins").time_out().state
    carried = msgspec.json.decode(msgspec.json.encode(GNOMES.carry(old)))
    new = GNOMES.start(setup(5, carried=carried), Chance("again")).state
    for before, after in zip(old.gnomes, new.gnomes, strict=True):
        assert (after.nickname, after.buddy, after.trinkets) == (
            before.nickname,
            before.buddy,
            before.trinkets,
        )
        assert (after.pool, after.helped) == (2, ())
    assert (new.menu, new.coins, new.gnome("tinkerer").trinkets) == (old.menu, 0, ("goblins",))
