"""Turns a plan, or the result of its call, into a subscription's next state. Everything here is pure."""

from dataclasses import dataclass

from msgspec.structs import replace

from bot.delivery.messages import OneOff
from bot.delivery.plan import LIVE, ApiCall, LiveVersion, Plan
from bot.delivery.state import Subscription
from bot.render.drafts import Draft

MESSAGES_KEPT = 40


@dataclass(frozen=True)
class Delivered:
    call: ApiCall
    message: int
    captioned: bool = False
    """Whether the message is a picture."""


@dataclass(frozen=True)
class Refused:
    """Telegram will never accept this call, although the chat is open."""

    call: ApiCall


@dataclass(frozen=True)
class Unanswered:
    """The call got no answer, so it may or may not have taken effect."""

    call: ApiCall


Outcome = Plan | Delivered | Refused | Unanswered


def apply(state: Subscription, outcome: Outcome) -> Subscription:
    """`state` may be newer than the plan, since taps are applied while a call is under way."""
    match outcome:
        case Plan():
            state = state.with_sent(**outcome.progress)
            if outcome.clears_draft:
                state = state.with_input(draft=Draft())
            return _showing(state, outcome.already_shown) if outcome.already_shown else state
        case Delivered(call, message, captioned):
            if state.person is None and call.edits is None:
                state = state.with_sent(messages=(*state.sent.messages, message)[-MESSAGES_KEPT:])
            return replace(_done(state, call, message, captioned), settled=False)
        case Refused(call) if call.edits is not None:
            # Most likely someone has deleted the message. A new one may still go through.
            return _without_message(_without_doubt(state, call), call.edits)
        case Refused(call):
            return _done(state, call, None)
        case Unanswered(call):
            return _unanswered(state, call)


def _unanswered(state: Subscription, call: ApiCall) -> Subscription:
    """An edit can be made any number of times. A new message is repeated once, and then given up."""
    if call.edits is not None:
        return _in_unknown_state(state)
    state = replace(state, settled=False)
    if not call.repeat:
        return state.with_sent(unanswered=state.sent.unanswered | {_name(call)})
    given_up = _done(state, call, None)
    if not isinstance(call.carries, LiveVersion):
        return given_up
    # The older message is edited instead, where it can be, so that the chat surely has a live one.
    # Until Telegram confirms one of them, the versions that follow are not repeated at all.
    return _in_unknown_state(given_up).with_sent(
        message=None if call.post.picture else call.replaces,
        abandoned=call.carries.content_digest(),
        unanswered=state.sent.unanswered | {LIVE},
    )


def _done(state: Subscription, call: ApiCall, message: int | None, captioned: bool = False) -> Subscription:
    """Records that the call is not to be made again. `message` is None if it is not known to have arrived."""
    state, carried = _without_doubt(state, call), call.carries
    if isinstance(carried, OneOff):
        state = state.with_sent(**carried.progress)
        if call.edits is not None:
            state = _without_message(state, call.edits)
        if carried.news:
            news = replace(carried.news, message=message, captioned=captioned) if message else None
            state = state.with_sent(news=news)
            if captioned and call.edits is None:
                state = replace(state, pictured_at=carried.news.sent_at)
        if carried.notice is not None and message:
            state = state.with_sent(notices=(*state.sent.notices, (carried.notice, message))[-MESSAGES_KEPT:])
        if carried.becomes_live and message:
            return replace(state, rendered=None).with_sent(
                message=message, digest=call.post.digest, abandoned=""
            )
        return replace(state, repost=state.repost or (carried.reposts_live and call.edits is None))
    assert carried is not None
    state = replace(state, shown=call.post if message else None)
    state = _showing(state, carried).with_sent(message=message or state.sent.message)
    return state if call.edits is not None else replace(state, repost=False).with_sent(abandoned="")


def _showing(state: Subscription, version: LiveVersion) -> Subscription:
    if version.repost_key != state.sent.repost_key:
        state = state.with_sent(
            repost_key=version.repost_key, repost_key_at=version.planned_at, reminded=False
        )
    if version.notified_up_to is not None:
        state = state.with_sent(notified_up_to=version.notified_up_to)
    if version.notifies:
        state = state.with_sent(notified_at=version.planned_at)
    return (
        replace(state, rendered=version.rendered)
        .with_sent(
            digest=version.digest, final=version.final, reminded=state.sent.reminded or version.reminding
        )
        .with_input(taps=state.input.taps - version.taps)
    )


def _in_unknown_state(state: Subscription) -> Subscription:
    """Forgets what the live message shows, so that the next plan edits it whatever it should show."""
    return replace(state, rendered=None, shown=None).with_sent(digest="")


def _without_message(state: Subscription, message: int) -> Subscription:
    """Stops treating a message as the live one, the latest news or a notice."""
    sent = state.sent
    return state.with_sent(
        message=None if sent.message == message else sent.message,
        news=None if sent.news and sent.news.message == message else sent.news,
        notices=tuple(each for each in sent.notices if each[1] != message),
    )


def _without_doubt(state: Subscription, call: ApiCall) -> Subscription:
    return state.with_sent(unanswered=state.sent.unanswered - {_name(call)})


def _name(call: ApiCall) -> str:
    return call.carries.name if isinstance(call.carries, OneOff) else LIVE
