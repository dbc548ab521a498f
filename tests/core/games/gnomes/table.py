"""A meeting to set up and play by hand, with loaded dice."""

from msgspec.structs import replace

from core.engine import Chance, Mind, Reader, Setup
from core.games.gnomes import GNOMES
from core.games.gnomes.model.cafe import Cafe, Machine, in_order
from core.games.gnomes.model.orders import Order
from core.games.gnomes.model.recipes import Cup
from core.games.gnomes.model.state import Evil
from core.games.gnomes.model.tables import ROLES
from core.text import words_in

FORAGER, TINKERER, BREWER = range(3)
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


class Loaded(Chance):
    """Rolls these faces, such as "2451", and then fair dice."""

    def __init__(self, faces="", seed="test"):
        super().__init__(seed)
        self.faces = [int(face) for face in faces if face != " "]

    def die(self):
        return self.faces.pop(0) if self.faces else super().die()


def machine(kind, properties=""):
    return Machine(kind, in_order(properties.split()))


def cafe(sources="barbarica", *machines, ingredients="", materials="log oil vase"):
    """Has a hot and salty boiler, unless another is given."""
    made = Cafe(tuple(sources.split()), (), tuple(ingredients.split()), tuple(materials.split()))
    for each in (machine("boiler", "hot salty"), *machines):
        made = made.fitted(each)
    return made


def cup(properties, topping=None):
    return Cup(in_order(properties.split()), topping)


def order(wants, topping=None, ban=None):
    return Order(tuple(wants.split()), topping, ban)


def evils(*kinds):
    return tuple(map(Evil, kinds))


def setup(seats=3, scenario="three_orders", difficulty="normal", carried=None):
    return Setup(seats, {"scenario": scenario, "difficulty": difficulty}, carried)


class Harness:
    """It is the turn of `turn`, and those before have acted. Other keywords replace fields of the state."""

    def __init__(self, turn=FORAGER, start=None, seed="test", **fields):
        self.events, self.seed = [], seed
        state = GNOMES.start(start or setup(), Chance("start")).state
        usual = {"cafe": cafe(), "order": order("sweet spicy"), "turn": ROLES[turn], "acted": ROLES[:turn]}
        self.state = replace(state, **usual | fields)

    @classmethod
    def selling(cls, turn=FORAGER, **fields):
        return cls(turn, order=order("hot salty"), cup=cup("hot sour salty"), **fields)

    def arrange(self, **fields):
        self.state = replace(self.state, **fields)
        return self

    def gnome(self, seat, **fields):
        changed = replace(self.state.gnome_at(seat), **fields)
        gnomes = tuple(changed if gnome.role == changed.role else gnome for gnome in self.state.gnomes)
        return self.arrange(gnomes=gnomes)

    def view(self, seat):
        return GNOMES.view(self.state, seat)

    def verbs(self, seat):
        return [choice.verb for choice in GNOMES.choices(self.view(seat))]

    def choice(self, seat, verb, about=None):
        offered = GNOMES.choices(self.view(seat))
        return next(c for c in offered if c.verb == verb and about in (None, *c.about.values()))

    def move(self, seat, verb, about=None, **values):
        """A single pick needs no list."""
        for field in values.keys() - {"line", "name"}:
            values[field] = values[field] if isinstance(values[field], list) else [values[field]]
        return self.choice(seat, verb, about).fill(values)

    def play(self, seat, verb, about=None, faces="", **values):
        move = self.move(seat, verb, about, **values)
        return self._take(GNOMES.play(self.state, seat, move, Loaded(faces, self.seed)))

    def throw(self, seat, verb, faces, **values):
        """Gives the g'nome a die for each face before the space. The faces after it are table dice."""
        return self.gnome(seat, pool=len(faces.split()[0])).play(seat, verb, faces=faces, **values)

    def roll(self, seat, verb, faces, **values):
        """Throws, and keeps the result."""
        self.throw(seat, verb, faces, **values)
        return self.play(seat, "keep", faces=faces.partition(" ")[2]) if self.state.phase == "roll" else self

    def time_out(self):
        return self._take(GNOMES.time_out(self.state, Chance("late")))

    def pass_rounds(self, count=1):
        """Everyone passes until this many rounds have ended, or something else comes up."""
        last = self.state.round + count
        while self.state.round < last and self.state.phase == "turn":
            self.play(self.awaited[0], "pass")
        return self

    def advice(self, seat, people=(), level="normal"):
        return GNOMES.checked_advice(self.view(seat), Mind(level, "pip", frozenset(people)), Chance("think"))

    def reader(self, seat, language="en"):
        return Reader(words_in(language), NAMES, seat)

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def awaited(self):
        return GNOMES.timer(self.state).awaited

    @property
    def pools(self):
        return [gnome.pool for gnome in self.state.gnomes]

    def _take(self, step):
        self.state = step.state
        self.events += [told.event for told in step.events]
        return self
