from core.engine import places_by, ranking


def test_equal_merits_share_a_place_and_the_next_place_is_skipped():
    assert places_by([(5, 0), (9, 1), (9, 1), (9, 0)]) == (4, 1, 1, 3)


def test_a_ranking_lists_the_winner_first_and_a_shared_place_in_seat_order():
    assert ranking((4, 1, 1, 3)) == [(1, 1), (1, 2), (3, 3), (4, 0)]
