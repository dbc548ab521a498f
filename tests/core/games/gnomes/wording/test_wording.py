from itertools import product

import pytest

from core.games.gnomes import wording
from core.games.gnomes.model.attempts import ROLLED
from core.games.gnomes.model.events import RollSettled
from core.games.gnomes.model.orders import Name
from core.games.gnomes.model.questions import ANSWERS, WORDINGS, Question
from core.games.gnomes.model.state import Adventure
from core.games.gnomes.model.story import episodes, in_reading_order
from core.games.gnomes.model.tables import (
    INGREDIENTS,
    MACHINES,
    MATERIALS,
    METHODS,
    MOTIVES,
    SOURCES,
    STOCK_COFFEES,
    STRANGERS,
)
from core.games.gnomes.wording import names, tale, telling
from core.text import LANGUAGES, words_in
from tests.core.games.gnomes.table import BREWER, FORAGER, TINKERER, Harness, cafe, evils, order


def test_an_action_shows_each_result_with_its_odds():
    game = Harness.selling().gnome(BREWER, pool=4)
    assert wording.stakes(game.move(BREWER, "sell"), game.view(BREWER), game.reader(BREWER)).splitlines() == [
        "0 successes (20%): 1 coin",
        "1 success (40%): 2 coins",
        "2 successes (30%): 3 coins",
        "3+ successes (11%): the cup goes for free, and the Curious Visitor barges in",
    ]


def test_a_recipe_shows_its_cup_and_what_the_order_still_lacks():
    game = Harness(BREWER, order=order("sour dull", ban="salty"))
    stakes = wording.stakes(
        game.move(BREWER, "brew", mines="barbarica"), game.view(BREWER), game.reader(BREWER)
    )
    assert stakes.startswith(
        "In the cup: hot, sour, salty. The order still needs: dull, a way to remove “salty”."
    )


def test_the_buttons_after_a_roll_say_what_the_result_would_become():
    game = Harness().gnome(FORAGER, nickname=Name(0)).throw(FORAGER, "forage", "451")

    def label(seat, verb, **values):
        return wording.move(game.move(seat, verb, **values), game.view(seat), game.reader(seat, "ru"))

    assert label(FORAGER, "nickname", shift="up") == "«Торопыга» → 2 успеха"
    assert label(FORAGER, "keep") == "Пусть так: 1 успех"
    assert label(BREWER, "give", count=1) == "Отдать 1 кубик: 33% на 2 успеха"
    assert label(BREWER, "take", dice=5) == "Забрать 1 кубик → 0 успехов"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_roll_coffee_and_adventure_has_words_of_its_own(language):
    reader, words = Harness().reader(None, language), words_in(language)
    rolls = (RollSettled(0, verb, (5,) * n, n, way) for verb, n, way in product(ROLLED, range(4), range(3)))
    assert len({wording.event(roll, reader) for roll in rolls}) == 60
    assert len({names.coffee_name(Name(number), words) for number in range(STOCK_COFFEES)}) == STOCK_COFFEES
    adventures = product(STRANGERS, MOTIVES, METHODS, ["trap"])
    assert len({names.adventure(Adventure(*parts), words) for parts in adventures}) == 54


def scenes(game):
    return tale.scenes(in_reading_order(game.state.story), game.reader(None))


def test_the_tale_tells_the_cast_the_players_lines_and_the_verdict():
    game = Harness.selling(order_number=3, coins=9).gnome(FORAGER, nickname=Name(0, "Mole"))
    game.roll(BREWER, "sell", "55", line="Drink up.")
    passages = [passage for scene in scenes(game) for passage in scene.passages]
    told = [f"{each.question} {each.speaker}: “{each.text}”" for each in passages]
    story = "\n".join([*tale.cast(game.state.gnomes, game.reader(None)), *told])
    for part in (
        "Forager “Mole”: Ann",
        "? Cy: “Drink up.”",
        "Cy sells the cup for 3 coins.",
        "café is saved!",
    ):
        assert part in story


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_question_has_three_answers_of_its_own_about_any_of_the_cafes_things(language):
    words, things = words_in(language), (*SOURCES, *MACHINES, *INGREDIENTS, *MATERIALS)
    kinds = [(topic, variant) for topic, count in WORDINGS.items() for variant in range(count)]
    asked = [Question(0, 0, *kind, "boiler", (thing,) * 3) for kind in kinds for thing in things]
    assert len({telling.question(each, words) for each in asked}) == len(kinds)
    assert len({telling.ready_answer(each, n, words) for each in asked for n in ANSWERS}) == 3 * len(asked)


def test_a_russian_answer_declines_its_thing():
    asked = Question(0, 0, "brew", 0, "", ("moss", "beetles", "colony"))
    assert [telling.ready_answer(asked, n, words_in("ru")) for n in ANSWERS] == [
        "Помешиваю мхом строго против совести",
        "Показываю кофе жука, и он крепчает от страха",
        "Щепотка каракатицы и никаких свидетелей",
    ]


@pytest.mark.parametrize("verb", ["vent", "nickname"])
def test_a_players_late_line_takes_the_place_of_the_stock_one(verb):
    game = Harness()
    if verb == "vent":
        game.play(FORAGER, "vent", pool=5)
    else:
        game.throw(FORAGER, "forage", "45").play(FORAGER, "nickname", shift="up")
    game.play(FORAGER, "narrate", line="Mine")
    assert [each.text for each in scenes(game)[1].passages if each.speaker] == ["Mine"]


def test_a_raid_and_a_lost_order_are_scenes_of_their_own():
    game = Harness(BREWER, evils=evils("earth_elephant"), due=1).roll(BREWER, "brew", "51", mines="barbarica")
    assert [scene.kind for scene in scenes(game)[1:]] == ["brew", "raid", "order_expired"]
    assert scenes(game)[2].passages[0].text == "A raid! The Earth Elephant sits on the boiler."


def test_a_request_to_swap_says_who_asks_for_what():
    game = Harness(phase="break", order=None).play(FORAGER, "swap", role="brewer")
    assert wording.prompt(game.view(BREWER), game.reader(BREWER)).startswith(
        "Ann (forager) asks to swap places"
    )


def test_the_same_joke_is_not_told_again_until_the_others_have_been():
    game = Harness()
    for _ in range(3):
        game.roll(FORAGER, "forage", "55").pass_rounds()
    assert len({wording.event(roll, game.reader(None)) for roll in game.told(RollSettled)}) == 3


def test_a_would_be_seller_is_told_who_has_better_dice():
    game = Harness.selling(phase="sale").gnome(BREWER, pool=5)
    assert wording.prompt(game.view(FORAGER), game.reader(FORAGER)).endswith("Cy has better dice for it.")
    assert wording.prompt(game.view(BREWER), game.reader(BREWER)).endswith("It costs no turn.")


def test_a_seller_whose_dice_are_as_good_as_any_is_not_told_to_step_aside():
    game = Harness.selling(phase="sale").gnome(FORAGER, pool=4).gnome(BREWER, pool=6)
    assert wording.prompt(game.view(BREWER), game.reader(BREWER)).endswith("It costs no turn.")


def test_the_shop_is_mentioned_only_to_those_who_can_buy():
    prompts = [wording.prompt(Harness(phase="break", coins=n).view(0), Harness().reader(0)) for n in (0, 1)]
    assert ["trinket" in prompt for prompt in prompts] == [False, True]


def lines(game):
    return [wording.event(event, game.reader(None)) for event in game.events]


@pytest.mark.parametrize(
    ("materials", "line"),
    [
        ("log oil vase", "No machine this time, but the materials are kept."),
        ("log oil vase boot", "One more material saves the day. A new machine: shredder (hot)."),
    ],
)
def test_a_build_with_no_success_says_what_came_of_it(materials, line):
    game = Harness(TINKERER, cafe=cafe(materials=materials))
    assert lines(game.roll(TINKERER, "build", "12 11", machine="shredder"))[-1] == line


def test_a_source_that_is_found_is_named_with_its_property():
    game = Harness().roll(FORAGER, "forage", "55 111111", source="cave", ingredient="moss")
    assert lines(game)[-1] == "The haul: languid cave (sweet), moss, log ×6."


def test_a_move_made_by_the_timer_is_told_as_such_along_with_its_deed():
    game = Harness().play(FORAGER, "pass").time_out()
    assert lines(game)[1] == "Time is up, so the café decides for Bo."
    assert [[event.type for event in part][:2] for part in episodes(game.events)] == [
        ["turn_passed"],
        ["time_ran_out", "rolled"],
    ]


def test_a_coffee_named_after_the_next_order_has_come_keeps_its_place_in_the_story():
    game = Harness.selling().roll(FORAGER, "sell", "55").time_out().play(BREWER, "name_cup", name="Tears")
    *_, listed, ordered = in_reading_order(game.state.story)
    assert (listed.coffee.name.typed, ordered.number) == ("Tears", 2)
