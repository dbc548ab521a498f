"""The frozen values that make up a chat's state: its subscription, what it was sent, and a panel's input."""

from collections.abc import Hashable
from typing import Any, NamedTuple, TypedDict

from msgspec import Struct, field
from msgspec.structs import replace

from bot.render.drafts import Draft
from bot.render.posts import Post
from core.rooms.model.room import PersonId, Room


class NewsMessage(Struct, frozen=True):
    """A narrated message that may still be edited. It is rendered again from the moves that it tells."""

    after: int
    up_to: int
    """It tells the room's versions from the one that follows `after` to this one."""
    minor: bool
    sent_at: float
    message: int = 0
    captioned: bool = False
    """Whether it arrived as a picture."""
    stage: str = ""
    """The stage whose board the chat had when it was first sent."""


class Result(Struct, frozen=True):
    """A game's end that a group with several tables has seen. Names and scores are read from its recap."""

    game: str
    """It is "CODE.MATCH"."""
    colour: str
    recap: str
    """The recap's secret. It is empty if the game ended without scores."""
    ended_at: float
    evening: str


class Sent(Struct, frozen=True):
    """What a chat has been sent about a room. It is stored, so a restart sends only what is missing.

    The live message is the board or panel, which is edited as the room changes.
    """

    told_up_to: int = field(name="heard")
    """The room's version up to which the notices of its events have been sent."""
    recap: str = ""
    """The secret of the recap that was last published."""
    recap_owed: bool = False
    seat_lost_in: int | None = None
    """The match in which the person was told that their seat has been given away."""
    owed_note: str | None = field(default=None, name="owed")
    """The text key of a note that is still to be sent."""

    message: int | None = None
    """The id of the live message."""
    digest: str = ""
    final: bool = False
    """Whether the live message holds a game's result, and so stays when the next one is posted."""
    repost_key: str = field(default="", name="cue")
    """The live message is posted anew when this key changes."""
    repost_key_at: float = field(default=0, name="cued_at")
    reminded: bool = False
    """Whether the player has had their one reminder for this key."""

    unanswered: set[str] = set()
    """The names of messages whose calls got no answer, and which may or may not have arrived."""
    abandoned: str = ""
    """The content digest of a live message whose repeat got no answer either."""

    narrated_up_to: int | None = None
    """The version up to which news has been narrated. None stands for `told_up_to`."""
    stage: str = ""
    """The stage of the game in which the chat last had all the news."""
    news: NewsMessage | None = None
    notified_up_to: int | None = None
    """The version up to which the player needs no notification of a game's start or of a haggle."""
    notified_at: float = 0
    """When their panel last made a sound."""
    start_mentions: set[str] = set()
    """The seats that the group was asked to tell of the game's start, each as "MATCH.SEAT"."""
    last_move: int = 0
    """The version of the player's latest move in a game, after which a slow game's turn recounts events."""

    messages: tuple[int, ...] = ()
    """The ids of a table's latest messages in its group, by which a reply finds the table."""
    opened: int = 0
    """The latest match whose opening lines the group has had."""
    shared_in: int = -1
    """The latest match in which the table's group had another table in use."""
    result: Result | None = None
    ranked: tuple[str, ...] = ()
    """The latest games, of any table, that this board has sent a ranking of, or this panel's daily deal."""
    notices: tuple[tuple[int, int], ...] = ()
    """The version and the message id of each of a group's latest notices, which a retraction may edit."""

    @property
    def narrated(self) -> int:
        return self.told_up_to if self.narrated_up_to is None else self.narrated_up_to

    @property
    def news_is_live(self) -> bool:
        """Whether the latest news carries the board."""
        return self.news is not None and self.news.message == self.message

    def missed_start(self, match_version: int) -> bool:
        return self.notified_up_to is not None and self.notified_up_to < match_version


class Progress(TypedDict, total=False):
    """New values for those fields of `Sent` that record how far the one-off messages have got."""

    told_up_to: int
    recap: str
    recap_owed: bool
    seat_lost_in: int | None
    owed_note: None
    narrated_up_to: int
    stage: str
    news: None
    repost_key: str
    message: None
    notified_up_to: int
    start_mentions: set[str]
    opened: int
    shared_in: int
    result: Result
    ranked: tuple[str, ...]


class PanelInput(Struct, frozen=True):
    """What a player has done on their panel. Only the draft is stored."""

    draft: Draft = field(default_factory=Draft)
    played: str = ""
    """The key of the form that was last played from the panel."""
    origin: int | None = None
    """The message whose button opened the table."""
    in_progress: bool = False
    """Whether a tap or a typed message is being handled."""
    taps: int = 0
    """How many taps the panel has yet to answer."""


class Rendered(NamedTuple):
    """What the live message was last rendered from. It is not rendered again until the stamp changes."""

    stamp: Hashable
    deadline: float | None
    outline: Hashable


class Key(NamedTuple):
    """Identifies a subscription. The person is part of it, since a DM's owner may be forgotten and return."""

    chat: int
    room: str
    person: PersonId | None


class Subscription(Struct, frozen=True, kw_only=True):
    """One chat following one room, through a player's panel or a group's board."""

    chat: int
    room: str
    topic: int | None = None
    person: PersonId | None = None
    """None for a board."""
    live: bool = True
    """False once the chat has stopped following the room."""
    settled: bool = False
    """Whether the game is over and the chat has been told all of it."""
    touched_at: float
    sent: Sent
    input: PanelInput = field(default_factory=PanelInput)
    repost: bool = False
    """Whether the live message is to be posted again, at the bottom of the chat."""
    rendered: Rendered | None = None
    shown: Post | None = None
    """What the live message shows, if this run of the bot has sent it."""
    pictured_at: float | None = None
    """When the chat was last sent news with a picture."""
    on_page_at: float | None = None
    """When the person made their latest move, if they made it on the room's page."""
    moved_in: int = 0
    moved_at: float = 0
    """The version and the time of the person's latest move in the room, wherever they made it.

    A board has only the time, which is that of anyone's latest move.
    """
    ending: Room[Any] | None = None
    """The room as the last game left it, if the next one began before the chat was told of that."""

    @property
    def key(self) -> Key:
        return Key(self.chat, self.room, self.person)

    def with_sent(self, **changed: Any) -> "Subscription":
        return replace(self, sent=replace(self.sent, **changed))

    def with_input(self, **changed: Any) -> "Subscription":
        return replace(self, input=replace(self.input, **changed))

    # For handlers

    @property
    def message(self) -> int | None:
        return self.sent.message

    @property
    def draft(self) -> Draft:
        return self.input.draft

    @property
    def played(self) -> str:
        return self.input.played

    @property
    def origin(self) -> int | None:
        return self.input.origin
