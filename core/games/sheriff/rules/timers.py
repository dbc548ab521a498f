"""Whom the table waits for, and what is played for them when time runs out."""

from core.engine import Chance, Seat, Step, Timer, only
from core.games.sheriff.model.events import Defaulted
from core.games.sheriff.model.goods import VALUE, Cards
from core.games.sheriff.model.state import Seats, State
from core.games.sheriff.model.step import SheriffStep
from core.games.sheriff.rules import bags, black_market, booty, debts, deputies, inspection, market, rounds


def by_turns(state: State) -> bool:
    """Returns whether the present phase waits for one seat at a time."""
    if state.phase == "market":
        return not state.rules.together
    return state.phase in ("declaring", "debt", "booty")


def awaited(state: State) -> Seats:
    match state.phase:
        case "market" if state.rules.together:
            return state.choosing
        case "market" | "declaring" | "booty":
            return (state.queue or state.officers)[:1]
        case "packing":
            return state.packing
        case "inspection":
            return state.officers if len(state.officers) == 1 else deputies.undecided(state)
        case "debt":
            assert state.debt
            return (state.debt.payer,)
        case "black_market":
            return black_market.customers(state)
        case "over":
            return ()


def timer(state: State) -> Timer | None:
    key, seats = f"{state.round}:{state.phase}", awaited(state)
    match state.phase:
        case "over":
            return None
        case "inspection":
            return Timer(key, seats, span=len(state.traders))
        case "debt":
            return Timer(f"{key}:{len(state.ledger)}:{seats[0]}", seats, freezes=f"{state.round}:inspection")
        case "black_market":
            return Timer(key, seats, optional=True)
        case _:
            return Timer(f"{key}:{len(state.queue)}", seats)


def time_out(state: State, chance: Chance) -> Step[State]:
    step = SheriffStep(state, chance)
    for seat in awaited(state):
        _play_default(step, seat)
    rounds.proceed(step)
    return step.build()


def _play_default(step: SheriffStep, seat: Seat) -> None:
    state, merchant = step.state, step[seat]

    def explain(verb: str, cards: Cards = ()) -> None:
        step.tell(Defaulted(seat, verb, cards), only(seat))

    match state.phase:
        case "market" if not state.queue:
            explain("open_market")
            market.open_market(step, state.traders[0])
        case "market":
            explain("exchange")
            market.exchange(step, seat, ())
        case "packing" if not merchant.bag.size:
            cards = bags.simple_bag(merchant.hand)
            explain("pack", cards)
            bags.pack(step, seat, cards)
            if state.rules.together:
                _play_default(step, seat)
        case "packing" | "declaring":
            good = bags.simple_declaration(merchant.bag.cards)
            explain("declare", (good,) * merchant.bag.size)
            bags.declare(step, seat, good)
        case "inspection":
            explain("pass")
            for bag in state.unsettled:
                inspection.pass_bag(step, bag, state.judges(bag), excuse="timeout")
        case "debt":
            assert state.debt
            cards = debts.cheapest_cover(debts.payable(merchant.stall), state.debt.owed)
            explain("pay", cards)
            debts.pay(step, cards)
        case "black_market":
            explain("skip")
            black_market.skip(step, seat)
        case "booty":
            card = max(state.booty.cards, key=VALUE.__getitem__)
            explain("take", (card,))
            booty.take(step, seat, card)
