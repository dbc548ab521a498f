"""The window after a roll, in which a nickname, an ally or a modulator can mend it."""

from msgspec.structs import replace

from core.engine import Move, Seat
from core.games.gnomes.model.attempts import Brew, Roll, declared
from core.games.gnomes.model.cafe import without
from core.games.gnomes.model.dice import BEST, TOO_MANY, bounded, successes, throw
from core.games.gnomes.model.events import DiceGiven, DiceTaken, Rolled, Shifted
from core.games.gnomes.model.state import Gnome, Meeting, role_of
from core.games.gnomes.model.step import Scene
from core.games.gnomes.model.tables import random_variant
from core.games.gnomes.rules import trinkets

SHIFTS = {"up": (4, 5), "down": (5, 4)}
"""Dice are rolled afresh each time, so no other shift by one would change anything."""


def latest(meeting: Meeting) -> Roll:
    assert meeting.roll
    return meeting.roll


def shortfall(roll: Roll) -> int:
    """How many more successes would be best: negative if there are too many, 0 if it cannot be better."""
    nothing_to_save = isinstance(roll.attempt, Brew) and not roll.attempt.recipe.topping
    if roll.modulated or (nothing_to_save and roll.result == 1):
        return 0
    return BEST - successes(roll.dice)


def shifts(roll: Roll) -> tuple[str, ...]:
    return () if roll.shifted else tuple(way for way, (face, _) in SHIFTS.items() if face in roll.dice)


def shifted(dice: tuple[int, ...], way: str) -> tuple[int, ...]:
    old, new = SHIFTS[way]
    at = dice.index(old)
    return (*dice[:at], new, *dice[at + 1 :])


def reach(meeting: Meeting, ally: Gnome) -> int:
    """How many dice this g'nome may give to the roll or take from it."""
    roll = latest(meeting)
    roller = meeting.gnome_at(roll.seat)
    return 0 if roll.helped or ally.role == roller.role else 2 if roller.buddy == ally.role else 1


def can_modulate(meeting: Meeting) -> bool:
    roll = latest(meeting)
    return roll.result == TOO_MANY and "modulator" in meeting.gnome_at(roll.seat).trinkets


def helpers(meeting: Meeting) -> tuple[Seat, ...]:
    """The allies who have not answered, and whose help could improve the result."""
    roll = latest(meeting)
    short = shortfall(roll)
    dice_needed = max(1, -short - ("down" in shifts(roll)))
    able = (gnome for gnome in meeting.gnomes if short and reach(meeting, gnome) >= dice_needed)
    return tuple(sorted(seat for gnome in able for seat in gnome.seats if seat not in meeting.answered))


def useful_shift(meeting: Meeting) -> str | None:
    """The shift that would improve the result, alone or with the help that is still to be had."""
    roll = latest(meeting)
    short = shortfall(roll)
    taken = max((reach(meeting, meeting.gnome_at(seat)) for seat in helpers(meeting)), default=0)
    way = "up" if short > 0 else "down" if 0 < -short <= 1 + taken else None
    return way if way in shifts(roll) else None


def awaited(meeting: Meeting) -> tuple[Seat, ...]:
    roller = latest(meeting).seat
    decides = roller not in meeting.answered and (useful_shift(meeting) or can_modulate(meeting))
    return (roller, *helpers(meeting)) if decides else helpers(meeting)


def attempt(scene: Scene, seat: Seat, move: Move) -> None:
    state = scene.state
    dice = throw(state.gnome_at(seat).pool, scene.chance)
    roll = Roll(seat, declared(move, state.cafe), dice, random_variant(scene.chance))
    scene.tell(Rolled(seat, roll.attempt, dice))
    scene.narrate(seat, move.values["line"])
    scene.set(roll=roll)
    scene.open("roll")


def shift(scene: Scene, seat: Seat, move: Move) -> None:
    roll, way = latest(scene.state), move.one("shift")
    scene.set(roll=replace(roll, dice=shifted(roll.dice, way), shifted=True))
    nickname = scene.state.gnome_at(seat).nickname
    variant = scene.next_joke(role_of(seat), roll.variant)
    scene.tell(Shifted(seat, nickname, way == "up", move.values["line"], variant))


def modulate(scene: Scene, seat: Seat, move: Move) -> None:
    trinkets.use(scene, seat, "modulator")
    scene.set(roll=replace(latest(scene.state), modulated=True))


def give(scene: Scene, seat: Seat, move: Move) -> None:
    dice = throw(move.one("count"), scene.chance)
    scene.tell(DiceGiven(seat, dice))
    _help(scene, seat, latest(scene.state).dice + dice)


def take(scene: Scene, seat: Seat, move: Move) -> None:
    scene.tell(DiceTaken(seat, move.values["dice"]))
    _help(scene, seat, without(latest(scene.state).dice, move.values["dice"]))


def _help(scene: Scene, seat: Seat, dice: tuple[int, ...]) -> None:
    roll, ally = latest(scene.state), scene.state.gnome_at(seat)
    pool = bounded(ally.pool + len(roll.dice) - len(dice))
    scene.set_gnome(ally.role, pool=pool, helped=(*ally.helped, role_of(roll.seat)))
    # A roller who called for help gets another look at the dice.
    scene.set(roll=replace(roll, dice=dice, helped=True), answered=without(scene.state.answered, [roll.seat]))


def keep(scene: Scene, seat: Seat, move: Move) -> None:
    scene.answer(*scene.state.seats)
