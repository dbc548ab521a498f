"""The pure plan: which call a chat needs next, and when to look again."""

import pytest

from bot.delivery.budgets import Urgency
from bot.delivery.messages import Wanted
from bot.delivery.outcomes import Delivered, apply
from bot.delivery.plan import plan
from bot.delivery.state import NewsMessage
from bot.render.drafts import Draft
from bot.render.posts import Button, Post
from tests.bot.delivery.values import NEW, NOW, action_of, board, call_for, notice, panel, showing

BOARD, PANEL = showing(board()), showing(panel())
RESULT = showing(board(final=True))
TAPPED = PANEL.with_input(taps=1)


@pytest.mark.parametrize(
    ("live", "state", "action", "urgency"),
    [
        (board(), NEW, "send", Urgency.BOARD),
        (board(), BOARD, None, None),
        (board(stamp="another version that looks the same"), BOARD, None, None),
        (board("changed"), BOARD, "edit", Urgency.BOARD),
        (board(key="round 2"), BOARD, "repost", Urgency.BOARD),
        (board(), showing(board(), repost=True), "repost", Urgency.BOARD),
        (board(key="next game"), RESULT, "send", Urgency.BOARD),
        (board("roll", deadline=NOW + 20), BOARD, "edit", Urgency.COUNTDOWN),
        (board("turn", deadline=NOW + 21), BOARD, "edit", Urgency.BOARD),
        (board("talk", deadline=NOW + 9), showing(board(deadline=NOW + 9)), "edit", Urgency.BOARD),
        (panel(key=None), NEW, "send", Urgency.PROMPT),
        (panel("news"), PANEL, "edit", Urgency.NEWS),
        (panel("news", key=None), PANEL, "edit", Urgency.NEWS),
        (panel("news", spectator=True), PANEL, "edit", Urgency.AUDIENCE),
        (panel(key="turn 2"), PANEL, "repost", Urgency.PROMPT),
        (panel("after the tap", key="turn 2"), TAPPED, "edit", Urgency.PROMPT),
        (panel(), TAPPED.with_sent(abandoned="digest"), "repost", Urgency.PROMPT),
        (panel(key="turn 2", looking=True), PANEL, None, None),
        (panel("after the tap", looking=True), TAPPED, "edit", Urgency.PROMPT),
    ],
)
def test_the_live_message_is_sent_edited_reposted_or_left_alone(live, state, action, urgency):
    call = call_for(live, state)
    assert (action_of(call), call and call.urgency) == (action, urgency)


@pytest.mark.parametrize(
    ("first", "state", "action"),
    [
        (notice(3), BOARD, "send"),
        (notice(3, takes_over_live=True), BOARD, "edit"),
        (notice(3, takes_over_live=True), RESULT, "send"),
        (notice(3, takes_over_live=True), NEW, "send"),
    ],
)
def test_the_first_one_off_message_goes_before_all_else(first, state, action):
    call = call_for(board("changed"), state, first, notice(5))
    assert (call.post.text, action_of(call)) == ("notice 3", action)


@pytest.mark.parametrize("silent", [False, True])
def test_a_one_off_message_has_its_own_silent_flag(silent):
    assert call_for(board(silent=not silent), BOARD, notice(3, silent=silent)).silent is silent


@pytest.mark.parametrize(
    ("live", "state", "wake_at"),
    [
        (panel(), PANEL, None),
        (panel(awaited=True), PANEL, NOW + 120),
        (panel(awaited=True, timer=(NOW, NOW + 60)), PANEL, NOW + 45),
        (panel(awaited=True, timer=(NOW, NOW + 15)), PANEL, NOW + 15),
        (panel(awaited=True, timer=(NOW, NOW + 60)), showing(panel(), touched_at=NOW + 40), NOW + 55),
        (panel(awaited=True, looking=True), PANEL, NOW + 120),
        (panel(awaited=True), PANEL.with_sent(reminded=True), None),
    ],
)
def test_the_plan_wakes_for_an_awaited_players_one_reminder(live, state, wake_at):
    assert plan(Wanted(live), state, NOW).wake_at == wake_at


def test_a_reminder_that_is_due_is_a_new_message():
    step = plan(Wanted(panel(awaited=True)), PANEL, NOW + 120)
    assert (action_of(step.call), step.call.post.text, step.wake_at) == ("repost", "panel ⏰", None)


@pytest.mark.parametrize("taps", [0, 1])
def test_a_new_turn_closes_the_menu_even_while_the_player_is_using_it(taps):
    state = PANEL.with_input(draft=Draft(page="menu"), taps=taps)
    step = plan(Wanted(panel("your move", key="turn 2")), state, NOW)
    assert (step.call.post.text, apply(state, step).draft.page) == ("your move", "")


@pytest.mark.parametrize(("paused", "action"), [(False, None), (True, "repost")])
def test_the_same_turn_calls_the_player_again_only_after_a_pause(paused, action):
    state = apply(PANEL, plan(Wanted(panel(key=None, paused=paused)), PANEL, NOW))
    assert action_of(call_for(panel(), state)) == action


def test_a_new_board_that_makes_a_sound_is_as_urgent_as_a_verdict():
    assert call_for(board(key="gate", silent=False), BOARD).urgency is Urgency.NARRATION


def offering(*labels, text="panel", **fields):
    post = Post(text, [[Button(text=label, callback_data=label) for label in labels]])
    return panel(render=lambda *_: post, stamp=post.digest, **{"playing": True} | fields)


@pytest.mark.parametrize(
    ("live", "taps", "action"),
    [
        (offering("a"), 0, None),
        (offering("a"), 1, "edit"),
        (offering("a", "c"), 0, "edit"),
        (offering("a", text="a new card"), 0, "edit"),
        (offering("a", awaited=True), 0, "edit"),
        (offering("a", playing=False), 0, "edit"),
    ],
)
def test_an_idle_players_panel_is_not_edited_only_to_take_a_button_away(live, taps, action):
    assert action_of(call_for(live, showing(offering("a", "b")).with_input(taps=taps))) == action


@pytest.mark.parametrize(
    "link", [{"url": "https://example.org"}, {"web_app": {"url": "https://example.org"}}]
)
def test_an_idle_players_panel_is_edited_to_take_a_link_away(link):
    linked = Post("panel", [[Button(text="a", callback_data="a"), Button(text="Table", **link)]])
    state = showing(panel(render=lambda *_: linked, stamp=linked.digest))
    assert action_of(call_for(offering("a"), state)) == "edit"


def test_after_a_move_on_the_page_an_edit_waits_a_minute_but_a_new_turn_does_not():
    state, changed = showing(panel(), on_page_at=NOW), panel("changed", playing=True)
    waiting = plan(Wanted(changed), state, NOW)
    assert (waiting.call, waiting.wake_at) == (None, NOW + 60)
    assert action_of(call_for(changed, state, now=NOW + 60)) == "edit"
    assert action_of(call_for(panel(key="turn 2", playing=True), state)) == "repost"


@pytest.mark.parametrize(
    ("outline", "repost", "still_for", "action"),
    [("packing", False, 9, None), ("packing", False, 10, "edit"), ("packing", True, 0, "repost")]
    + [(other, False, 0, "edit") for other in ("packing, with talk", None)],
)
def test_a_board_that_changes_only_in_who_is_awaited_waits_for_a_lull(outline, repost, still_for, action):
    state = showing(board("four are packing", outline="packing"), moved_at=NOW, repost=repost)
    step = plan(Wanted(board("three are packing", outline=outline)), state, NOW + still_for)
    assert (action_of(step.call), step.wake_at) == (action, None if action else NOW + 10)


@pytest.mark.parametrize(
    ("pictured", "after", "action"), [(True, 2, None), (True, 3, "repost"), (False, 0, "repost")]
)
def test_a_picture_stays_in_sight_for_a_moment_before_the_panel_follows(pictured, after, action):
    news = call_for(panel(), PANEL, notice(1, reposts_live=True, news=NewsMessage(0, 1, False, NOW)))
    step = plan(Wanted(panel()), apply(PANEL, Delivered(news, 8, captioned=pictured)), NOW + after)
    assert (action_of(step.call), step.wake_at) == (action, None if action else NOW + 3)
