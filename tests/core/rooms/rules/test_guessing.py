import pytest

from core.accounts.people import ProfileChange
from core.accounts.profiles import change_profile
from tests.support.refusals import refused


@pytest.fixture
async def declared(table):
    """Di and Ed watch an inspection. Returns whether each bag is honest, by seat."""
    await table.start(laps=1)
    for name in ("Di", "Ed"):
        await table.join(name, play=False)
    await table.reach("pass")
    view = (await table.screen()).view
    bags = {seat: (await table.screen(list(table.ids)[seat])).view.own.bag for seat in view.traders}
    return {seat: set(bag) == {view.merchants[seat].declared.good} for seat, bag in bags.items()}


async def test_only_spectators_guess_and_each_bag_once(table, declared):
    assert await table.who_may("guess") == ["Di", "Ed"]
    bag = next(iter(declared))
    key = await table.do("Di", "guess", {"bag": bag}, guess=["lying"])
    screen = await table.screen("Di")
    assert screen.form("guess", bag=bag) is None
    assert [(move.about, move.one("guess")) for move in screen.you.guesses] == [({"bag": bag}, "lying")]
    with refused("already_played"):
        await table.play("Di", key, {"guess": ["honest"]})


async def test_a_guess_shows_to_nobody_else_and_touches_neither_the_game_nor_its_timer(table, declared):
    async def seen():
        screens = [await table.screen(name) for name in (None, "Ann", "Bo", "Cy", "Ed")]
        parts = [(s.view, s.choices, s.deadline, s.you, s.detectors) for s in screens]
        return parts, await table.events(), (await table.room()).state

    before = await seen()
    await table.do("Di", "guess", guess=["lying"])
    assert await seen() == before


async def test_guesses_are_scored_at_the_verdict_even_the_one_that_ends_the_round(table, declared):
    for bag, honest in declared.items():
        await table.do("Di", "guess", {"bag": bag}, guess=["honest" if honest else "lying"])
        await table.do("Ed", "guess", {"bag": bag}, guess=["lying" if honest else "honest"])
    await table.step()
    await table.step()
    scored = [event for event in await table.events() if event.type == "guesses_scored"]
    assert {event.seat: event.answer == "honest" for event in scored} == declared
    assert [event.tally for event in scored] == [{"honest": 1, "lying": 1}] * 2
    assert [(each.name, each.right, each.guesses) for each in (await table.screen()).detectors] == [
        ("Di", 2, 2)
    ]
    assert (await table.room()).guesses == {}


async def test_a_guesser_who_takes_a_new_name_is_ranked_under_it(table, declared):
    for bag, honest in declared.items():
        await table.do("Di", "guess", {"bag": bag}, guess=["honest" if honest else "lying"])
    await table.reach("open_market")
    await change_profile(table.rooms, table.people, table.ids["Di"], ProfileChange(name="Diana"))
    assert [each.name for each in (await table.screen()).detectors] == ["Diana"]
