"""The pure `apply`: what a chat needs after each outcome of a call."""

import pytest

from bot.delivery.messages import Wanted
from bot.delivery.outcomes import Delivered, Refused, Unanswered, apply
from bot.delivery.plan import plan
from bot.render.drafts import Draft
from tests.bot.delivery.values import NEW, NOW, action_of, board, call_for, notice, panel, showing

BOARD = showing(board())


def delivered(call):
    return Delivered(call, call.edits or 8)


def after(outcomes, live, state, *stream):
    for outcome in outcomes:
        state = apply(state, outcome(call_for(live, state, *stream)))
    return state


@pytest.mark.parametrize(
    ("live", "state", "outcomes", "then"),
    [
        (board("changed"), BOARD, [delivered], None),
        (board("changed"), BOARD, [Refused], "send"),
        (board("changed"), BOARD, [Unanswered] * 3, "edit"),
        (board(key="round 2"), BOARD, [delivered], None),
        (board(key="round 2"), BOARD, [Unanswered], "repost"),
        (board(key="round 2"), BOARD, [Unanswered] * 2, "edit"),
        (board(key="over", picture="scores"), BOARD, [Unanswered] * 2, None),
        (board(), NEW, [Unanswered], "send"),
        (board(), NEW, [Unanswered] * 2, None),
    ],
)
def test_what_the_live_message_needs_next(live, state, outcomes, then):
    assert action_of(call_for(live, after(outcomes, live, state))) == then


def test_an_edit_that_got_no_answer_is_undone_if_the_room_changes_back():
    assert action_of(call_for(board(), after([Unanswered], board("changed"), BOARD))) == "edit"


def test_after_a_live_message_is_given_up_its_next_version_is_not_repeated():
    state = after([Unanswered] * 2, board(), NEW)
    assert call_for(board("changed"), state).repeat
    assert call_for(board("changed"), after([Unanswered], board("changed"), state)) is None


@pytest.mark.parametrize(
    ("outcomes", "told_up_to", "unanswered"),
    [
        ([delivered], 3, set()),
        ([Refused], 3, set()),
        ([Unanswered], 0, {"notice.3"}),
        ([Unanswered, delivered], 3, set()),
        ([Unanswered, Unanswered], 3, set()),
    ],
)
def test_a_one_off_message_is_recorded_once_it_is_sent_or_given_up(outcomes, told_up_to, unanswered):
    sent = after(outcomes, board(), BOARD, notice(3)).sent
    assert (sent.told_up_to, sent.unanswered) == (told_up_to, unanswered)


@pytest.mark.parametrize(
    ("how", "then"), [({}, None), ({"reposts_live": True}, "repost"), ({"takes_over_live": True}, "send")]
)
def test_what_a_one_off_message_does_to_the_live_one(how, then):
    assert action_of(call_for(board(), after([delivered], board(), BOARD, notice(3, **how)))) == then


def test_a_plan_records_progress_that_needs_no_message():
    assert apply(BOARD, plan(Wanted(board(), progress={"told_up_to": 9}), BOARD, NOW)).sent.told_up_to == 9


def test_a_tap_during_a_call_is_kept_and_answered_by_the_next():
    tapped = showing(panel()).with_input(taps=1)
    call = call_for(panel("ticked"), tapped)
    state = apply(tapped.with_input(taps=2, draft=Draft(page="menu")), delivered(call))
    assert (state.input.taps, call_for(panel("ticked"), state).post.text) == (1, "tickedmenu")
