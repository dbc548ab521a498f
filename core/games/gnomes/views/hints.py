"""Good play: the move that a hint gives a person, and that a computer makes."""

from collections.abc import Iterable
from functools import cache

from core.engine import Move, Seat
from core.games.gnomes.model.attempts import Brew, Build, Sell
from core.games.gnomes.model.dice import BEST, TOO_MANY, chance_of, successes
from core.games.gnomes.model.state import Gnome, Meeting
from core.games.gnomes.model.tables import PRICES, SHORT_ORDERS
from core.games.gnomes.rules import flow, rolls
from core.games.gnomes.rules.trinkets import on_sale
from core.games.gnomes.views import plans, suggestions
from core.games.gnomes.views.recipes import gap
from core.games.gnomes.views.suggestions import BEST_POOL

WORTH_A_ROUND = 0.15
"""The gain in a sale's expected price for which the cup is left to wait a round."""
WORTH_BUYING = ("modulator", "goblins")


def hint(meeting: Meeting, seat: Seat) -> Move:
    """Returns a good move for a seat that is awaited. Fields that may stay empty are left out."""
    gnome = meeting.gnome_at(seat)
    match meeting.phase:
        case "turn":
            best = plans.ranked(meeting, gnome)[0]
            hires = "goblins" in gnome.trinkets and meeting.turn_is_fresh and best.verb in ("forage", "build")
            return Move("hire") if hires and meeting.coins < meeting.debt else best
        case "roll":
            return _for_roller(meeting) if seat == rolls.latest(meeting).seat else _for_ally(meeting, gnome)
        case "tuning":
            roll = rolls.latest(meeting)
            assert meeting.order
            assert isinstance(roll.attempt, Build)
            best_first = suggestions.tunings(roll.attempt.machine, roll.result, meeting.cafe, meeting.order)
            return Move("tune", values=best_first[0])
        case "sale":
            is_best = meeting.gnome_at(best_seller(meeting, flow.awaited(meeting))) == gnome
            return Move("sell" if is_best and not _worth_waiting(meeting, gnome) else "abstain")
    if meeting.swap and meeting.swap[1] == gnome.role:
        return Move("agree")
    # Coins that the collectors leave win nothing, while a trinket keeps until the next meeting.
    wanted = [trinket for trinket in WORTH_BUYING if trinket in on_sale(meeting, gnome)]
    if wanted and meeting.won:
        return Move("buy", about={"trinket": wanted[0]})
    return Move("ready")


def good_enough(meeting: Meeting) -> bool:
    """Returns whether the roll is a brew with one success. A second would only save an ingredient."""
    roll = rolls.latest(meeting)
    return isinstance(roll.attempt, Brew) and roll.result == 1


def sale_comes_first(meeting: Meeting) -> bool:
    """Returns whether a sale is near, and needs a nickname and help more than the open roll does."""
    roll = rolls.latest(meeting)
    if isinstance(roll.attempt, Sell) or roll.result == TOO_MANY or meeting.order is None:
        return False
    if meeting.scenario == "rush":
        return meeting.cup_matches or isinstance(roll.attempt, Brew)
    return meeting.cup_matches or not gap(meeting.cafe, meeting.order)


def _for_roller(meeting: Meeting) -> Move:
    if good_enough(meeting):
        return Move("keep")
    if (way := rolls.useful_shift(meeting)) and not sale_comes_first(meeting):
        return Move("nickname", values={"shift": (way,)})
    if rolls.helpers(meeting):
        return Move("call_help")
    return Move("modulate" if rolls.can_modulate(meeting) else "keep")


def _for_ally(meeting: Meeting, gnome: Gnome) -> Move:
    # While nobody has helped in this round, one ally can, and any seller still has another.
    is_last = any(each.has_helped for each in meeting.gnomes)
    if good_enough(meeting) or (is_last and sale_comes_first(meeting)):
        return Move("abstain")
    roll, reach = rolls.latest(meeting), rolls.reach(meeting, gnome)
    if (short := rolls.shortfall(roll)) > 0:
        return Move("give", values={"count": (min(short, reach, gnome.pool),)})
    return Move(
        "take", values={"dice": suggestions.spare_dice(roll)[: min(reach, successes(roll.dice) - BEST)]}
    )


def best_seller(meeting: Meeting, seats: Iterable[Seat]) -> Seat:
    return max(seats, key=lambda seat: expected_price(meeting, meeting.gnome_at(seat)))


def expected_price(meeting: Meeting, gnome: Gnome, pool: int | None = None) -> float:
    """Returns the coins that this g'nome's sale would bring on average, with the mending that is left."""
    helped = any(not other.has_helped for other in meeting.gnomes if other.role != gnome.role)
    is_last = meeting.scenario != "rush" and meeting.order_number == SHORT_ORDERS
    needed = meeting.debt - meeting.coins
    # In the last sale only reaching the debt counts.
    prices = PRICES
    if is_last and 0 < needed <= max(PRICES):
        prices = tuple(max(PRICES) * (price >= needed) for price in PRICES)
    modulator = "modulator" in gnome.trinkets
    return _expected_price(prices, pool or gnome.pool, not gnome.has_shifted, helped, modulator)


def _worth_waiting(meeting: Meeting, gnome: Gnome) -> bool:
    if meeting.scenario == "rush" or meeting.rounds_left == 1:
        return False
    best = max(expected_price(meeting, each, BEST_POOL) for each in meeting.gnomes)
    return best - expected_price(meeting, gnome) > WORTH_A_ROUND


@cache
def _expected_price(
    prices: tuple[int, ...], pool: int, nickname: bool, helped: bool, modulator: bool
) -> float:
    def after_help(hits: int) -> float:
        if hits < BEST:
            return prices[hits] + helped * (prices[hits + 1] - prices[hits]) / 3
        return prices[BEST if modulator or hits - helped <= BEST else TOO_MANY]

    total = 0.0
    for hits in range(pool + 1):
        # A shift needs a four among the failures, or a five among the successes.
        can_shift = nickname * (1 - 0.75 ** (pool - hits) if hits < BEST else 1 - 0.5**hits)
        shifted = hits + (hits < BEST) - (hits > BEST)
        price = can_shift * after_help(shifted) + (1 - can_shift) * after_help(hits)
        total += chance_of(hits, pool) * price
    return total
