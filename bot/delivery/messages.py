"""What a chat should show about a room: a stream of one-off messages, and one live message below them."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field

from bot.delivery.budgets import Urgency
from bot.delivery.state import NewsMessage, Progress
from bot.render.drafts import Draft
from bot.render.posts import Post


@dataclass(frozen=True)
class OneOff:
    """A message that is sent once, or one edit of such a message. Its post may have a picture."""

    name: str
    """Tells it from the subscription's other messages, and stays the same when it is rendered again."""
    post: Post
    progress: Progress
    """What is stored once it has been sent. A message that tells several moves together covers them all."""
    urgency: Urgency = Urgency.PROMPT
    silent: bool = False
    reposts_live: bool = False
    """Whether the live message is then posted again below it."""
    takes_over_live: bool = False
    """Whether it is written over the live message where that is possible, which saves a new message."""
    becomes_live: bool = False
    """Whether it carries the board, and so takes the place of the live message."""
    edits: int | None = None
    """The narrated message that it is written over."""
    news: NewsMessage | None = None
    """What it narrates, which is stored together with the id of its message."""
    notice: int | None = None
    """The version whose notice it is, if the id of its message is to be stored."""


@dataclass(frozen=True, kw_only=True)
class Live:
    """A message that is kept up to date. Rendering is costly, so it is left to the plan to ask for it."""

    render: Callable[[Draft, bool], Post]
    """Takes the player's draft, and whether the message is a reminder."""
    content_digest: Callable[[Draft, bool], str]
    """Takes the same, and leaves out what changes without a move, such as the deadline."""
    stamp: Hashable
    """While this stays the same, so does the result of `render`."""
    deadline: float | None = None
    outline: Hashable = None
    """While this stays the same and is not None, a board changes only in who is still awaited."""
    final: bool = False
    """Whether it shows a game's result."""


@dataclass(frozen=True, kw_only=True)
class Board(Live):
    repost_key: str
    silent: bool = False


@dataclass(frozen=True, kw_only=True)
class Panel(Live):
    repost_key: str | None
    """Names what the player must do or hear of now, if there is anything."""
    version: int = 0
    playing: bool = False
    """Whether the person is playing their seat in a running game."""
    started: bool = False
    """Whether the player has yet to be told that their game has started."""
    haggled_in: int = 0
    """The latest version that brought an offer or the like which the player has not answered."""
    awaited: bool = False
    """Whether the table is waiting for this player."""
    timer: tuple[float, float] | None = None
    """When the turn's timer began and when it ends. Time that is given back moves both."""
    move_seconds: int = 0
    paused: bool = False
    spectator: bool = False
    looking: bool = False
    """Whether the player is looking at the room's page, and so needs no news in the chat."""


@dataclass(frozen=True)
class Wanted:
    live: Board | Panel
    stream: Sequence[OneOff] = ()
    """Those still to be sent, in order. They all go before the live message."""
    progress: Progress = field(default_factory=lambda: Progress())
    """What is recorded without any message, such as the versions that bring no notice."""
