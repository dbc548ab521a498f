"""The labels of choices and moves, and what a move stands to gain."""

from collections.abc import Iterator

from core.engine import Choice, Move, Reader, Scalar, Seat
from core.games.sheriff.model.goods import VALUE, Cards, found_in, in_order, value
from core.games.sheriff.model.reports import OfferView
from core.games.sheriff.model.view import View
from core.games.sheriff.rules import black_market
from core.games.sheriff.views.stakes import bag_stakes, inspection_stakes, offer_stakes
from core.games.sheriff.wording.phrases import counted, good_name, price, signed, terms, things


def choice(choice: Choice, view: View, reader: Reader) -> str:
    if not choice.fields:
        return move(Move(choice.verb, choice.about), view, reader)
    owner = reader.names[int(choice.about["bag"])] if choice.about else ""
    return reader.words(f"sheriff-choice-{choice.verb}", owner=owner)


def field(choice: Choice, field: str, reader: Reader) -> str:
    return reader.words(f"sheriff-field-{field}", verb=choice.verb)


def pick(choice: Choice, field: str, option: Scalar, view: View, reader: Reader) -> str:
    return good_name(option, reader.words) if isinstance(option, str) else reader.names[option]


def move(move: Move, view: View, reader: Reader) -> str:
    words, about = reader.words, move.about

    def say(**arguments: str | int) -> str:
        return words(f"sheriff-move-{move.verb}", **arguments)

    match move.verb:
        case "open_market":
            return say(name=reader.names[move.one("first")])
        case "pack" if move.values.get("good"):
            cards = _cards(move)
            said = counted(move.one("good"), len(cards), words)
            return words("sheriff-move-pack-and-declare", cards=things(words, cards, case="acc"), said=said)
        case "exchange" | "pack" | "pay" | "take":
            cards = _cards(move)
            return say(count=len(cards), cards=things(words, cards, case="acc"))
        case "declare":
            assert view.own
            return say(cards=counted(move.one("good"), len(view.own.bag), words))
        case "offer_pass" | "offer_inspect" | "accept" | "reject" | "withdraw":
            offer = _offer(move, view)
            return say(
                name=reader.names[offer.author],
                owner=reader.names[offer.bag],
                opens=int(offer.opens),
                terms=terms(offer, reader, "acc"),
            )
        case "ask":
            asked = price(move.values["coins"], in_order(move.values["stall"]), words, "acc")
            return say(owner=reader.names[about["bag"]], price=asked)
        case "meet":
            return say(price=price(about["coins"], about.get("stall", ()), words, "acc"))
        case "pass" | "inspect":
            return say(owner=reader.names[about["bag"]])
        case "trade":
            return say(
                cards=things(words, black_market.price(about["order"]), case="acc"),
                value=VALUE[about["order"]],
            )
    return say()


def stakes(move: Move, view: View, reader: Reader) -> str:
    return "; ".join(filter(None, (_points(move, view, reader), *_favours(move, view, reader))))


def _favours(move: Move, view: View, reader: Reader) -> Iterator[str]:
    """Yields what the move does to favours: the one that it promises, and those that it keeps or breaks."""
    if move.verb in ("offer_pass", "accept") and (offer := _offer(move, view)).favour:
        yield reader.words(f"sheriff-stakes-favour-{move.verb}", round=view.favour_round(offer.author) or 0)
    for bag, free in _settles(move, view).items():
        if view.favour_due(bag):
            yield reader.words(
                f"sheriff-stakes-favour-{'kept' if free else 'broken'}", name=reader.names[bag]
            )


def _settles(move: Move, view: View) -> dict[Seat, bool]:
    """Returns the bags that a move settles, each with whether it passes with no bribe."""
    if move.verb in ("pass", "inspect"):
        return {move.about["bag"]: move.verb == "pass"}
    if move.verb != "accept":
        return {}
    offer = _offer(move, view)
    demanded = {} if offer.inspect is None else {offer.inspect: False}
    return {offer.bag: not (offer.opens or offer.is_bribe), **demanded}


def _points(move: Move, view: View, reader: Reader) -> str:
    words = reader.words
    match move.verb:
        case "pack" if _cards(move):
            return _bag(_cards(move), next(iter(move.values.get("good", ())), None), 0, reader)
        case "declare" if view.own:
            return _bag(view.own.bag, move.one("good"), 0, reader)
        case "offer_pass" | "meet" | "stand" if view.own and view.seat is not None:
            offer, declared = _offer(move, view), view.merchants[view.seat].declared
            assert declared
            cost = offer.coins + value(offer.stall) + value(found_in(view.own.bag, offer.promised))
            return _bag(view.own.bag, declared.good, cost, reader)
        case "offer_inspect":
            return words("sheriff-stakes-hire", cost=signed(-offer_stakes(_offer(move, view)).sure))
        case "accept":
            offer = _offer(move, view)
            return _for_judges(_deal(offer, view, reader), offer.bag, view, reader)
        case "inspect":
            bag = move.about["bag"]
            return _for_judges(_inspection(bag, view, reader), bag, view, reader)
        case "pass":
            return words("sheriff-stakes-pass")
        case "reject":
            return words("sheriff-stakes-reject")
        case "ask":
            worth = move.values["coins"] + value(move.values["stall"])
            return _for_judges(
                words("sheriff-stakes-ask", gain=signed(worth)), move.about["bag"], view, reader
            )
        case "pay" if view.debt and view.debt.owed:
            left = view.debt.owed - value(_cards(move))
            return words("sheriff-stakes-owing" if left > 0 else "sheriff-stakes-paid", left=abs(left))
        case "trade":
            return signed(black_market.profit(move.about["order"]))
        case "take":
            return signed(value(_cards(move)))
    return ""


def _cards(move: Move) -> Cards:
    return in_order(move.values.get("cards") or move.values.get("card", ()))


def _offer(move: Move, view: View) -> OfferView:
    """The offer that a move is about, or that it would make."""
    if "offer" in move.about:
        return view.offer(move.about["offer"])
    assert view.seat is not None
    values = move.values
    return OfferView(
        id=0,
        author=view.seat,
        bag=move.about.get("bag", view.seat),
        opens="bag" in move.about,
        coins=move.about.get("coins") or values.get("coins", 0),
        stall=in_order(move.about.get("stall") or values.get("stall", ())),
        promised=in_order(values.get("bag", ())),
        inspect=next(iter(values.get("inspect", ())), None),
        favour=bool(values.get("favour")),
    )


def _bag(cards: Cards, declared: str | None, bribe: int, reader: Reader) -> str:
    bag = bag_stakes(cards, declared)
    return reader.words("sheriff-stakes-bag", passed=signed(bag.passed - bribe), opened=signed(bag.opened))


def _for_judges(gain: str, bag: Seat, view: View, reader: Reader) -> str:
    return reader.words("sheriff-stakes-shared", stakes=gain) if len(view.judges(bag)) > 1 else gain


def _inspection(bag: Seat, view: View, reader: Reader) -> str:
    risk = inspection_stakes(view, bag)
    return reader.words("sheriff-stakes-inspect", honest=-risk.honest, least=risk.least, most=risk.most)


def _deal(offer: OfferView, view: View, reader: Reader) -> str:
    worth = offer_stakes(offer)
    gain = reader.words("sheriff-stakes-deal", sure=signed(worth.sure), promised=worth.promised)
    opened = offer.bag if offer.opens else offer.inspect
    if opened is None:
        return gain
    return reader.words("sheriff-stakes-then", gain=gain, risk=_inspection(opened, view, reader))
