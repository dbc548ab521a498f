"""Works out what a chat should show from its viewer's render context. Everything here is pure."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from itertools import groupby, takewhile
from typing import Any

from msgspec import structs

from bot.delivery.budgets import Urgency
from bot.delivery.history import Backlog, Moves
from bot.delivery.messages import Board, OneOff, Panel, Wanted
from bot.delivery.news import Narrator
from bot.delivery.state import Progress, Sent
from bot.games import RENDERERS
from bot.messages.general import MOST_MENTIONS
from bot.render.boards import board_outline, board_repost_key
from bot.render.context import RenderContext
from bot.render.drafts import Draft
from bot.render.evenings import with_table_name
from bot.render.panels import panel, panel_repost_key
from bot.render.posts import Button, Post
from bot.render.renderer import Renderer
from bot.render.text import LONGEST_TEXT, fits
from core.engine import Event, Seat
from core.results.recaps import secret_in
from core.rooms.model.room import PersonId, Room


def for_board(narrator: Narrator, backlog: Backlog, recap: Post | None, uninformed: Sequence[Seat]) -> Wanted:
    """`recap` announces the one that `owed_recap` names. `uninformed` got no DM about the start."""
    context, sent = narrator.context, narrator.state.sent
    screen, renderer = context.screen, RENDERERS[context.screen.game]
    news, progress = narrator.for_board()
    stream = news + _start_mentions(renderer, context, sent, uninformed)
    if recap and (secret := owed_recap(context, sent)):
        # The debt is recorded, so that a rematch right after publishing does not cancel it.
        progress |= Progress(recap=secret, recap_owed=True)
        stream.append(OneOff("recap", recap, Progress(recap_owed=False), Urgency.BOARD))
    progress["told_up_to"], notices = _notices(renderer, context, sent, backlog)
    stream += (
        replace(each, urgency=Urgency.BOARD, silent=True, takes_over_live=not each.edits) for each in notices
    )
    key = board_repost_key(renderer, context)
    # A game's first board is silent, since each player is notified of the start in private.
    later_stage = key != sent.repost_key and sent.repost_key.startswith(f"{screen.match}.")
    sounds = screen.status in ("lobby", "over") or (later_stage and renderer.board_sounds(context))

    # News that has just been left to stand alone must not be drawn again above the next board.
    current = replace(narrator, state=narrator.state.with_sent(**progress))

    def draw(context: RenderContext) -> Post:
        return with_table_name(context, current.render_board(context))

    outline = board_outline(renderer, context)
    live = Board(**_live_fields(draw, context), outline=outline, repost_key=key, silent=not sounds)
    return Wanted(
        live, [replace(each, post=with_table_name(context, each.post)) for each in stream], progress
    )


def for_panel(
    narrator: Narrator, backlog: Backlog, room: Room[Any], person: PersonId, looking: bool
) -> Wanted:
    context, sent = narrator.context, narrator.state.sent
    screen, renderer = context.screen, RENDERERS[context.screen.game]
    spectator = screen.you.seat is None and not screen.you.host
    playing = room.running and screen.you.seat is not None and not context.stood_in
    narrated = screen.you.member is not None and not looking
    if context.follows_group:
        narrator = replace(narrator, moves=_missed_in_group(renderer, context, narrator.moves))
        narrated = narrated and bool(narrator.moves)
    news, progress = narrator.for_panel(narrated, spectator)
    if looking:
        progress["notified_up_to"] = room.version
    stream = list[OneOff]()
    if text := renderer.late_notice(context, backlog.untold):
        # The proofs that the chat still lacked when the table moved on are told together.
        stream.append(_notice(backlog.horizon, text))
    told_up_to, notices = _notices(renderer, context, sent, backlog)
    if not stream:
        progress["told_up_to"] = told_up_to

    seat = Progress(seat_lost_in=None if room.seat_lost_by(person) is None else room.match)
    if key := seat_news(room, person, sent):
        stream.append(OneOff(key, Post(renderer.render(context, "seat_news.html", key=key)), seat))
    else:
        progress |= seat
    if sent.owed_note:
        note = Post(renderer.render(context, "note.html", key=sent.owed_note))
        stream.append(OneOff("owed", note, Progress(owed_note=None), reposts_live=True))

    since = (
        [event for at, event in zip(backlog.versions, backlog.events, strict=True) if at > sent.last_move]
        if context.slow
        else []
    )
    draw = partial(_panel_with_catch_up, renderer, since, sent.last_move > room.match_version)
    deadline = None if screen.nudged else room.deadline
    live = Panel(
        **_live_fields(draw, context),
        repost_key=panel_repost_key(renderer, context),
        version=room.version,
        playing=playing,
        started=playing and sent.missed_start(room.match_version),
        haggled_in=_last_haggle(renderer, context, sent, backlog) if playing else 0,
        awaited=screen.you.seat in screen.awaited and not context.stood_in,
        timer=(deadline - room.clock.span * room.seconds, deadline) if deadline and room.clock else None,
        move_seconds=room.seconds,
        paused=screen.status == "paused",
        spectator=spectator,
        looking=looking,
    )
    named = [replace(each, post=with_table_name(context, each.post, last=True)) for each in news]
    return Wanted(live, named + stream + notices, progress)


def owed_recap(context: RenderContext, sent: Sent) -> str | None:
    """Returns the secret of a published recap that the group has not been sent yet."""
    if (secret := secret_in(context.screen.outcome)) and secret != sent.recap:
        return secret
    return sent.recap if sent.recap_owed else None


def seat_news(room: Room[Any], person: PersonId, sent: Sent | None) -> str | None:
    """Returns the text key that tells a person that their seat was given away, or that this was called off.

    It depends on the room's state and not on its events, so it also reaches someone who has left.
    """
    told = sent is not None and sent.seat_lost_in == room.match
    if room.seat_lost_by(person) is not None:
        return None if told else "room-event-seat_given_away"
    # Someone who has been seated again at their own request needs no message.
    restored = room.running and any(seat.person == person and seat.stand_in for seat in room.seats)
    return "room-event-seat_restored" if told and restored else None


def _missed_in_group(renderer: Renderer, context: RenderContext, moves: Moves) -> Moves:
    """Returns the news about a player that a shared group may tell by an edit, which notifies nobody."""
    if not context.table_name:
        return {}
    return {version: fresh for version, fresh in moves.items() if renderer.is_own_news(context, fresh)}


def _panel_with_catch_up(
    renderer: Renderer, since: Sequence[Event], moved: bool, context: RenderContext
) -> Post:
    """Renders the panel and, if it calls the player to move, what the events since their last move were."""
    post, on_first_page = panel(renderer, context), not (context.draft.page or context.editing)
    if not (
        since and on_first_page and renderer.to_move(context) and (lines := renderer.catch_up(context, since))
    ):
        return post
    text = f"{post.text}\n{renderer.render(context, 'catch_up.html', lines=lines, moved=moved)}"
    return replace(post, text=text) if fits(text, LONGEST_TEXT) else post


def _start_mentions(
    renderer: Renderer, context: RenderContext, sent: Sent, uninformed: Sequence[Seat]
) -> list[OneOff]:
    """Returns the next message that mentions players to tell them of the game's start, if one is needed."""
    marks = {seat: f"{context.screen.match}.{seat}" for seat in range(len(context.screen.seats))}
    done = sent.start_mentions & set(marks.values())
    seats = [seat for seat in uninformed if marks[seat] not in done][:MOST_MENTIONS]
    if not seats:
        return []
    button = Button(
        text=f"✉️ {context.words('bot-to-dm')}", url=context.links.start("show", context.screen.code)
    )
    post = Post(renderer.render(context, "started.html", seats=seats), [[button]])
    progress = Progress(start_mentions=done | {marks[seat] for seat in seats})
    return [OneOff(f"started.{marks[seats[0]]}", post, progress, Urgency.NARRATION)]


def _last_haggle(renderer: Renderer, context: RenderContext, sent: Sent, backlog: Backlog) -> int:
    """Returns the latest version that calls for the player's answer and that they were not notified of."""
    if context.screen.status != "playing":
        return 0
    latest_first = zip(reversed(backlog.versions), reversed(backlog.events), strict=True)
    fresh = takewhile(lambda pair: pair[0] > (sent.notified_up_to or sent.told_up_to), latest_first)
    return next((version for version, event in fresh if renderer.calls_for_answer(context, event)), 0)


def _notices(
    renderer: Renderer, context: RenderContext, sent: Sent, backlog: Backlog
) -> tuple[int, list[OneOff]]:
    """Returns the version up to which there is nothing to tell, and the notices of the later ones."""
    notices, told_up_to = list[OneOff](), max(sent.told_up_to, backlog.horizon)
    for version, start, end in _moves(backlog.versions, after=told_up_to):
        if text := _notice_text(renderer, context, start, end):
            notices.append(
                replace(_notice(version, text), notice=None if context.screen.you.member else version)
            )
        elif correction := _correction(renderer, context, sent, backlog, start, end):
            notices.append(correction)
        elif not notices:
            told_up_to = version
    return told_up_to, notices


def _notice_text(renderer: Renderer, context: RenderContext, start: int, end: int) -> str | None:
    events = renderer.after_retractions(context.events)[:end]
    return renderer.notice(replace(context, events=events), events[start:])


def _correction(
    renderer: Renderer, context: RenderContext, sent: Sent, backlog: Backlog, start: int, end: int
) -> OneOff | None:
    """Returns the edit of the notice that quotes the words which the events in this range take back."""
    if not sent.notices:
        return None
    before, after = (renderer.after_retractions(context.events[:at]) for at in (start, end))
    retracted = next((at for at in range(start) if before[at] != after[at]), None)
    if retracted is None:
        return None
    # Words are told by the first notice from their own move on.
    messages = dict(sent.notices)
    for version, first, last in _moves(backlog.versions, after=backlog.versions[retracted] - 1):
        if text := _notice_text(renderer, context, first, last):
            if version not in messages:
                break
            told = Progress(told_up_to=backlog.versions[start])
            return OneOff(f"notice.{version}", Post(text), told, edits=messages[version], notice=version)
    return None


def _moves(versions: Sequence[int], after: int) -> Iterator[tuple[int, int, int]]:
    """Yields each later version, with the positions at which its events start and end."""
    end = 0
    for version, same in groupby(versions):
        start, end = end, end + len(list(same))
        if version > after:
            yield version, start, end


def _notice(version: int, text: str) -> OneOff:
    return OneOff(f"notice.{version}", Post(text), Progress(told_up_to=version), reposts_live=True)


def _live_fields(draw: Callable[[RenderContext], Post], context: RenderContext) -> dict[str, Any]:
    """Returns the fields that a board and a panel share."""
    screen = context.screen

    def render(draft: Draft, reminding: bool) -> Post:
        return draw(replace(context, draft=draft, reminding=reminding))

    def content_digest(draft: Draft, reminding: bool) -> str:
        fixed = structs.replace(screen, deadline=screen.deadline and datetime.fromtimestamp(0, UTC))
        return draw(replace(context, screen=fixed, unreachable=(), draft=draft, reminding=reminding)).digest

    return {
        "render": render,
        "content_digest": content_digest,
        "stamp": context.stamp,
        "deadline": screen.deadline and screen.deadline.timestamp(),
        "final": screen.outcome is not None,
    }
