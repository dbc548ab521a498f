"""Compares the messages a chat should show with those sent, and returns the next Bot API call."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from bot.delivery.budgets import Urgency
from bot.delivery.messages import Board, Live, OneOff, Panel, Wanted
from bot.delivery.state import Progress, Rendered, Subscription
from bot.render.drafts import Draft
from bot.render.panels import NUDGED
from bot.render.posts import Post
from bot.timing import DEFAULT_TIMING, Timing
from core.rooms.model.clock import reminder_time

LIVE = "live"
"""The live message's name in `Sent.unanswered`."""
SHORT_COUNTDOWN_SECONDS = 20


@dataclass(frozen=True, kw_only=True)
class LiveVersion:
    """One version of the live message, with all that is recorded once the chat shows it."""

    digest: str
    rendered: Rendered
    repost_key: str
    planned_at: float
    reminding: bool
    final: bool
    taps: int
    """How many taps it answers."""
    content_digest: Callable[[], str]
    notified_up_to: int | None = None
    """The room's version that it shows, unless a notification is still to follow."""
    notifies: bool = False


@dataclass(frozen=True)
class ApiCall:
    """Sends a new message, or edits an old one."""

    post: Post
    urgency: Urgency
    topic: int | None = None
    edits: int | None = None
    caption: bool = False
    """Whether the message that it edits is a picture, whose caption is the post's text."""
    replaces: int | None = None
    """The message to delete once this one has been sent."""
    silent: bool = False
    repeat: bool = False
    """Whether an earlier call with this message got no answer."""
    carries: OneOff | LiveVersion | None = None
    """None for a reply, which belongs to no subscription."""

    @property
    def answers_input(self) -> bool:
        """Whether it answers a tap or a command, so that someone is watching for it."""
        return self.carries is None or (isinstance(self.carries, LiveVersion) and self.carries.taps > 0)


@dataclass(frozen=True)
class Plan:
    """The next call, if one is needed, and what can be recorded without waiting for it."""

    call: ApiCall | None = None
    wake_at: float | None = None
    """When to plan again even if nothing has changed."""
    progress: Progress = field(default_factory=lambda: Progress())
    already_shown: LiveVersion | None = None
    """A new version of the live message that looks the same as the one in the chat."""
    clears_draft: bool = False


def plan(wanted: Wanted, state: Subscription, now: float, timing: Timing = DEFAULT_TIMING) -> Plan:
    """One-off messages go first and in order. The live message is brought up to date after them."""
    live, state = wanted.live, state.with_sent(**wanted.progress)
    remind_at = _reminder_time(live, state, timing) if isinstance(live, Panel) else None
    haggle_at = _haggle_time(live, state, now, timing) if isinstance(live, Panel) else None
    if wanted.stream:
        step = Plan(_one_off_call(wanted.stream[0], state))
    elif isinstance(live, Board):
        step = _plan_board(live, state, now, timing)
    else:
        step = _plan_panel(live, state, now, remind_at, haggle_at)
        if live.playing and step.call and step.call.edits and step.call.urgency is Urgency.NEWS:
            step = _sparing_edit(step, live, state, now, timing)
        elif step.call and step.call.edits is None and state.pictured_at is not None:
            # On a phone, a new panel pushes the picture above it off the screen.
            seen_at = state.pictured_at + timing.picture_view_seconds
            step = Plan(wake_at=seen_at) if now < seen_at else step
    if step.call and (news := state.sent.news) and step.call.edits == news.message:
        step = replace(step, call=replace(step.call, caption=news.captioned))
    times = remind_at, haggle_at, step.wake_at
    wake_at = min((at for at in times if at is not None and at > now), default=None)
    return replace(step, progress=wanted.progress, wake_at=wake_at)


def _one_off_call(message: OneOff, state: Subscription) -> ApiCall:
    sent = state.sent
    edits = sent.message if message.takes_over_live and not sent.final else message.edits
    repeat = edits is None and message.name in sent.unanswered
    return ApiCall(
        # The upload may be what got no answer.
        replace(message.post, picture=None) if repeat and message.news else message.post,
        message.urgency,
        state.topic,
        edits,
        replaces=sent.message if message.becomes_live and edits is None else None,
        silent=message.silent,
        repeat=repeat,
        carries=message,
    )


def _plan_board(board: Board, state: Subscription, now: float, timing: Timing) -> Plan:
    # A request for a repost may be newer than the stream. News must first give the board back.
    repost = state.repost and not state.sent.news_is_live
    new_deadline = state.rendered is None or state.rendered.deadline != board.deadline
    short = board.deadline is not None and board.deadline - now <= SHORT_COUNTDOWN_SECONDS
    urgency = Urgency.COUNTDOWN if new_deadline and short else Urgency.BOARD
    new_stage = board.repost_key != state.sent.repost_key
    same_outline = board.outline is not None and state.rendered and state.rendered.outline == board.outline
    if same_outline and not (repost or new_stage) and now < (lull := state.moved_at + timing.lull_seconds):
        return Plan(wake_at=lull)
    return _plan_live(
        board,
        state,
        now,
        repost_key=board.repost_key,
        anew=repost or new_stage,
        urgency=Urgency.NARRATION if new_stage and not board.silent else urgency,
        silent=board.silent,
    )


def _plan_panel(
    panel: Panel, state: Subscription, now: float, remind_at: float | None, haggle_at: float | None
) -> Plan:
    sent, tapped = state.sent, state.input.taps > 0
    if panel.looking and not tapped:
        return Plan()
    called = panel.repost_key not in (None, sent.repost_key)
    late = remind_at is not None and remind_at <= now and not called
    needed = called or panel.started or (haggle_at is not None and haggle_at <= now)
    notifies = (needed or late) and not tapped
    # A tap may have been on a copy that cannot be edited, because its id never came back.
    anew = state.repost or notifies or (tapped and bool(sent.abandoned))
    prompt = tapped or notifies or sent.message is None or (anew and not panel.spectator)
    urgency = Urgency.PROMPT if prompt else Urgency.AUDIENCE if panel.spectator else Urgency.NEWS
    # A menu that was left open must not hide the move that the player is called to.
    clears_draft = (needed or late) and bool(state.draft.page)
    # A pause and the end of a nudge clear the key, so that the same key can call the player again.
    kept_key = "" if panel.paused or sent.repost_key == NUDGED else sent.repost_key
    step = _plan_live(
        panel,
        state.with_input(draft=Draft()) if clears_draft else state,
        now,
        repost_key=panel.repost_key or kept_key,
        anew=anew,
        urgency=urgency,
        silent=state.repost and not notifies,
        notified_up_to=panel.version if haggle_at is None or notifies or tapped else None,
        notifies=notifies,
        reminding=late or (sent.reminded and panel.repost_key == sent.repost_key),
    )
    return replace(step, clears_draft=clears_draft)


def _sparing_edit(step: Plan, panel: Panel, state: Subscription, now: float, timing: Timing) -> Plan:
    """Puts off or drops the edit of a player's panel, where they would not miss it."""
    assert step.call
    if state.on_page_at is not None and now < (later := state.on_page_at + timing.after_page_seconds):
        return Plan(wake_at=later)
    # A button that has lapsed does no harm: a tap on it is refused, and brings the panel up to date.
    if not panel.awaited and state.shown and step.call.post.adds_nothing_to(state.shown):
        return Plan()
    return step


def _reminder_time(panel: Panel, state: Subscription, timing: Timing) -> float | None:
    """Returns when a player whom the table is waiting for gets their one reminder."""
    sent = state.sent
    if not panel.awaited or panel.repost_key != sent.repost_key or sent.reminded:
        return None
    due = sent.repost_key_at + timing.untimed_reminder_seconds
    if panel.timer:
        began, ends = panel.timer
        due = reminder_time(max(sent.repost_key_at, began), ends, panel.move_seconds)
    return max(due, max(state.touched_at, sent.repost_key_at) + timing.active_player_seconds)


def _haggle_time(panel: Panel, state: Subscription, now: float, timing: Timing) -> float | None:
    """Returns when the player is notified of a haggle. One who has just acted first gets time to see it."""
    sent, acted_at = state.sent, max(state.touched_at, state.moved_at)
    if panel.haggled_in <= max(sent.notified_up_to or 0, state.moved_in):
        return None
    just_notified = acted_at < sent.notified_at and now < sent.notified_at + timing.haggle_seconds
    return None if just_notified else acted_at + timing.haggle_seconds


def _plan_live(
    live: Live,
    state: Subscription,
    now: float,
    *,
    repost_key: str,
    anew: bool,
    urgency: Urgency,
    silent: bool = False,
    reminding: bool = False,
    notified_up_to: int | None = None,
    notifies: bool = False,
) -> Plan:
    sent = state.sent
    content_digest = partial(live.content_digest, state.draft, reminding)
    if sent.message is None and not anew:
        if sent.abandoned and sent.abandoned == content_digest():
            return Plan()
        anew = True
    rendered = Rendered((live.stamp, state.draft, reminding), live.deadline, live.outline)
    post = live.render(state.draft, reminding) if anew or rendered != state.rendered else None
    version = LiveVersion(
        digest=post.digest if post else sent.digest,
        rendered=rendered,
        repost_key=repost_key,
        planned_at=now,
        reminding=reminding,
        final=live.final,
        taps=state.input.taps,
        content_digest=content_digest,
        notified_up_to=notified_up_to,
        notifies=notifies,
    )
    if post is None or (not anew and version.digest == sent.digest):
        return Plan(already_shown=version)
    call = ApiCall(post, urgency, state.topic, silent=silent, carries=version)
    if not anew:
        return Plan(replace(call, edits=sent.message))
    # A game's result stays in the chat when the next game starts.
    replaces = None if sent.final and repost_key != sent.repost_key else sent.message
    return Plan(replace(call, replaces=replaces, repeat=LIVE in sent.unanswered))
