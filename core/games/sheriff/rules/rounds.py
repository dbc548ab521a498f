"""The frame of a game: the set-up, the passing of the badge, and the end."""

from msgspec.structs import replace

from core.engine import PLAYERS, Chance, Setup, Step
from core.games.sheriff.model import archive
from core.games.sheriff.model.events import Revealed, RoundStarted, SatOut, Scored
from core.games.sheriff.model.goods import ORDERS, full_deck, kinds_of
from core.games.sheriff.model.secrecy import reveal
from core.games.sheriff.model.state import Bag, Merchant, Rules, Seats, State
from core.games.sheriff.model.table import Table
from core.games.sheriff.rules import black_market, booty, debts, deck, deputies, scoring

COINS = 50
BURNT = 10
LAPS = {3: 3, 4: 2, 5: 2, 6: 3}
"""How often each player holds the badge, by the number of players."""


def round_count(seats: int, laps: str | int = "auto") -> int:
    lap = seats // 2 if seats == deputies.SEATS else seats
    return lap * (LAPS[seats] if laps == "auto" else int(laps))


def start(setup: Setup, chance: Chance) -> Step[State]:
    options = setup.options
    cards = full_deck(setup.seats, bool(options["royal"]))
    rules = Rules(
        hand=int(options["hand"]),
        royal=bool(options["royal"]),
        black_market=bool(options["black_market"]),
        burn=bool(options["burn"]),
        kinds=kinds_of(cards),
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
    table = Table(state, chance)
    _next_round(table)
    return table.step()


def proceed(table: Table) -> None:
    """After a move, does all that follows from it without anyone's decision."""
    if table.state.phase == "debt":
        debts.collect(table)
    if table.state.phase == "debt" or table.state.unsettled:
        return
    if black_market.last_call(table) or booty.split(table):
        return
    totals = tuple(score.total for score in scoring.scores(table.state))
    table.change(wealth=(*table.state.wealth, totals))
    if table.state.round < table.state.rounds:
        _next_round(table)
    else:
        _finish(table)


def _next_round(table: Table) -> None:
    officers = _next_officers(table)
    seats = table.state.after(officers[0])
    deck.refill(table, seats)
    state = table.state
    merchants = [seat for seat in seats if seat not in officers]
    traders = tuple(seat for seat in merchants if table[seat].hand)
    if not traders:
        _finish(table)
        return
    archive.shelve(table)
    table.change(
        phase="market",
        round=state.round + 1,
        officers=officers,
        traders=traders,
        merchants=tuple(replace(each, bag=Bag(), discarded=None, traded=False) for each in state.merchants),
    )
    table.tell(RoundStarted(state.round + 1, state.rounds, officers))
    for seat in merchants:
        if seat not in traders:
            table.tell(SatOut(seat))


def _next_officers(table: Table) -> Seats:
    state = table.state
    if len(state.merchants) == deputies.SEATS:
        return deputies.draw(table)
    if state.officers:
        return state.after(state.officers[0])[:1]
    return (table.chance.pick(range(len(state.merchants))),)


def _finish(table: Table) -> None:
    table.change(phase="over")
    table.tell(Scored(scoring.scores(table.state), scoring.winners(table.state)))
    table.tell(Revealed(reveal(table.state)), PLAYERS)
