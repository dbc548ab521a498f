from core.engine import Chance, Move, Seat, Step
from core.games.sheriff.model.goods import in_order
from core.games.sheriff.model.state import Ruling, State
from core.games.sheriff.model.table import Table
from core.games.sheriff.rules import bags, black_market, booty, deals, debts, inspection, market, rounds

VERBS = (
    "open_market",
    "exchange",
    "pack",
    "declare",
    "offer_pass",
    "offer_inspect",
    "withdraw",
    "accept",
    "ask",
    "meet",
    "stand",
    "pass",
    "inspect",
    "pay",
    "trade",
    "skip",
    "take",
)


def play(state: State, seat: Seat, move: Move, chance: Chance) -> Step[State]:
    table = Table(state, chance)
    about, values = move.about, move.values
    match move.verb:
        case "open_market":
            market.open_market(table, move.one("first"))
        case "exchange":
            market.exchange(table, seat, in_order(values["cards"]))
        case "pack":
            bags.pack(table, seat, in_order(values["cards"]))
        case "declare":
            bags.declare(table, seat, move.one("good"))
        case "offer_pass":
            stall, promised = in_order(values["stall"]), in_order(values["bag"])
            deals.offer(table, seat, seat, values["coins"], stall, promised, move.one("inspect"))
        case "offer_inspect":
            deals.offer(table, seat, about["bag"], values["coins"], in_order(values["stall"]))
        case "meet":
            deals.offer(table, seat, seat, about["coins"])
        case "withdraw":
            deals.withdraw(table, seat, about["offer"])
        case "ask":
            deals.ask(table, seat, about["bag"], values["coins"])
        case "stand":
            deals.stand(table, seat)
        case "accept":
            offer = state.offer(about["offer"])
            inspection.rule(table, Ruling(seat, offer.bag, offer.opens, offer.id))
        case "pass" | "inspect":
            inspection.rule(table, Ruling(seat, about["bag"], opens=move.verb == "inspect"))
        case "pay":
            debts.pay(table, values["card"])
        case "trade":
            black_market.trade(table, seat, about["order"])
        case "skip":
            black_market.skip(table, seat)
        case "take":
            booty.take(table, seat, move.one("card"))
    rounds.proceed(table)
    return table.step()
