"""Applies a move by handing its verb to the rule for it."""

from core.engine import Chance, Move, Seat, Step
from core.games.sheriff.model.goods import in_order
from core.games.sheriff.model.state import Ruling, State, VoidReason
from core.games.sheriff.model.step import SheriffStep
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
    "reject",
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
    step = SheriffStep(state, chance)
    about, values = move.about, move.values
    excuse: VoidReason | None = "stand_in" if move.stand_in else None
    match move.verb:
        case "open_market":
            market.open_market(step, move.one("first"))
        case "exchange":
            market.exchange(step, seat, in_order(values["cards"]))
        case "pack":
            bags.pack(step, seat, in_order(values["cards"]))
            if values.get("good"):
                bags.declare(step, seat, move.one("good"))
        case "declare":
            bags.declare(step, seat, move.one("good"))
        case "offer_pass":
            stall, promised = in_order(values["stall"]), in_order(values["bag"])
            rival, favour = move.one("inspect"), bool(values["favour"])
            deals.offer(step, seat, seat, values["coins"], stall, promised, rival, favour=favour)
        case "offer_inspect":
            deals.offer(step, seat, about["bag"], values["coins"], in_order(values["stall"]))
        case "meet":
            deals.offer(step, seat, seat, about["coins"], about.get("stall", ()))
        case "withdraw":
            deals.withdraw(step, seat, about["offer"])
        case "reject":
            deals.reject(step, seat, about["offer"])
        case "ask":
            deals.ask(step, seat, about["bag"], values["coins"], in_order(values["stall"]))
        case "stand":
            deals.stand(step, seat)
        case "accept":
            offer = state.offer(about["offer"])
            inspection.rule(step, Ruling(seat, offer.bag, offer.opens, offer.id), excuse)
        case "pass" | "inspect":
            inspection.rule(step, Ruling(seat, about["bag"], opens=move.verb == "inspect"), excuse)
        case "pay":
            debts.pay(step, values["card"])
        case "trade":
            black_market.trade(step, seat, about["order"])
        case "skip":
            black_market.skip(step, seat)
        case "take":
            booty.take(step, seat, move.one("card"))
    rounds.proceed(step)
    return step.build()
