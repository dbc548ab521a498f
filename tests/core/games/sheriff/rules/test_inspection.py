from core.games.sheriff.model.state import Record
from core.games.sheriff.model.view import Sighting
from tests.core.games.sheriff.table import cards, gate


def test_a_passed_bag_reaches_the_stall_with_its_contraband_face_down():
    game = gate("apples: apples, cheese, 2 silk").do(0, "pass", 1)
    seen = game.view(0).merchants[1]
    assert (seen.stall, seen.contraband, seen.settled) == ({"apples": 1, "cheese": 1}, 2, "passed")
    assert game.view(0).verdicts[0].cards == cards("apples, cheese, 2 contraband")
    assert game.view(1).own.contraband == cards("2 silk")


def test_the_sheriff_pays_the_penalties_of_an_honest_bag():
    game = gate("cheese: 3 cheese").do(0, "inspect", 1)
    assert (game.coins, game[1].stall) == ([44, 56, 50, 50], cards("3 cheese"))


def test_a_liar_keeps_the_declared_kind_and_pays_for_the_rest():
    game = gate("bread: 2 bread, chickens, silk").do(0, "inspect", 1)
    assert (game.coins, game[1].stall) == ([56, 44, 50, 50], cards("2 bread"))
    assert game.view().pile == {"chickens": 1, "silk": 1}
    verdict = game.view().verdicts[0]
    assert (verdict.honest, verdict.seized, verdict.fine) == (False, cards("chickens, silk"), 6)


def test_royal_cheese_is_seized_even_when_cheese_was_declared():
    game = gate("cheese: cheese, blue_cheese", royal=True).do(0, "inspect", 1)
    assert (game.coins[1], game[1].stall) == (45, ("cheese",))


def test_bags_are_settled_in_any_order_and_for_good():
    game = gate().do(0, "pass", 3).do(0, "inspect", 1)
    assert {choice.about["bag"] for choice in game.choices(0)} == {2}


def test_the_last_verdict_is_still_shown_in_the_next_round_and_no_longer():
    game = gate().do(0, "pass", 3).do(0, "pass", 1).do(0, "inspect", 2)
    assert game.view().verdicts == ()
    assert [(each.merchant, each.fine) for each in game.view().previous] == [(3, 0), (1, 0), (2, 2)]
    assert {each.round for each in game.time_out_until("inspection").time_out().view().previous} == {2}


def test_the_inspection_has_one_pool_of_time_that_nothing_restarts():
    game = gate()
    pool = game.timer
    assert (pool.span, pool.awaited) == (3, (0,))
    assert game.do(1, "offer_pass", coins=3).do(0, "ask", 2, coins=4).do(0, "inspect", 3).timer == pool


def test_when_the_pool_is_empty_the_remaining_bags_pass_unpaid():
    game = gate("apples: silk").do(1, "offer_pass", coins=9, inspect=[2]).time_out()
    assert (game.coins, game[1].stall) == ([50] * 4, ("silk",))
    assert not any(verdict.opened for verdict in game.view().previous)
    assert [viewer for viewer in game.viewers if game.heard(viewer, "defaulted")] == [0]


def test_the_table_remembers_what_it_saw_of_each_player():
    game = gate("apples: apples, 2 silk", "apples: mead").do(1, "offer_pass", coins=4, bag="mead")
    records = game.do(0, "accept").do(0, "inspect", 2).view().records
    assert list(records[:3]) == [
        Record(),
        Record(bags=1, lies=1, broken_promises=1),
        Record(bags=1, lies=1),
    ]


def test_the_history_keeps_refused_bribes_and_guesses_at_what_stayed_face_down():
    game = gate("apples: apples, blue_cheese", "apples: blue_cheese", royal=True).seat(2, stall="silk")
    game.do(0, "ask", 2, coins=9).do(2, "offer_pass", coins=1, stall="silk", bag="mead")
    game.do(1, "offer_pass", coins=2, inspect=[2]).do(0, "accept", 2)
    assert game.view().history == (
        Sighting(
            1,
            (0,),
            count=2,
            fine=4,
            bribe=2,
            promised=0,
            asked=0,
            opened=False,
            hired=False,
            round=1,
            dealt=True,
        ),
        Sighting(
            2, (0,), count=1, fine=5, bribe=1 + 6, promised=1, asked=9, opened=True, hired=True, round=1
        ),
    )
