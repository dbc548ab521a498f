"""When a group's tables are ranked together, and how."""

import pytest
from msgspec.structs import replace

from bot.delivery.evenings import OtherTable, busy_tables, result_of, results_to_rank
from bot.delivery.state import Result, Sent
from bot.render.evenings import evening_ranking
from core.results.recaps import Finisher
from core.rooms.model.room import Evening, Room
from core.text import words_in
from tests.bot.delivery.values import NEW

HOUR = 3600
RED = Result("RED.1", "red", "secret", 100 * HOUR, "tonight")
BLUE = Result("BLUE.1", "blue", "secret", 100 * HOUR, "tonight")
TONIGHT = Evening("tonight", ("RED", "BLUE", "GREEN"))


def table(result=None, status=None, seconds=60, evening=None, ranked=()):
    room = Room(code="GREEN", game_name="sheriff", seed="", options={"seconds": seconds}, evening=evening)
    room = status and replace(room, status=status, match=1, state=None if status == "lobby" else "dealt")
    return OtherTable(NEW.with_sent(result=result, ranked=ranked), room)


@pytest.mark.parametrize(
    ("third", "ranked"),
    [
        (table(status="playing"), False),
        (table(status="over"), False),
        (table(status="paused", evening=TONIGHT), False),
        (table(status="playing", seconds=HOUR, evening=TONIGHT), False),
        (table(status="paused"), True),
        (table(status="playing", seconds=HOUR), True),
        (table(status="lobby"), True),
        (table(Result("GREEN.1", "green", "", 100 * HOUR, "tonight")), True),
        (table(Result("GREEN.1", "green", "secret", 90 * HOUR, "")), True),
        (table(ranked=("RED.1", "BLUE.1")), False),
    ],
)
def test_the_ranking_waits_for_each_table_of_the_evening_and_comes_once(third, ranked):
    assert results_to_rank(RED, Sent(0), [table(BLUE), third]) == ([RED, BLUE] if ranked else [])


def test_a_rematch_that_began_before_the_ranking_was_sent_does_not_hold_it_back():
    assert results_to_rank(RED, Sent(0), [table(BLUE, "playing")]) == [RED, BLUE]


def test_one_scored_game_is_not_ranked():
    lobby = table(status="lobby").room
    assert results_to_rank(RED, Sent(0), [table(result_of(lobby))]) == []


def test_only_tables_that_are_playing_at_speed_make_messages_terse():
    idle = [table(), table(status="lobby"), table(status="paused"), table(status="playing", seconds=HOUR)]
    assert (busy_tables(idle, 0), busy_tables([*idle, table(status="playing")], 0)) == (1, 2)


def test_a_table_shares_the_flood_limit_for_a_minute_after_its_end():
    untold = table(status="over")
    ended = [table(BLUE), untold._replace(room=replace(untold.room, ended_at=BLUE.ended_at))]
    assert [busy_tables(ended, BLUE.ended_at + seconds) for seconds in (59, 61)] == [3, 1]


def test_the_ranking_goes_by_place_and_then_by_points():
    def seats(*players):
        return [Finisher(name, "", False, score, place == 1, place) for name, score, place in players]

    tables = [
        ("red", seats(("Ann", 150, 2), ("<Bob>", 201, 1))),
        ("blue", seats(("Cy", 90, 1), ("Di", 80, 2))),
    ]
    lines = evening_ranking(words_in("en"), tables).text.translate({0x2068: "", 0x2069: ""}).split("\n")
    assert lines[0] == "🏆 <b>&lt;Bob&gt; wins the evening!</b>"
    assert lines[2:6] == [
        "1. 🔴 <b>&lt;Bob&gt;</b> · 1st, 201 points",
        "2. 🔵 <b>Cy</b> · 1st, 90 points",
        "3. 🔴 <b>Ann</b> · 2nd, 150 points",
        "4. 🔵 <b>Di</b> · 2nd, 80 points",
    ]
