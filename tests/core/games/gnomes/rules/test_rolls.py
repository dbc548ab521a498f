import pytest

from core.games.gnomes import GNOMES
from core.games.gnomes.model.events import Narrated, RollSettled, Shifted
from tests.core.games.gnomes.table import BREWER, FORAGER, TINKERER, Harness, cafe, machine, setup


def result(game):
    return game.told(RollSettled)[-1].result


@pytest.mark.parametrize("faces", ["564", "66666"])
def test_no_window_opens_when_nothing_could_improve_the_result(faces):
    assert Harness().throw(FORAGER, "forage", faces).awaited == (TINKERER,)


@pytest.mark.parametrize(
    ("faces", "topping", "opens"), [("51", [], False), ("51", ["foam_nuts"], True), ("11", [], True)]
)
def test_a_brew_with_one_success_is_worth_mending_only_to_save_an_ingredient(faces, topping, opens):
    game = Harness(BREWER, cafe=cafe("barbarica", machine("beater"), ingredients="nuts"))
    game.throw(BREWER, "brew", faces, mines="barbarica", topping=topping)
    assert (game.state.phase == "roll") == opens


def test_a_modulator_is_offered_for_any_number_of_successes_too_many_and_for_nothing_else():
    over, short = (Harness().gnome(FORAGER, trinkets=("modulator",)) for _ in range(2))
    assert over.throw(FORAGER, "forage", "66666").awaited == (FORAGER,)
    assert {"modulate", "call_help"} & set(over.verbs(FORAGER)) == {"modulate"}
    assert "modulate" not in short.throw(FORAGER, "forage", "41").verbs(FORAGER)
    assert result(over.time_out()) == 3


def test_giving_and_taking_both_count_towards_a_bond():
    game = Harness().throw(FORAGER, "forage", "51").play(BREWER, "give", faces="6", count=1)
    game.gnome(BREWER, has_helped=False)
    game.throw(TINKERER, "build", "666", machine="smoker").play(BREWER, "take", dice=6)
    assert [gnome.helped for gnome in game.state.gnomes] == [(), (), ("forager", "tinkerer")]


def test_the_window_waits_for_the_roller_only_if_their_nickname_would_help():
    assert Harness().throw(FORAGER, "forage", "41").awaited == (FORAGER, TINKERER, BREWER)
    assert Harness().throw(FORAGER, "forage", "31").awaited == (TINKERER, BREWER)


def test_the_window_closes_when_all_have_answered_and_keeps_its_moment_until_then():
    game = Harness().throw(FORAGER, "forage", "41")
    moment = game.choice(BREWER, "abstain").moment
    game.play(FORAGER, "call_help").play(TINKERER, "abstain")
    assert game.choice(BREWER, "abstain").moment == moment
    assert result(game.play(BREWER, "abstain")) == 0


def test_a_nickname_works_once_a_roll_and_carries_its_line():
    game = Harness().throw(FORAGER, "forage", "44").play(FORAGER, "nickname", shift="up", line="Hurry!")
    assert game.state.roll.dice == (5, 4)
    assert "nickname" not in game.verbs(FORAGER)
    assert game.told(Shifted)[0].line == "Hurry!"


def test_a_nickname_and_an_ally_together_bring_four_successes_down_to_two():
    game = Harness().throw(FORAGER, "forage", "5666").play(BREWER, "take", dice=6)
    assert result(game.play(FORAGER, "nickname", shift="down")) == 2


def test_only_one_ally_helps_and_a_given_failure_stays_with_the_roller():
    game = Harness().throw(FORAGER, "forage", "51").play(TINKERER, "give", faces="2", count=1)
    assert (result(game), game.pools) == (1, [4, 1, 2])


def test_a_roller_who_waited_for_help_gets_another_look():
    game = Harness().throw(FORAGER, "forage", "41").play(FORAGER, "call_help")
    game.play(BREWER, "give", faces="6", count=1)
    assert game.awaited == (FORAGER,)
    assert game.verbs(TINKERER) == ["rename"]


def test_the_last_die_cannot_be_taken():
    assert "take" not in Harness().throw(FORAGER, "forage", "1").verbs(BREWER)


def test_only_the_buddy_may_help_with_two_dice():
    game = Harness().gnome(FORAGER, buddy="brewer").throw(FORAGER, "forage", "11")
    assert not game.choice(TINKERER, "give").fits({"count": [2]})
    assert result(game.play(BREWER, "give", faces="56", count=2)) == 2


def test_a_buddy_can_take_two_successes_away():
    game = Harness().gnome(FORAGER, buddy="brewer").throw(FORAGER, "forage", "6666")
    assert game.awaited == (BREWER,)
    assert (result(game.play(BREWER, "take", dice=[6, 6])), game.pools[BREWER]) == (2, 4)


def test_those_who_share_a_gnome_may_both_help_others_but_not_each_other():
    assert Harness(start=setup(6)).throw(FORAGER, "forage", "11").awaited == (1, 2, 4, 5)


def test_a_window_that_runs_out_has_a_last_call_and_then_the_roll_stands():
    game = Harness().throw(FORAGER, "forage", "11")
    first, last = GNOMES.timer(game.state), GNOMES.timer(game.time_out().state)
    assert (first.optional, last.optional, first.key == last.key) == (True, True, False)
    assert (result(game.time_out()), game.pools) == (0, [5, 2, 2])


def test_a_deed_is_narrated_once_either_with_the_action_or_after_it():
    game = Harness().roll(FORAGER, "forage", "55", line="I dig.").play(TINKERER, "pass").play(BREWER, "pass")
    assert "narrate" not in game.verbs(FORAGER)
    game.play(TINKERER, "narrate", line="I nap.")
    assert [(each.seat, each.line) for each in game.told(Narrated)] == [(0, "I dig."), (1, "I nap.")]
    assert "narrate" not in game.verbs(TINKERER)
