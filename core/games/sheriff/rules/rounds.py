"""Starting a game, moving from one round to the next, and ending the game."""

from msgspec.structs import replace

from core.engine import PLAYERS, Chance, Options, Outlook, Seat, Setup, Step
from core.games.sheriff.model import archive
from core.games.sheriff.model.events import Revealed, RoundStarted, SatOut, Scored
from core.games.sheriff.model.goods import ORDERS, full_deck, kinds_of
from core.games.sheriff.model.secrecy import reveal
from core.games.sheriff.model.state import Bag, Merchant, Record, Rules, Seats, State
from core.games.sheriff.model.step import SheriffStep
from core.games.sheriff.rules import black_market, booty, debts, deck, deputies, favours, scoring

COINS = 50
BURNT = 10
MINUTES_A_ROUND = 4
LAPS = {3: 3, 4: 2, 5: 2, 6: 3}
"""How often each player holds the badge, by the number of players."""


def round_count(seats: int, laps: str | int = "auto") -> int:
    lap = seats // 2 if seats == deputies.SEATS else seats
    return lap * (LAPS[seats] if laps == "auto" else int(laps))


def outlook(seats: int, options: Options) -> Outlook:
    has_deputies = seats == deputies.SEATS
    merchants = seats - 1 - has_deputies
    return Outlook(
        rounds=round_count(seats, options["laps"]),
        minutes=MINUTES_A_ROUND,
        # By turns, a round waits for the first merchant's name, the bags, the gate and each merchant twice.
        waits=3 if options["together"] else 3 + 2 * merchants,
        short=options["laps"] == 1,
        note={deputies.SEATS: "sheriff-lobby-deputies", deputies.SEATS - 1: "sheriff-lobby-sixth"}.get(seats),
    )


def start(setup: Setup, chance: Chance) -> Step[State]:
    options = setup.options
    cards = full_deck(setup.seats, bool(options["royal"]))
    rules = Rules(
        hand=int(options["hand"]),
        royal=bool(options["royal"]),
        black_market=bool(options["black_market"]),
        burn=bool(options["burn"]),
        kinds=kinds_of(cards),
        together=bool(options["together"]),
    )
    shuffled = chance.shuffled(cards)
    burnt = BURNT if rules.burn else 0
    state = State(
        rules=rules,
        rounds=round_count(setup.seats, options["laps"]),
        merchants=(Merchant(COINS),) * setup.seats,
        deck=shuffled[burnt:],
        burnt=shuffled[:burnt],
        orders=tuple(ORDERS) if rules.black_market else (),
    )
    step = SheriffStep(state, chance)
    _next_round(step)
    return step.build()


def proceed(step: SheriffStep) -> None:
    """After a move, does all that follows from it without anyone's decision."""
    if step.state.phase == "debt":
        debts.collect(step)
    if step.state.phase == "debt" or step.state.unsettled:
        return
    if black_market.await_customers(step) or booty.split(step):
        return
    totals = tuple(score.total for score in scoring.scores(step.state))
    step.set(wealth=(*step.state.wealth, totals), bidding=())
    if step.state.round < step.state.rounds:
        _next_round(step)
    else:
        _finish(step)


def _next_round(step: SheriffStep) -> None:
    officers = _next_officers(step)
    seats = step.state.after(officers[0])
    deck.refill(step, seats)
    state = step.state
    merchants = [seat for seat in seats if seat not in officers]
    traders = tuple(seat for seat in merchants if step[seat].hand)
    if not traders:
        favours.void(step, "sat_out", lambda favour: True)
        _finish(step)
        return
    archive.archive_old_rounds(step)
    step.set(
        phase="market",
        round=state.round + 1,
        officers=officers,
        traders=traders,
        queue=traders if state.rules.together else (),
        merchants=tuple(replace(each, bag=Bag(), discarded=None, traded=False) for each in state.merchants),
    )
    step.tell(RoundStarted(state.round + 1, state.rounds, officers))
    for seat in merchants:
        if seat not in traders:
            step.tell(SatOut(seat))
    favours.announce(step)


def _next_officers(step: SheriffStep) -> Seats:
    state = step.state
    if len(state.merchants) == deputies.SEATS:
        return deputies.draw(step)
    if state.officers:
        return state.after(state.officers[0])[:1]
    return (step.chance.pick(range(len(state.merchants))),)


def _finish(step: SheriffStep) -> None:
    step.set(phase="over")
    state = step.state
    early = state.round < state.rounds
    step.tell(Scored(scoring.scores(state), scoring.winners(state), scoring.tiebreak(state), early))
    step.tell(Revealed(reveal(state)), PLAYERS)


def release(state: State, seat: Seat, chance: Chance) -> Step[State]:
    """Clears the favours and the record of a seat's departing player, since both belong to the person."""
    step = SheriffStep(state, chance)
    favours.release(step, seat)
    step.set_merchant(seat, record=Record())
    return step.build()


def take_over(state: State, seat: Seat) -> State:
    """Hides the seat's proofs, and its private side of the last round's verdicts, from its new player."""
    merchants = list(state.merchants)
    merchants[seat] = replace(merchants[seat], proofs=(), since=state.round)
    return replace(state, merchants=tuple(merchants))
