import asyncio

import pytest

from core.rooms.views.presenter import Presenter
from core.text import LANGUAGES, words_in
from tests.support.refusals import refused

pytestmark = pytest.mark.on_both_databases


async def test_four_merchants_pack_at_once_with_the_keys_they_were_shown(table):
    await table.start(seats=5)
    forms = {name: (await table.screen(name)).form("pack") for name in await table.reach("pack")}
    await asyncio.gather(*(table.play(name, form.key, form.suggestions[0]) for name, form in forms.items()))
    assert len(forms) == 4
    assert (await table.screen()).view.phase == "declaring"


async def test_a_key_works_once_however_often_it_is_sent(table):
    await table.start()
    [sheriff] = await table.reach("inspect")
    before = await table.screen(sheriff)
    tries = [table.play(sheriff, before.form("inspect").key, {}) for _ in range(4)]
    answers = await asyncio.gather(*tries, return_exceptions=True)
    assert [answer and answer.code for answer in answers] == [None, *["already_played"] * 3]
    assert (await table.room()).version == before.version + 1


async def test_a_verb_that_can_be_repeated_gets_a_new_key_and_leaves_other_keys_alone(table):
    await table.start()
    merchant = (await table.reach("offer_pass"))[0]
    offer = (await table.screen(merchant)).form("offer_pass").key
    assert await table.do(merchant, "say", text="one") != await table.do(merchant, "say", text="two")
    assert await table.do(merchant, "offer_pass", coins=1) == offer
    with refused("already_played"):
        await table.play(merchant, offer, {"coins": 2})


async def test_a_key_from_an_earlier_game_is_stale(table):
    await table.start()
    keys = {name: [form.key for form in (await table.screen(name)).choices] for name in table.ids}
    await table.do("Ann", "stop")
    await table.do("Ann", "rematch")
    before = await table.room()
    for name in keys:
        for key in keys[name]:
            with refused("(stale|already_played)"):
                await table.play(name, key, {})
    assert await table.room() == before


async def test_an_offer_that_drops_while_the_sheriff_accepts_it_moves_nothing(table):
    await table.start()
    merchant = (await table.reach("offer_pass"))[0]
    await table.do(merchant, "offer_pass", coins=10)
    [sheriff] = await table.who_may("accept")
    accept = (await table.screen(sheriff)).form("accept")
    await table.do(merchant, "offer_pass", coins=1)
    with refused("stale"):
        await table.play(sheriff, accept.key, {})


async def test_values_that_fitted_before_a_form_shrank_are_a_conflict_and_others_never_fitted(table):
    await table.start(seats=4)
    merchant = (await table.reach("offer_pass"))[0]
    form = (await table.screen(merchant)).form("offer_pass")
    rival = next(field for field in form.fields if field.name == "inspect").options[0]
    await table.do((await table.who_may("pass"))[0], "pass", {"bag": rival})
    with refused("shrunk"):
        await table.play(merchant, form.key, {"inspect": [rival]})
    with refused("number_range"):
        await table.play(merchant, form.key, {"coins": 999})


async def test_a_preselected_exchange_is_kept_secret_and_played_when_the_turn_comes(table):
    await table.start()
    await table.reach("exchange")
    [now], [waiting] = await table.who_may("exchange"), await table.who_may("preselect")
    public, hand = (await table.screen()).view, (await table.screen(waiting)).view.own.hand
    await table.do(waiting, "preselect", cards=hand[:2])
    assert (await table.screen()).view == public
    assert (await table.screen(waiting)).you.planned.values == {"cards": hand[:2]}

    await table.do(now, "exchange")
    screen = await table.screen(waiting)
    assert (screen.view.phase, screen.you.planned) == ("packing", None)


async def test_a_preselection_can_be_taken_back(table):
    await table.start()
    [now] = await table.reach("exchange")
    [waiting] = await table.who_may("preselect")
    await table.do(waiting, "preselect")
    await table.do(waiting, "unselect")
    await table.do(now, "exchange")
    assert await table.who_may("exchange") == [waiting]


async def test_what_the_room_remembers_of_keys_does_not_grow_with_the_game(table):
    await table.start()
    await table.finish()
    assert max(map(len, (await table.room()).played.values())) <= 10


async def test_an_obs_link_survives_a_rematch_until_it_is_revoked(table, rooms):
    await table.start()
    await table.do("Ann", "new_stream")
    first = (await table.screen("Ann")).stream
    assert (await table.screen("Bo")).stream is (await table.screen()).stream is None
    await table.do("Ann", "stop")
    await table.do("Ann", "rematch")
    assert (await rooms.streamed(first)).code == table.code
    await table.do("Ann", "new_stream")
    with refused("no_stream"):
        await rooms.streamed(first)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_room_choice_and_event_has_text(table, language):
    await table.open(seats=2, approve_seats=False)
    await table.join("Cy", play=False)
    script = [
        ("Ann", "configure", {"option": "approve_seats"}, {"value": [True]}),
        ("Cy", "sit", {}, {}),
        ("Ann", "approve", {}, {}),
        ("Cy", "stand_up", {}, {}),
        ("Ann", "mute", {}, {"member": [3]}),
        ("Ann", "new_stream", {}, {}),
        ("Ann", "start", {}, {}),
        ("Cy", "sit", {}, {}),
        ("Bo", "taunt", {}, {"phrase": (await table.room()).game.taunts[:1]}),
        ("Ann", "pause", {}, {}),
        ("Ann", "resume", {}, {}),
        ("Ann", "remove", {}, {"member": [2]}),
        ("Ann", "stop", {}, {}),
        ("Ann", "reopen", {}, {}),
        ("Ann", "leave", {}, {}),
    ]
    for name, verb, about, values in script:
        for viewer in table.ids:
            presenter = Presenter(await table.screen(viewer), words_in(language))
            assert presenter.prompt()
            for form in presenter.screen.choices:
                assert presenter.title(form)
                assert all(presenter.move(form, suggestion) for suggestion in form.suggestions)
                for field in form.fields:
                    assert presenter.field(form, field.name)
                    assert all(
                        presenter.pick(form, field.name, each) for each in getattr(field, "options", ())
                    )
        before = (await table.room()).version
        await table.do(name, verb, about, **values)
        presenter = Presenter(await table.screen(), words_in(language))
        history = await table.rooms.history(await table.room(), None, before)
        assert all(presenter.event(event) for _, event in history.events)


@pytest.mark.parametrize(
    ("seconds", "label"), [(30, "30 sec"), (90, "90 sec"), (120, "2 min"), (5400, "90 min"), (28800, "8 hr")]
)
async def test_the_timer_is_never_rounded_in_its_label(table, seconds, label):
    await table.open(seats=1)
    assert Presenter(await table.screen(), words_in("en")).option_value("seconds", seconds) == label
