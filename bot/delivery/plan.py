"""The next call that a feed needs, found by comparing what its chat should show with what it was sent."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from itertools import groupby
from typing import Any

from msgspec import structs

from bot.delivery.budgets import Urgency
from bot.delivery.subscriptions import Subscription
from bot.games import RENDERERS
from bot.render.boards import board, board_repost_key
from bot.render.context import RenderContext
from bot.render.drafts import Draft
from bot.render.panels import NUDGED, panel, panel_repost_key
from bot.render.posts import Post
from bot.render.renderer import Renderer
from core.engine import Event
from core.rooms.model.room import Room

LIVE = "live"
"""The name of the errands for a board or a panel."""
SHORT_COUNTDOWN = timedelta(seconds=20)
UNTIMED_REMINDER_SECONDS = 120
SHORTEST_WARNING_SECONDS = 10
AT_WORK_SECONDS = 15
"""Someone who tapped this lately needs no reminder, and a new message would snatch their buttons away."""


@dataclass(frozen=True)
class ApiCall:
    post: Post
    urgency: Urgency
    delivered: Callable[[int | None], object]
    """Notes the outcome: the message's id, or None if Telegram will never take it."""
    topic: int | None = None
    edits: int | None = None
    replaces: int | None = None
    silent: bool = False
    feed: Subscription | None = None
    name: str = "letter"
    """Tells this message from the feed's others, and stays the same when it is drawn again."""
    abandoned: Callable[[], None] | None = None
    """Called instead of `delivered(None)` when its repeat has got no answer either."""


def board_errand(feed: Subscription, scene: RenderContext) -> ApiCall | None:
    if notice := _next_notice(feed, scene):
        # It takes the old board's place, so a round's story costs the group no message.
        old_board = None if feed.sent.final else feed.sent.message
        return _notice_errand(feed, *notice, Urgency.BOARD, edits=old_board)
    cue = board_repost_key(RENDERERS[scene.screen.game], scene)
    errand = _live_errand(
        feed, scene, board, _board_urgency(feed, scene), cue, feed.buried or cue != feed.sent.cue
    )
    return errand and replace(errand, silent=scene.screen.status not in ("lobby", "over"))


def panel_errand(
    feed: Subscription, scene: RenderContext, remind_at: float | None, looking: bool
) -> ApiCall | None:
    sent, screen = feed.sent, scene.screen
    if sent.owed:
        note = Post(RENDERERS[scene.screen.game].render(scene, "note.html", key=sent.owed))
        return ApiCall(note, Urgency.PROMPT, _paid(feed), feed.topic, feed=feed, name="owed")
    if notice := _next_notice(feed, scene):
        return _notice_errand(feed, *notice, Urgency.PROMPT, edits=None)
    tapped = feed.taps != feed.taps_shown
    if looking and not tapped:
        return None

    cue = panel_repost_key(RENDERERS[scene.screen.game], scene)
    called = cue not in (None, sent.cue)
    late = not called and remind_at is not None and remind_at <= screen.now.timestamp()
    if called and not tapped and scene.draft.page:
        sent.draft = Draft()
        scene = replace(scene, draft=sent.draft)
    scene = replace(scene, reminding=late or (sent.reminded and cue == sent.cue))
    # The tap may have been on a copy that cannot be edited, because its id never came back.
    anew = feed.buried or (bool(sent.abandoned) if tapped else called or late)
    urgency = Urgency.AUDIENCE if screen.you.seat is None and not screen.you.host else Urgency.NEWS
    if anew or tapped or sent.message is None:
        urgency = Urgency.PROMPT
    # The cue is wiped by a pause and by the end of a nudge, so that the same cue can call the player again.
    cue = cue or ("" if screen.status == "paused" or sent.cue == NUDGED else sent.cue)
    return _live_errand(feed, scene, panel, urgency, cue, anew)


def belated_errand(
    feed: Subscription, scene: RenderContext, horizon: int, untold: Sequence[Event]
) -> ApiCall | None:
    """A notice that the chat still lacked when the table moved on to another game."""
    if text := RENDERERS[scene.screen.game].late_notice(scene, untold):
        return _notice_errand(feed, horizon, Post(text), Urgency.PROMPT, edits=None)
    feed.sent.heard = max(feed.sent.heard, horizon)
    return None


def reminder_time(feed: Subscription, scene: RenderContext, room: Room[Any]) -> float | None:
    """When a player whom the table is waiting for gets their one reminder."""
    screen = scene.screen
    if (
        screen.you.seat not in screen.awaited
        or scene.stood_in
        or panel_repost_key(RENDERERS[scene.screen.game], scene) != feed.sent.cue
    ):
        return None
    if feed.sent.reminded:
        return None
    if room.deadline is None or screen.nudged:
        due = feed.sent.cued_at + UNTIMED_REMINDER_SECONDS
    else:
        due = room.deadline - max(room.seconds / 4, SHORTEST_WARNING_SECONDS)
    return max(due, max(feed.touched_at, feed.sent.cued_at) + AT_WORK_SECONDS)


def _board_urgency(feed: Subscription, scene: RenderContext) -> Urgency:
    deadline = scene.screen.deadline
    if deadline is None or (feed.shown and feed.shown.deadline == deadline):
        return Urgency.BOARD
    return Urgency.COUNTDOWN if deadline - scene.screen.now <= SHORT_COUNTDOWN else Urgency.BOARD


def _live_errand(
    feed: Subscription,
    scene: RenderContext,
    draw: Callable[[Renderer, RenderContext], Post],
    urgency: Urgency,
    cue: str,
    anew: bool,
) -> ApiCall | None:
    sent, screen, taps, stamp = feed.sent, scene.screen, feed.taps, scene.stamp
    if sent.message is None and not anew:
        if sent.abandoned and sent.abandoned == _content_digest(scene, draw):
            return None
        anew = True
    post = draw(RENDERERS[scene.screen.game], scene) if anew or stamp != feed.shown else None
    digest = post.digest if post else sent.digest
    stays = sent.final and cue != sent.cue

    def note() -> None:
        if cue != sent.cue:
            sent.cue, sent.cued_at, sent.reminded = cue, screen.now.timestamp(), False
        sent.reminded |= scene.reminding
        sent.digest, sent.final = digest, screen.outcome is not None
        feed.shown, feed.taps_shown = stamp, taps

    def delivered(message: int | None) -> None:
        note()
        sent.message = message or sent.message
        feed.buried &= not anew
        if anew:
            sent.abandoned = ""

    def abandoned() -> None:
        """The older message is edited instead, where it can be, so that the chat surely has a live one."""
        if stays or (post and post.picture):
            sent.message = None
        delivered(None)
        sent.digest, feed.shown, sent.abandoned = "", None, _content_digest(scene, draw)
        # Until Telegram confirms one of them, the versions that follow are not repeated at all.
        sent.unanswered.add(LIVE)

    if post is None or (not anew and digest == sent.digest):
        note()
        return None
    if not anew:
        return ApiCall(post, urgency, delivered, feed.topic, edits=sent.message, feed=feed, name=LIVE)
    replaces = None if stays else sent.message
    return ApiCall(
        post, urgency, delivered, feed.topic, replaces=replaces, feed=feed, name=LIVE, abandoned=abandoned
    )


def _content_digest(scene: RenderContext, draw: Callable[[Renderer, RenderContext], Post]) -> str:
    """Leaves out what changes without a move: the deadline, and whom the bot can reach."""
    deadline = scene.screen.deadline and datetime.fromtimestamp(0, UTC)
    return draw(
        RENDERERS[scene.screen.game],
        replace(scene, screen=structs.replace(scene.screen, deadline=deadline), unreachable=()),
    ).digest


def _next_notice(feed: Subscription, scene: RenderContext) -> tuple[int, Post] | None:
    told = 0
    for version, dated in groupby(feed.events, key=lambda pair: pair[0]):
        fresh = [event for _, event in dated]
        told += len(fresh)
        if feed.sent.heard < version <= scene.screen.version:
            if text := RENDERERS[scene.screen.game].notice(replace(scene, events=scene.events[:told]), fresh):
                return version, Post(text)
            feed.sent.heard = version
    return None


def _notice_errand(
    feed: Subscription, version: int, post: Post, urgency: Urgency, edits: int | None
) -> ApiCall:
    def delivered(message: int | None) -> None:
        feed.sent.heard = version
        if edits is None:
            feed.buried = True
        elif message is not None:
            feed.sent.message = None

    return ApiCall(
        post,
        urgency,
        delivered,
        feed.topic,
        edits,
        silent=feed.person is None,
        feed=feed,
        name=f"notice.{version}",
    )


def _paid(feed: Subscription) -> Callable[[int | None], None]:
    def delivered(_message: int | None) -> None:
        feed.sent.owed, feed.buried = None, True

    return delivered
