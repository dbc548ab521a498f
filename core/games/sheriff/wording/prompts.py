from core.engine import Reader, Seat
from core.games.sheriff.goods import BAG_SIZE, EXCHANGE_SIZE
from core.games.sheriff.view import View
from core.games.sheriff.wording.phrases import names, things


def prompt(view: View, reader: Reader) -> str:
    waiting = view.winners or view.awaited
    arguments: dict[str, str | int] = {"names": names(waiting, reader), "count": len(waiting)}
    if view.debt:
        arguments["owed"] = view.debt.owed or 0
    if view.seat is not None and (asked := view.merchants[view.seat].asked):
        arguments["asked"] = things(reader.words, coins=asked)
    if view.seat in view.officers:
        left_alone = (bag for bag in view.unsettled if view.merchants[bag].alone == view.seat)
        arguments["owners"] = names(left_alone, reader)
    arguments["most"] = EXCHANGE_SIZE if view.phase == "market" else BAG_SIZE
    task = None if view.seat is None else _task(view, view.seat)
    return reader.words(f"sheriff-do-{task}" if task else f"sheriff-wait-{_stage(view)}", **arguments)


def _stage(view: View) -> str:
    return "opening" if view.phase == "market" and view.turn == view.sheriff else view.phase


def _task(view: View, seat: Seat) -> str | None:
    me, trading = view.merchants[seat], seat in view.traders
    match view.phase:
        case "inspection" if seat in view.awaited:
            return _duty(view, seat)
        case "inspection" if trading and not me.settled:
            return "answered" if me.answered else "asked" if me.asked else "bargain"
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
