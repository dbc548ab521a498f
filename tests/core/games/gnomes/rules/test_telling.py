import msgspec
import pytest

from core.engine import Chance
from core.games.gnomes import GNOMES
from core.games.gnomes.model.events import Bonded, Narrated, Shifted, TurnPassed
from core.games.gnomes.model.story import episodes, in_reading_order
from core.games.gnomes.model.tale import TaleTold
from tests.core.games.gnomes.table import BREWER, FORAGER, TINKERER, Harness, cup, order, setup


def lines_by_deed(game):
    return [
        (part[0].seat, [each.line for each in part if isinstance(each, Narrated)])
        for part in episodes(in_reading_order(game.state.story))
        if isinstance(part[0], TurnPassed)
    ]


def closing():
    game = Harness.selling(order_number=3, coins=9).gnome(FORAGER, helped=("brewer",))
    return game.roll(BREWER, "sell", "55")


def close(game):
    for seat in range(3):
        game.play(seat, "ready")
    [told] = game.told(TaleTold)
    return told.tale


def test_a_deed_is_asked_about_unless_its_move_holds_the_answer():
    game = (
        Harness().play(FORAGER, "pass", line="Napping").play(TINKERER, "pass", answer=1).play(BREWER, "pass")
    )
    assert [(each.line, each.answer) for each in game.told(Narrated)] == [("Napping", None), ("", 1)]
    assert ["narrate" in game.verbs(seat) for seat in range(3)] == [False, False, True]


def test_a_question_is_about_its_own_deed_and_its_answers_are_those_that_the_form_showed():
    game = Harness(TINKERER)
    build, view, reader = game.choice(TINKERER, "build"), game.view(TINKERER), game.reader(TINKERER)
    shown = GNOMES.wording.pick(build, "answer", 2, view, reader)
    [said] = game.throw(TINKERER, "build", "55", machine="beater", answer=2).told(Narrated)
    assert said.question.subject == "beater"
    assert GNOMES.wording.event(said, reader).endswith(f"Bo: “{shown}”")
    assert set(said.question.things) <= {"barbarica", "boiler", "log", "oil", "vase"}


def test_an_open_question_holds_nobody_up():
    game = Harness().play(FORAGER, "pass")
    assert "narrate" in game.verbs(FORAGER)
    assert game.awaited == (TINKERER,)


def test_a_late_line_goes_beside_its_own_deed_even_after_the_seats_next_one():
    game = Harness().play(FORAGER, "pass")
    first = game.choice(FORAGER, "narrate").about["deed"]
    game.play(TINKERER, "pass", line="Bo’s").play(BREWER, "pass").play(FORAGER, "pass")
    game.play(FORAGER, "narrate", first, line="Late")
    assert lines_by_deed(game) == [(FORAGER, ["Late"]), (TINKERER, ["Bo’s"]), (BREWER, []), (FORAGER, [])]


def test_a_nickname_shifts_at_once_and_its_question_outlasts_the_roll():
    game = (
        Harness().throw(FORAGER, "forage", "41").play(FORAGER, "nickname", shift="up").time_out().time_out()
    )
    assert (game.state.phase, game.state.roll.result) == ("turn", 1)
    [said] = game.play(FORAGER, "narrate", line="I trip").told(Narrated)
    assert isinstance(game.state.story[said.question.at], Shifted)


def test_a_line_can_be_taken_back_and_told_again_but_not_for_ever():
    game = Harness().play(FORAGER, "pass", line="Oops").play(TINKERER, "pass", line="Mine")
    game.play(FORAGER, "retract").play(FORAGER, "narrate", line="Better")
    assert lines_by_deed(game) == [(FORAGER, ["Better"]), (TINKERER, ["Mine"])]
    game.play(FORAGER, "retract")
    assert {"narrate", "retract"}.isdisjoint(game.verbs(FORAGER))


@pytest.mark.parametrize("verb", ["nickname", "thank"])
def test_words_that_were_taken_back_are_nowhere_in_the_tale_or_in_what_is_carried(verb):
    game = (
        Harness.selling(order_number=3, coins=9)
        .gnome(FORAGER, helped=("brewer",))
        .throw(BREWER, "sell", "45")
    )
    game.play(BREWER, "nickname", shift="up", line="Secret" if verb == "nickname" else "")
    if verb == "thank":
        game.play(BREWER, "thank", line="Secret")
    tale = close(game.play(BREWER, "retract"))
    assert b"Secret" not in msgspec.json.encode([tale, GNOMES.carry(game.state), game.view(None).story])


def test_the_tale_keeps_every_line_in_order():
    game, lines = Harness(due=99), [f"Line {number}" for number in range(21)]
    for number, line in enumerate(lines):
        game.play(number % 3, "pass", line=line)
    game.arrange(order=order("hot"), cup=cup("hot"), order_number=3).roll(BREWER, "sell", "55")
    tale = close(game)
    assert [each.line for each in tale.events if isinstance(each, Narrated)] == lines
    assert list(GNOMES.recap_writer.typed_by(tale, TINKERER)) == lines[1::3]


def test_someone_who_is_ready_to_close_can_still_thank_name_and_tell_and_each_answer_renews_the_time():
    game = closing().play(BREWER, "ready")
    timer = GNOMES.timer(game.state).key
    game.play(BREWER, "thank", answer=0).play(BREWER, "name_cup", name="Tears").play(BREWER, "quip", answer=1)
    assert GNOMES.timer(game.state).key != timer
    assert [(each.seat, each.answer) for each in game.told(Bonded)] == [(BREWER, 0)]
    assert game.state.menu[0].name.typed == "Tears"


def test_a_name_goes_to_the_coffee_that_it_was_typed_for_though_another_has_been_sold():
    game = Harness.selling().roll(FORAGER, "sell", "55").time_out()
    first = game.choice(BREWER, "name_cup").about["coffee"]
    game.arrange(order=order("dull"), cup=cup("dull")).roll(FORAGER, "sell", "55")
    game.play(BREWER, "name_cup", first, name="Tears").play(BREWER, "name_cup", name="Sighs")
    assert [coffee.name.typed for coffee in game.state.menu] == ["Tears", "Sighs"]
    assert "name_cup" not in game.verbs(BREWER)


def test_the_next_lobby_shows_the_menu_the_bonds_and_the_last_tale():
    game = closing().play(BREWER, "narrate", line="Drink up")
    close(game)
    lobby = GNOMES.lobby.view(GNOMES.carry(game.state), [{}])
    assert (lobby.menu, lobby.gnomes[FORAGER].buddy) == (game.state.menu, "brewer")
    assert (lobby.last.coins, [each.line for each in lobby.last.quotes]) == (12, ["Drink up"])


@pytest.mark.parametrize(
    ("roles", "seating"),
    [
        ("- - -", [0, 1, 2]),
        ("brewer - -", [2, 1, 0]),
        ("tinkerer tinkerer -", [1, 0, 2]),
        ("brewer - - forager", [2, 1, 0, 3]),
        ("brewer brewer - - - -", [2, 5, 0, 3, 4, 1]),
    ],
)
def test_a_role_goes_to_the_first_who_asked_and_the_others_move_as_little_as_they_can(roles, seating):
    assert GNOMES.lobby.seating([{"role": role} for role in roles.split()]) == seating


def test_a_nickname_from_the_lobby_is_the_gnomes_from_the_start():
    start = msgspec.structs.replace(setup(), preferences=[{}, {"nickname": "Mole"}, {"nickname": ""}])
    assert [each.nickname.typed for each in GNOMES.start(start, Chance("")).state.gnomes] == ["", "Mole", ""]
