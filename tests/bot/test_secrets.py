"""Chat text, buttons and alerts tell a viewer nothing that they should not know."""

from random import Random

import pytest
from msgspec.structs import replace

from bot.games import RENDERERS
from bot.render.boards import board, board_repost_key
from bot.render.context import RenderContext
from bot.render.drafts import Draft
from bot.render.links import Links
from bot.render.panels import panel, panel_repost_key
from core.rooms.views.screens import Screens
from core.text import words_in
from tests.bot.dm_player import panel_of
from tests.bot.evening import NAMES, SITE
from tests.bot.render.random_games import versions
from tests.core.games.sheriff.secrets import reshuffled
from tests.support.sweeps import long
from tests.telegram.standin import keyboards, markup

SHERIFF = RENDERERS["sheriff"]
LINKS = Links("nottingham_bot", SITE, has_main_app=False)


def random_game(seats, rng):
    return versions("sheriff", {"laps": 1, "royal": True, "black_market": True}, seats, rng, names=NAMES)


def everything_drawn(room, person, told, words):
    screen = Screens(room, 1e9).of(person, words)
    events = [each.event for each in told if person in each.audience]
    context = RenderContext(screen, words, LINKS, events)
    if person is None:
        return [board(SHERIFF, context)], board_repost_key(SHERIFF, context)
    editors = [replace_draft(context, form) for form in context.moves[:2] if form.fields]
    return (
        [panel(SHERIFF, each) for each in (context, *editors)],
        panel_repost_key(SHERIFF, context),
        SHERIFF.peek(context),
        SHERIFF.catch_up(context, events[-12:]),
    )


def replace_draft(context, form):
    draft = Draft(key=form.key, editing=len(form.fields) // 2)
    return RenderContext(context.screen, context.words, LINKS, context.events, draft)


@pytest.mark.parametrize(("seats", "language"), [(3, "en"), *long((5, "ru"), (6, "en"), (6, "ru"))])
async def test_redealing_what_a_viewer_cannot_see_changes_nothing_in_their_chat(telegram, seats, language):
    rng, words, redealt = Random(f"{seats}{language}"), words_in(language), 0
    for room, told in random_game(seats, rng):
        for seat in (None, rng.randrange(seats)):
            person = None if seat is None else room.seats[seat].person
            other = replace(room, state=reshuffled(room.state, seat, rng))
            drawn = everything_drawn(room, person, told, words)
            assert drawn == everything_drawn(other, person, told, words)
            redealt += other.state.merchants != room.state.merchants
            for post in drawn[0]:
                markup.read(post.text, "HTML", telegram)
                keyboards.read(
                    post.keyboard.model_dump(exclude_none=True), telegram, private=seat is not None
                )
    assert redealt > 50


async def test_hidden_cards_changing_sends_nothing_and_alters_no_repost_or_error(evening):
    await evening.game(4)
    await evening.reach("inspection")
    sheriff, (owner, rival, _) = await evening.cast()
    size = (await evening.merchant(owner)).bag.size
    not_theirs = panel_of(sheriff).button("🔍").data.replace("inspect", "pay")

    async def outside_view():
        await evening.send(rival, "/board", evening.group)
        answers = [await evening.press(player, "My bag", evening.group) for player in (sheriff, rival)]
        for player in (sheriff, rival):
            answers.append(await player.forge(not_theirs, panel_of(player)))
            await evening.send(player, "/hand")
        return answers, [
            (m.html, m.keyboard) for m in (evening.group.last, panel_of(sheriff), panel_of(rival))
        ]

    seen = []
    for good in ("silk", "mead"):
        bag = replace((await evening.merchant(owner)).bag, cards=(good,) * size)
        logged = [len(chat.log) for chat in (evening.group, sheriff.dm, rival.dm)]
        await evening.rig(owner, hand=[good], stall=[good], bag=bag)
        sent_nothing = logged == [len(chat.log) for chat in (evening.group, sheriff.dm, rival.dm)]
        seen.append((await outside_view(), panel_of(owner).text))
    assert sent_nothing
    assert seen[0][0] == seen[1][0]
    assert seen[0][1] != seen[1][1]


async def test_hand_in_a_group_shows_no_card_but_offers_a_private_alert(evening):
    ann, *_ = await evening.game(3)
    await evening.rig(ann, hand=["crossbows", "crossbows"], stall=["silk"])
    await evening.send(ann, "/hand", evening.group)

    answer = await ann.press("Show only me", evening.group)
    assert (answer.alert, answer.text) == (True, "Your hand: 2 crossbows\nYour contraband: 1🧣")
    assert not any(hint in m.text for m in evening.group.history for hint in ("crossbow", "🏹", "🧣"))


async def test_a_promise_reaches_the_players_and_its_proof_only_the_sheriff_and_the_liar(evening):
    sheriff, liar, third = await evening.promise_falsely()
    before = {chat: len(chat.history) for chat in (evening.group, third.dm)}
    await evening.rig(third, hand=["apples"])
    for host in (sheriff, liar):
        room = await evening.room()
        if (person := room.seats[evening.players.index(host)].person) != room.host:
            await evening.as_host("make_host", {"member": [room.members[person].number]})
    await evening.press(sheriff, "🤝")

    assert [player.dm.text.count("🤫") for player in (sheriff, liar, third)] == [1, 1, 0]
    for chat, known in before.items():
        seen = "\n".join(message.text for message in chat.history[known - 1 :])
        promised = "contraband" if chat is evening.group else "silk"
        assert f"offers 1 {promised} from the bag" in seen
        assert {secret for secret in ("silk", "mead", "🤫") if secret in seen} <= {promised}
    assert not any("Your" in message.text for message in evening.group.history)
