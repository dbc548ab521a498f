"""Rolling, and the phase after it in which a nickname, an ally or a modulator can change the result."""

from msgspec.structs import replace

from core.engine import Move, Seat
from core.games.gnomes.model.attempts import Brew, Roll, declared
from core.games.gnomes.model.cafe import without
from core.games.gnomes.model.dice import BEST, TOO_MANY, bounded, successes, throw
from core.games.gnomes.model.events import DiceGiven, DiceTaken, Rolled, Shifted
from core.games.gnomes.model.state import Gnome, Meeting, role_of
from core.games.gnomes.model.step import GnomesStep
from core.games.gnomes.model.tables import random_variant
from core.games.gnomes.rules import telling, trinkets

SHIFTS = {"up": (4, 5), "down": (5, 4)}
"""The faces that a nickname can change, from and to. No other shift by one changes the successes."""


def latest(meeting: Meeting) -> Roll:
    assert meeting.roll
    return meeting.roll


def shortfall(roll: Roll) -> int:
    """How many more successes would be best: negative if there are too many, 0 if it cannot be better."""
    nothing_to_save = isinstance(roll.attempt, Brew) and not roll.attempt.recipe.topping
    if roll.modulated or (nothing_to_save and roll.result == 1):
        return 0
    return BEST - successes(roll.dice)


def shifts(meeting: Meeting) -> tuple[str, ...]:
    roll = latest(meeting)
    if roll.shifted or meeting.gnome_at(roll.seat).has_shifted:
        return ()
    return tuple(way for way, (face, _) in SHIFTS.items() if face in roll.dice)


def shifted(dice: tuple[int, ...], way: str) -> tuple[int, ...]:
    old, new = SHIFTS[way]
    at = dice.index(old)
    return (*dice[:at], new, *dice[at + 1 :])


def reach(meeting: Meeting, ally: Gnome) -> int:
    """How many dice this g'nome may give to the roll or take from it."""
    roll = latest(meeting)
    roller = meeting.gnome_at(roll.seat)
    if roll.helped or ally.has_helped or ally.role == roller.role:
        return 0
    return 2 if roller.buddy == ally.role else 1


def can_modulate(meeting: Meeting) -> bool:
    roll = latest(meeting)
    return roll.result == TOO_MANY and "modulator" in meeting.gnome_at(roll.seat).trinkets


def helpers(meeting: Meeting) -> tuple[Seat, ...]:
    """The allies who have not answered, and whose help could improve the result."""
    roll = latest(meeting)
    short = shortfall(roll)
    dice_needed = max(1, -short - ("down" in shifts(meeting)))
    able = (gnome for gnome in meeting.gnomes if short and reach(meeting, gnome) >= dice_needed)
    return tuple(sorted(seat for gnome in able for seat in gnome.seats if seat not in meeting.answered))


def useful_shift(meeting: Meeting) -> str | None:
    """The shift that would improve the result, alone or with the help that is still to be had."""
    roll = latest(meeting)
    short = shortfall(roll)
    taken = max((reach(meeting, meeting.gnome_at(seat)) for seat in helpers(meeting)), default=0)
    way = "up" if short > 0 else "down" if 0 < -short <= 1 + taken else None
    return way if way in shifts(meeting) else None


def reachable(meeting: Meeting) -> range:
    """The results from the open roll's own towards the best, as far as what is left to mend it can reach."""
    roll = latest(meeting)
    dice = max((reach(meeting, meeting.gnome_at(seat)) for seat in helpers(meeting)), default=0)
    if shortfall(roll) > 0:
        return range(roll.result, min(BEST, roll.result + dice + ("up" in shifts(meeting))) + 1)
    return range(min(BEST, roll.result), roll.result + 1)


def awaited(meeting: Meeting) -> tuple[Seat, ...]:
    roller = latest(meeting).seat
    decides = roller not in meeting.answered and (useful_shift(meeting) or can_modulate(meeting))
    return (roller, *helpers(meeting)) if decides else helpers(meeting)


def attempt(step: GnomesStep, seat: Seat, move: Move) -> None:
    state = step.state
    dice = throw(state.gnome_at(seat).pool, step.chance)
    roll = Roll(seat, declared(move, state.cafe), dice, random_variant(step.chance))
    step.tell(Rolled(seat, roll.attempt, dice))
    telling.ask(step, telling.question_for(state, seat, move), move)
    step.set(roll=roll)
    step.open("roll")


def shift(step: GnomesStep, seat: Seat, move: Move) -> None:
    roll, way = latest(step.state), move.one("shift")
    step.set(roll=replace(roll, dice=shifted(roll.dice, way), shifted=True))
    nickname = step.state.gnome_at(seat).nickname
    variant = step.next_variant(role_of(seat), roll.variant)
    step.tell(Shifted(seat, nickname, way == "up", move.values["line"], variant))
    step.set_gnome(role_of(seat), has_shifted=True)
    if not move.values["line"]:
        telling.ask(step, telling.question_for(step.state, seat, move), move)


def modulate(step: GnomesStep, seat: Seat, move: Move) -> None:
    trinkets.use(step, seat, "modulator")
    step.set(roll=replace(latest(step.state), modulated=True))


def give(step: GnomesStep, seat: Seat, move: Move) -> None:
    dice = throw(move.one("count"), step.chance)
    step.tell(DiceGiven(seat, dice))
    _help(step, seat, latest(step.state).dice + dice)


def take(step: GnomesStep, seat: Seat, move: Move) -> None:
    step.tell(DiceTaken(seat, move.values["dice"]))
    _help(step, seat, without(latest(step.state).dice, move.values["dice"]))


def _help(step: GnomesStep, seat: Seat, dice: tuple[int, ...]) -> None:
    roll, ally = latest(step.state), step.state.gnome_at(seat)
    pool = bounded(ally.pool + len(roll.dice) - len(dice))
    step.set_gnome(ally.role, pool=pool, helped=(*ally.helped, role_of(roll.seat)), has_helped=True)
    # A roller who called for help gets another look at the dice.
    step.set(roll=replace(roll, dice=dice, helped=True), answered=without(step.state.answered, [roll.seat]))


def keep(step: GnomesStep, seat: Seat, move: Move) -> None:
    step.answer(*step.state.seats)
