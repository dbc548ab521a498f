"""Words what a viewer should do now, or what the game is waiting for."""

from core.engine import Reader, Seat
from core.games.sheriff.model.goods import BAG_SIZE, EXCHANGE_SIZE
from core.games.sheriff.model.view import View
from core.games.sheriff.wording.phrases import names, price


def prompt(view: View, reader: Reader) -> str:
    words, seat, waiting = reader.words, view.seat, view.winners or view.awaited
    if seat is None or (task := _task(view, seat)) is None:
        return words(f"sheriff-wait-{_stage(view)}", names=names(waiting, reader), count=len(waiting))
    key = f"sheriff-do-{task}"
    match task:
        case "market" | "packing":
            return words(key, most=EXCHANGE_SIZE if task == "market" else BAG_SIZE)
        case "exchange-ahead" | "declare-ahead" | "answered":
            return words(key, names=names(waiting, reader), count=len(waiting))
        case "asked":
            me = view.merchants[seat]
            return words(key, asked=price(me.asked or 0, me.asked_stall, words))
        case "alone":
            left_alone = (bag for bag in view.unsettled if view.merchants[bag].alone == seat)
            return words(key, owners=names(left_alone, reader))
        case "debt" if view.debt:
            return words(key, owed=view.debt.owed or 0)
    return words(key)


def _stage(view: View) -> str:
    return "opening" if view.phase == "market" and view.turn == view.sheriff else view.phase


def _task(view: View, seat: Seat) -> str | None:
    me, trading = view.merchants[seat], seat in view.traders
    match view.phase:
        case "inspection" if seat in view.awaited:
            return _duty(view, seat)
        case "inspection" if me.rejected:
            return "rejected"
        case "inspection" if trading and not me.settled and me.answered:
            return "answered"
        case "inspection" if trading and not me.settled:
            return "asked" if me.price else "owed" if view.favour_due(seat) else "bargain"
        case "inspection" if trading:
            return "settled"
        case _ if seat in view.awaited:
            return _stage(view)
        case "market" if trading and me.discarded is None:
            return "exchange-ahead"
        case "packing" | "declaring" if trading and not me.declared:
            return "declare-ahead"
    return None


def _duty(view: View, officer: Seat) -> str:
    if len(view.officers) == 1:
        return "inspection"
    if any(view.merchants[bag].alone == officer for bag in view.unsettled):
        return "alone"
    shared = (bag for bag in view.unsettled if officer in view.judges(bag))
    return "agree" if all(view.vote(officer, bag) for bag in shared) else "voting"
