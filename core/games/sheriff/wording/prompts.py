"""Words what a viewer should do now, or what the game is waiting for."""

from core.engine import Reader, Seat
from core.games.sheriff.model.goods import BAG_SIZE, EXCHANGE_SIZE
from core.games.sheriff.model.view import View
from core.games.sheriff.wording.phrases import counted, names, price, things


def prompt(view: View, reader: Reader) -> str:
    words, seat, waiting = reader.words, view.seat, view.awaited
    if seat is None or (task := _task(view, seat)) is None:
        return _waiting(view, reader)
    key = f"sheriff-do-{task}"
    match task:
        case "market" | "choosing" | "packing":
            return words(key, most=BAG_SIZE if task == "packing" else EXCHANGE_SIZE)
        case "chosen" if view.own:
            spare = view.own.exchange or ()
            cards = things(words, spare, case="acc")
            return words(key, names=names(waiting, reader), count=len(spare), cards=cards)
        case "claimed" if view.own and view.own.claim:
            said = counted(view.own.claim, len(view.own.bag), words)
            return words(key, names=names(waiting, reader), cards=said)
        case "exchange-ahead" | "declare-ahead" | "answered":
            return words(key, names=names(waiting, reader), count=len(waiting))
        case "asked":
            me = view.merchants[seat]
            return words(key, asked=price(me.asked or 0, me.asked_stall, words))
        case "alone":
            left_alone = (bag for bag in view.unsettled if view.merchants[bag].alone == seat)
            return words(key, owners=names(left_alone, reader))
        case "agree":
            return words(key, owners=names(filter(view.deadlocked, view.unsettled), reader))
        case "out":
            return words(key, waiting=_waiting(view, reader))
        case "debt" if view.debt:
            return words(key, owed=view.debt.owed or 0)
    return words(key)


def _waiting(view: View, reader: Reader) -> str:
    seats = view.winners or view.awaited
    return reader.words(f"sheriff-wait-{_stage(view)}", names=names(seats, reader), count=len(seats))


def _stage(view: View) -> str:
    if view.phase != "market":
        return view.phase
    return "choosing" if view.rules.together else "opening" if view.turn == view.sheriff else "market"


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
        case "market" if me.chosen:
            return "chosen"
        case "packing" if me.sealed and view.rules.together:
            return "declaring" if seat in view.awaited else "claimed"
        case _ if seat in view.awaited:
            return _stage(view)
        case "market" if trading and me.discarded is None:
            return "exchange-ahead"
        case "packing" | "declaring" if trading and not me.declared:
            return "declare-ahead"
        case _ if not trading and seat not in view.officers and not view.scores:
            return "out"
    return None


def _duty(view: View, officer: Seat) -> str:
    if len(view.officers) == 1:
        return "inspection"
    if any(view.merchants[bag].alone == officer for bag in view.unsettled):
        return "alone"
    shared = (bag for bag in view.unsettled if officer in view.judges(bag))
    return "agree" if any(map(view.deadlocked, shared)) else "voting"
