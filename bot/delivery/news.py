"""Works out the next narrated message of a chat from the moves that it has not been told of. It is pure.

In a group, news in the middle of a stage carries the board's summary and buttons, and so is the live message
until the next news takes them over. That keeps the buttons at the bottom without posting the board again.

Where several tables share a group, each update must take one call. A stage's news is then one message, which
grows by edits, carries the next stage's board as well if that is silent, and finally stays as it is.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from msgspec import structs

from bot.delivery.budgets import Urgency
from bot.delivery.history import Moves
from bot.delivery.messages import OneOff
from bot.delivery.state import NewsMessage, Progress, Sent, Subscription
from bot.games import RENDERERS
from bot.render.boards import board, board_repost_key
from bot.render.context import RenderContext
from bot.render.posts import Post
from bot.render.renderer import Renderer
from bot.render.text import LONGEST_CAPTION, LONGEST_TEXT, fits, length

MOST_TOLD_TOGETHER = 8
SHORTEST_SUMMARY = 300
"""News goes without its picture if a caption would leave less than this for the board's summary."""


def first_needed(sent: Sent) -> int:
    """Returns the version after which a `Narrator` needs the moves."""
    return sent.news.after if sent.news else sent.narrated


@dataclass(frozen=True)
class Narrator:
    context: RenderContext
    state: Subscription
    moves: Moves
    now: float
    minor_news_seconds: float

    def for_board(self) -> tuple[list[OneOff], Progress]:
        """Returns the next message, if there is one, and what is recorded without any."""
        sent = self.state.sent
        carrier = sent.news if sent.news_is_live else None
        if carrier and not self._news_in(carrier.after, carrier.up_to):
            # It is from an earlier game and cannot be rendered again, so it stays as it is.
            return [], Progress(news=None, message=None)
        board_stays = self._stage == sent.repost_key and not self.state.repost
        message = self._next_message(Urgency.NARRATION, self._quiet)
        progress = Progress() if message else self._progress()
        if self._carries_next_stage and (message or carrier):
            board_stays = True
            if message:
                message = replace(message, progress=message.progress | Progress(repost_key=self._stage))
            else:
                progress["repost_key"] = self._stage
        if carrier and (message.edits is None if message else not board_stays):
            if not (self.context.terse and carrier.stage != sent.repost_key) or self.state.repost:
                post = replace(self._narrate(self.context, carrier), picture=None)
                name = f"news.{carrier.after}"
                return [OneOff(name, post, Progress(news=None), Urgency.NARRATION, edits=carrier.message)], {}
            progress |= Progress(news=None, message=None)
        if message is None:
            return [], progress
        if self._quiet:
            return [replace(message, takes_over_live=True)], progress
        if board_stays and self._tells_all:
            captioned = bool(message.edits and sent.news and sent.news.captioned)
            post = self._with_board(self.context, message.post, captioned)
            message = replace(message, post=post, becomes_live=True)
        return [message], progress

    def for_panel(self, wanted: bool, spectator: bool) -> tuple[list[OneOff], Progress]:
        """News that is not `wanted` is skipped. Spectators, who can be many, get it once a stage."""
        if not wanted:
            return [], Progress(narrated_up_to=self.context.screen.version, stage=self._stage, news=None)
        urgency = Urgency.AUDIENCE if spectator and not self.state.input.taps else Urgency.PROMPT
        message = self._next_message(urgency, self._quiet or spectator)
        if message is None:
            return [], self._progress()
        return [replace(message, reposts_live=not self._renderer.only_watches(self.context))], {}

    def render_board(self, context: RenderContext) -> Post:
        """Renders the group's live message, which is the board or the news that carries it."""
        sent = self.state.sent
        if sent.news and sent.news_is_live and self._news_in(sent.news.after, sent.news.up_to):
            news = replace(self._narrate(context, sent.news), picture=None)
            return self._with_board(context, news, sent.news.captioned)
        return board(self._renderer, context)

    def _next_message(self, urgency: Urgency, quiet: bool) -> OneOff | None:
        """When `quiet`, news waits for the end of its stage and has no picture."""
        sent, versions = self.state.sent, self._first_together(self._untold)
        if not versions or (quiet and self._stage == sent.stage):
            return None
        minor = all(self._renderer.news(self.moves[version]) != "major" for version in versions)
        news = NewsMessage(sent.narrated, versions[-1], minor, self.now, stage=sent.repost_key)
        earlier = sent.news if sent.news and not quiet and self._can_extend(sent.news, news) else None
        if earlier:
            news = structs.replace(earlier, up_to=news.up_to, minor=minor and earlier.minor)
        post = self._narrate(self.context, news)
        return OneOff(
            f"news.{news.after}",
            replace(post, picture=None) if quiet or earlier or self.context.terse else post,
            Progress(narrated_up_to=news.up_to),
            urgency,
            silent=True,
            edits=earlier.message if earlier else None,
            news=news,
        )

    def _can_extend(self, earlier: NewsMessage, news: NewsMessage) -> bool:
        both = self._news_in(earlier.after, news.up_to)
        if not self._news_in(earlier.after, earlier.up_to) or self._first_together(both) != both:
            return False
        addenda = all(map(self._is_addendum, self._news_in(news.after, news.up_to)))
        same_stage = self.context.terse and earlier.stage == news.stage
        recent = self.now - earlier.sent_at < self.minor_news_seconds
        if not (addenda or same_stage or (earlier.minor and news.minor and recent)):
            return False
        text = self._narrate(self.context, structs.replace(earlier, up_to=news.up_to)).text
        return fits(text, (LONGEST_CAPTION if earlier.captioned else LONGEST_TEXT) - SHORTEST_SUMMARY)

    def _first_together(self, versions: Sequence[int]) -> Sequence[int]:
        """Returns as many of the versions as one message tells. Addenda are not counted."""
        counted = [at for at in versions if not self._is_addendum(at)]
        if len(counted) <= MOST_TOLD_TOGETHER:
            return versions
        return versions[: versions.index(counted[MOST_TOLD_TOGETHER])]

    def _is_addendum(self, version: int) -> bool:
        return self._renderer.news(self.moves[version]) == "addendum"

    def _progress(self) -> Progress:
        sent = self.state.sent
        if self._untold:
            return Progress(narrated_up_to=sent.narrated)
        progress = Progress(narrated_up_to=self.context.screen.version, stage=self._stage)
        return progress if self._stage == sent.stage or sent.news_is_live else progress | Progress(news=None)

    def _narrate(self, context: RenderContext, news: NewsMessage) -> Post:
        told = (events for version, events in self.moves.items() if news.after < version <= news.up_to)
        return self._renderer.narrate(context, [event for events in told for event in events])

    def _with_board(self, context: RenderContext, news: Post, captioned: bool) -> Post:
        taken = length(news.text) + len("\n\n")
        picture = news.picture if taken + SHORTEST_SUMMARY <= LONGEST_CAPTION else None
        longest = LONGEST_CAPTION if captioned or picture else LONGEST_TEXT
        summary = self._renderer.board_summary(context, longest - taken)
        return Post(f"{news.text}\n\n{summary}", board(self._renderer, context).rows, picture)

    def _news_in(self, after: int, up_to: int) -> Sequence[int]:
        """Returns the versions in this range whose moves are narrated."""
        moves = self.moves.items()
        return [at for at, events in moves if after < at <= up_to and self._renderer.news(events)]

    @cached_property
    def _untold(self) -> Sequence[int]:
        return self._news_in(self.state.sent.narrated, self.context.screen.version)

    @cached_property
    def _stage(self) -> str:
        return board_repost_key(self._renderer, self.context)

    @property
    def _tells_all(self) -> bool:
        return self._first_together(self._untold) == self._untold

    @property
    def _carries_next_stage(self) -> bool:
        """Whether a stage has begun whose board goes under the last stage's news, to save a message."""
        screen, shown = self.context.screen, self.state.sent.repost_key
        begun = screen.status == "playing" and shown != self._stage and shown.startswith(f"{screen.match}.")
        saves_a_call = self.context.terse and self._tells_all and not (self._quiet or self.state.repost)
        return begun and saves_a_call and not self._renderer.board_sounds(self.context)

    @property
    def _quiet(self) -> bool:
        return self.context.screen.options["narration"] == "quiet"

    @property
    def _renderer(self) -> Renderer:
        return RENDERERS[self.context.screen.game]
