"""The state of a meeting, which is one game. None of it is secret: dice and orders are rolled when shown."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from core.engine import Seat
from core.games.gnomes.model.attempts import Roll
from core.games.gnomes.model.cafe import Cafe
from core.games.gnomes.model.dice import FIRST_POOL
from core.games.gnomes.model.events import Happening
from core.games.gnomes.model.orders import Coffee, Name, Order, lacks
from core.games.gnomes.model.questions import Question
from core.games.gnomes.model.recipes import Cup
from core.games.gnomes.model.tables import ROLES, Role

Phase = Literal["turn", "roll", "tuning", "sale", "break", "closing", "over"]


class Gnome(Struct, frozen=True):
    role: Role
    seats: tuple[Seat, ...]
    nickname: Name
    pool: int = FIRST_POOL
    trinkets: tuple[str, ...] = ()
    buddy: Role | None = None
    """Who may help this g'nome with two dice."""
    helped: tuple[Role, ...] = ()
    """Whom this g'nome has helped at this meeting, in order."""
    task: str | None = None
    """What a manager asked of the next turn."""
    turns: int = 0
    renamed: bool = False
    has_shifted: bool = False
    """A nickname shifts one die for each order."""
    has_helped: bool = False
    """A g'nome helps with one roll in each round."""

    @property
    def driver(self) -> Seat:
        """The seat that plays the next turn. Two who share a g'nome alternate."""
        return self.seats[self.turns % len(self.seats)]


class Evil(Struct, frozen=True):
    kind: str
    idle: bool = False


class Adventure(Struct, frozen=True):
    """A story for the forager to tell. It changes nothing."""

    who: str
    why: str
    how: str
    captor: str
    """From whom, if the motive is a rescue."""


class Meeting(Struct, frozen=True, kw_only=True):
    """What the state and every view have in common."""

    scenario: str
    difficulty: str
    debt: int
    gnomes: tuple[Gnome, ...]
    """Forager, tinkerer and brewer."""
    cafe: Cafe
    menu: tuple[Coffee, ...] = ()
    coins: int = 0
    evils: tuple[Evil, ...] = ()
    banished: tuple[str, ...] = ()

    order: Order | None = None
    order_number: int = 0
    due: int = 0
    """The order's last round."""
    cup: Cup | None = None

    round: int = 1
    lineup: tuple[Role, ...] = ROLES
    next_lineup: tuple[Role, ...] = ROLES
    acted: tuple[Role, ...] = ()
    turn: Role | None = None
    actions: int = 0
    """How many are left in this turn."""
    adventure: Adventure | None = None

    phase: Phase = "turn"
    moment: int = 0
    """Goes up whenever a phase opens."""
    answered: tuple[Seat, ...] = ()
    last_call: bool = False
    """People's time to help has run out, so computers need not wait for them."""
    roll: Roll | None = None
    """The latest roll, which can still change in the phase `roll`."""

    naming: bool = False
    """The menu's last coffee is new, and nobody has named it."""
    delisted: bool = False
    swap: tuple[Role, Role] | None = None
    """Who has asked whom to trade places."""
    swap_asked: bool = False
    unthanked: tuple[Role, ...] = ()
    """The roles whose new buddy has yet to comment on their help."""
    won: bool | None = None
    recent: tuple[Happening, ...] = ()
    earlier_unnamed: tuple[int, ...] = ()
    """The stock names of the other new coffees that nobody has named."""
    questions: tuple[Question, ...] = ()
    """Those that can still be answered, the oldest first."""
    first_question: int = 0
    asked: Mapping[str, int] = {}
    """How many questions each topic has had. With `first_question`, it picks the next one's wording."""
    last_words: Mapping[Seat, int] = {}
    """The place in the story of the words that each seat can take back."""
    last_deed: int = 0
    """The latest deed's place in the story."""

    @property
    def seats(self) -> range:
        return range(sum(len(gnome.seats) for gnome in self.gnomes))

    @property
    def cup_matches(self) -> bool:
        return bool(self.cup and self.order and not lacks(self.cup, self.order))

    @property
    def spare_coins(self) -> int:
        """Once the collectors have come, only what they left can be spent."""
        return self.coins if self.won is None else self.coins - self.debt

    @property
    def round_is_played(self) -> bool:
        return len(self.acted) == len(ROLES) and not self.actions

    @property
    def turn_is_fresh(self) -> bool:
        """Whether nothing has been done or hired in this turn."""
        return self.turn not in self.acted and self.actions == 1

    @property
    def unnamed(self) -> tuple[int, ...]:
        """The stock names of the coffees that can be named, the oldest first."""
        stocks = tuple(coffee.name.stock for coffee in self.menu)
        earlier = tuple(stock for stock in stocks if stock in self.earlier_unnamed)
        return earlier + stocks[-1:] if self.naming else earlier

    @property
    def rounds_left(self) -> int:
        """For the order, counting this one."""
        return self.due - self.round + 1

    def gnome(self, role: Role) -> Gnome:
        return self.gnomes[ROLES.index(role)]

    def gnome_at(self, seat: Seat) -> Gnome:
        return self.gnome(role_of(seat))


class State(Meeting, frozen=True, kw_only=True):
    order_kind: int = 0
    sale_due: bool = False
    """A matching cup is to be offered before play goes on."""
    struck: bool = False
    """True once the evils have raided the café at this round's end."""
    jokes: Mapping[str, int] = {}
    """The variant last told on each subject, so that the same joke is not told twice running."""
    story: tuple[Happening, ...] = ()
    """Every event so far. It only grows, so an event's place in it identifies the event."""
    untold: tuple[Seat, ...] = ()
    """It is part of the stored format, and is not read."""


def role_of(seat: Seat) -> Role:
    return ROLES[seat % len(ROLES)]
