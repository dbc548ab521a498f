"""The input of rendering: one viewer's screen and what else that viewer may know."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from bot.render.drafts import Draft
from bot.render.links import Links
from core.engine import Event, Number, Options, Seat, Text
from core.games import GAMES
from core.rooms.model.clock import SLOW_SECONDS
from core.rooms.model.forms import Form
from core.rooms.model.options import options_of
from core.rooms.views.presenter import Presenter
from core.rooms.views.screen import Screen
from core.text import Words


@dataclass(frozen=True)
class RenderContext:
    """Everything that a message about a room is rendered from. It holds no secret from its viewer."""

    screen: Screen
    words: Words
    links: Links
    events: Sequence[Event] = ()
    """The latest events of this match, oldest first."""
    draft: Draft = field(default_factory=Draft)
    group_title: str = ""
    """It is empty if the table has no group."""
    unreachable: Sequence[Seat] = ()
    """The seats of the players whom the bot cannot write to."""
    reminding: bool = False
    """Whether the message reminds the player that the table is waiting for them."""
    group_language: str = ""
    """It is empty if the table has no group."""
    mentions: Mapping[Seat, int] = field(default_factory=dict)
    """The Telegram id of each player whom a group's message can mention."""
    tenures: Sequence[Sequence[tuple[int, str]]] = ()
    """For each seat, the first round and the name of each person who has had it. A forgotten one is empty."""
    guessed_right: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The names of the first few spectators who were right about each of the latest questions, by slot."""
    tables: int = 1
    """How many tables share the flood limit of the chat that the message is for."""
    table_name: str = ""
    """It is empty unless the table's group has others that it must be told from."""

    @property
    def terse(self) -> bool:
        """Whether the message is for a group in which several tables are playing."""
        return self.tables > 1

    @property
    def slow(self) -> bool:
        """Whether a move may take so long that players put the game away between their turns."""
        return int(self.screen.options["seconds"]) >= SLOW_SECONDS

    @property
    def presenter(self) -> Presenter:
        return Presenter(self.screen, self.words)

    @property
    def stamp(self) -> Hashable:
        """Apart from `draft` and `reminding`, a viewer's message changes only when this value does."""
        screen, unreachable = self.screen, tuple(self.unreachable)
        settings = (
            self.words.language,
            self.group_title,
            self.group_language,
            self.links.has_main_app,
            self.links.site,
        )
        return screen.version, screen.deadline, unreachable, settings, self.tables, self.table_name

    @property
    def follows_group(self) -> bool:
        """Whether the table has a group whose messages are in the viewer's language."""
        return self.group_language == self.words.language

    @property
    def table_label(self) -> str:
        """Tells this table from the viewer's others. It ends a private message, out of the notification."""
        screen = self.screen
        code = "" if screen.options["hide_code"] else screen.code
        if screen.daily:
            return self.words("daily")
        if self.group_title:
            return " · ".join(filter(None, (self.table_name, self.group_title, code)))
        return self.words("bot-table", code=code) if code else self.words(f"game-{screen.game}")

    @property
    def moves(self) -> list[Form]:
        """The game's forms, including those that can be filled in ahead of their turn."""
        return [form for form in self.screen.choices if form.game or form.ahead]

    @property
    def editing(self) -> Form | None:
        """The form whose editor is open, if that form is still on offer."""
        if self.draft.editing is None:
            return None
        return next((form for form in self.screen.choices if form.key == self.draft.key), None)

    @property
    def typed_into(self) -> Number | Text | None:
        """The field that the player's next message would fill."""
        form = self.editing
        field = form.fields[self.draft.field_index(form)] if form and form.fields else None
        return field if isinstance(field, Number | Text) else None

    @property
    def stood_in(self) -> bool:
        """Whether a computer is playing the viewer's seat for them."""
        seat = self.screen.you.seat
        return seat is not None and self.screen.seats[seat].stand_in and self.screen.status != "over"

    @property
    def ends_unannounced(self) -> bool:
        """Whether the game is over and there is no group whose board would say so."""
        return self.screen.status == "over" and not self.group_title

    @property
    def lobby_options(self) -> Options:
        """The options that a lobby lists: the timer, and those that differ from their defaults."""
        usual = options_of(GAMES[self.screen.game])
        chosen = self.screen.options.items()
        return {name: value for name, value in chosen if name == "seconds" or value != usual[name].default}

    def names_of(self, seats: Iterable[Seat]) -> list[str]:
        return [self.presenter.names[seat] for seat in seats]
