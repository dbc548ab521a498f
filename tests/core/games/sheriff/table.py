"""A game to play in a test. Cards are written "2 apples, silk", and the badge starts at seat 0."""

from itertools import product
from random import Random

from msgspec.structs import replace

from core.engine import Chance, Number, Setup
from core.games.sheriff import SHERIFF
from core.games.sheriff.model.goods import in_order
from core.games.sheriff.model.state import Bag

DEFAULTS = {option.name: option.default for option in SHERIFF.options}
EVERY_TABLE = [
    (seats, {"hand": hand, "royal": royal, "black_market": black_market, "burn": burn})
    for seats, hand, royal, black_market, burn in product((3, 4, 5, 6), (6, 7), *[(False, True)] * 3)
]
EVERY_TABLE += [(seats, EVERY_TABLE[-1][1] | {"together": True}) for seats in (3, 4, 5, 6)]


def cards(text):
    """In the order written, which matters only for a deck."""
    counted = [["1", *part.split()][-2:] for part in text.split(",") if part.strip()]
    return tuple(good for count, good in counted for _ in range(int(count)))


class Harness:
    def __init__(self, seats=4, seed=0, **options):
        self.seed, self.steps = seed, 0
        self.seats = range(seats)
        self.viewers = (*self.seats, None)
        self.take(SHERIFF.start(Setup(seats, DEFAULTS | options), self.chance()))

    def chance(self):
        return Chance(f"{self.seed}:{self.steps}")

    def take(self, step):
        self.state, self.told = step.state, step.events
        self.steps += 1
        return self

    def arrange(self, **fields):
        self.state = replace(self.state, **fields)
        return self

    def seat(self, seat, **fields):
        fields = {name: in_order(cards(it)) if isinstance(it, str) else it for name, it in fields.items()}
        merchants = list(self.state.merchants)
        merchants[seat] = replace(merchants[seat], **fields)
        return self.arrange(merchants=tuple(merchants))

    def __getitem__(self, seat):
        return self.state.merchants[seat]

    def view(self, viewer=None):
        return SHERIFF.view(self.state, viewer)

    def choices(self, seat):
        return SHERIFF.choices(self.view(seat))

    def choice(self, seat, verb, subject=None):
        """The choice with this verb and, if given, this bag, offer, price or order. None if not offered."""
        fitting = (c for c in self.choices(seat) if c.verb == verb and subject in (None, *c.about.values()))
        return next(fitting, None)

    def do(self, seat, verb, subject=None, **values):
        choice = self.choice(seat, verb, subject)
        assert choice, f"{verb} is not offered to seat {seat}"
        assert not choice.ahead
        raw = {name: cards(it) if isinstance(it, str) else it for name, it in values.items()}
        return self.play(seat, choice.fill(raw))

    def play(self, seat, move):
        return self.take(SHERIFF.play(self.state, seat, move, self.chance()))

    def time_out(self):
        return self.take(SHERIFF.time_out(self.state, self.chance()))

    def time_out_until(self, phase):
        while self.state.phase != phase:
            self.time_out()
        return self

    def heard(self, viewer, kind=None):
        """What the last step told this viewer."""
        events = [told.event for told in self.told if viewer in told.audience]
        return [event for event in events if kind in (None, event.type)]

    def open_choices(self):
        return [(seat, choice) for seat in self.seats for choice in self.choices(seat) if not choice.ahead]

    @property
    def timer(self):
        return SHERIFF.timer(self.state)

    @property
    def coins(self):
        return [merchant.coins for merchant in self.state.merchants]


def market(seats=4, **options):
    """The first round, before the first merchant is named. With six, seats 0 and 1 are the deputies."""
    game = Harness(seats, **options)
    officers = (0, 1) if seats == 6 else (0,)
    traders = tuple(range(len(officers), seats))
    game.arrange(queue=traders if game.state.rules.together else ())
    return game.arrange(officers=officers, traders=traders, unserved=traders if seats == 6 else ())


def gate(*bags, seats=4, **options):
    """The inspection. A bag is "apples: 2 apples, silk", and those left out hold one honest apple."""
    game = market(seats, **options).arrange(phase="inspection")
    for seat, bag in zip(game.state.traders, [*bags, *["apples: apples"] * seats], strict=False):
        declared, inside = bag.split(":")
        game.seat(seat, bag=Bag(in_order(cards(inside)), len(cards(inside)), declared), discarded=())
    return game


def favour_due(bag="apples: apples, silk", **options):
    """The second round's inspection. The sheriff, seat 1, owes a free pass to seat 0, who has this bag."""
    game = (
        gate(**options).do(1, "offer_pass", favour=1).do(0, "accept").time_out().time_out_until("inspection")
    )
    declared, inside = bag.split(":")
    return game.seat(0, bag=Bag(in_order(cards(inside)), len(cards(inside)), declared))


def any_move(choice, rng):
    """Often a large sum, so that purses empty and debts reach the stalls."""
    values = {}
    for field in choice.fields:
        if isinstance(field, Number):
            values[field.name] = rng.choice([rng.randint(field.least, field.most), field.most])
        else:
            values[field.name] = rng.sample(field.options, rng.randint(field.least, min(field.most, 5)))
    return choice.fill(values)


def random_game(seats, seed, **options):
    """Yields the game after its start and after each move or timeout, to the end."""
    game, rng = Harness(seats, seed, **options), Random(seed)
    yield game
    while game.timer:
        if rng.random() < 0.03:
            yield game.time_out()
        else:
            seat, choice = rng.choice(game.open_choices())
            yield game.play(seat, any_move(choice, rng))
