"""The sections of a Sheriff player's page that show their secrets and their moves."""

from collections.abc import Iterable

from msgspec import Struct

from core.engine import Move, Pick, Scalar, Seat, Value
from core.games.sheriff.model.goods import VALUE, Cards, Good
from core.games.sheriff.model.reports import OfferView
from core.games.sheriff.model.state import Proof
from core.games.sheriff.model.view import MerchantView, Own, View
from core.games.sheriff.views.stakes import InspectionStakes, bag_stakes, inspection_stakes
from core.games.sheriff.views.suggestions import each
from core.rooms.model.forms import Form, Forms
from core.rooms.views.presenter import Presenter
from webapp.regions import NOTHING, Fragment, Regions, Seats, Section, section

MOVES = "games/sheriff/moves.html:"
DEALS = "games/sheriff/deals.html:"
_HINTED = frozenset({"exchange", "pack", "declare", "offer_pass", "inspect"})


class Terms(Struct, frozen=True):
    """The values of the form that would make a standing offer again."""

    coins: int
    stall: Cards
    bag: Cards
    inspect: tuple[Seat, ...]
    favour: int


def move_sections(presenter: Presenter) -> tuple[Section, ...]:
    """The wording of a form stays the same while it is offered, so the presenter need not be compared."""
    screen = presenter.screen
    view: View = screen.view
    seats, moves, seat, own = screen.seats, screen.moves, view.seat, view.own
    if seat is None or own is None:
        return ()
    if view.scores:
        return (_epilogue(seats, seat, [proof for proof in own.proofs if proof.round == view.round]),)
    # A proof made by the round's last bag must outlast the round.
    hand = _hand(seats, seat, own, moves, view.round - (view.phase == "market"))
    payer = view.debt.payer if view.debt and view.debt.payer != seat else None
    sheets = _sheets(seats, payer, view.unsettled if payer is not None else ())
    if view.phase != "inspection" or not moves:
        return hand, sheets, _turn(seats, own, moves, screen.you.planned, presenter=presenter)
    if seat in view.officers:
        return hand, sheets, _judging(seats, view, moves)
    me = view.merchants[seat]
    rivals = tuple(bag for bag in view.traders if bag != seat)
    offers = {offer.bag: offer for offer in view.offers if offer.author == seat}
    favour = view.favour_round(seat)
    terms = view.rules.kinds, favour, view.sheriff
    return hand, sheets, _bargaining(seats, seat, own, moves, me, rivals, offers, *terms, presenter=presenter)


@section
def _epilogue(seats: Seats, seat: Seat, proofs: list[Proof]) -> Regions:
    """The game's last bag ends the game, so its proof is shown with the result."""
    return {"moves": (MOVES + "epilogue", seats, seat, proofs) if proofs else NOTHING}


@section
def _sheets(seats: Seats, payer: Seat | None, kept: tuple[Seat, ...]) -> Regions:
    """Removes the sheets for haggling over each bag. The sections after this one fill those that are in use.

    Another player's debt only interrupts the haggling, so the page keeps its sheets for the bags in `kept`.
    """
    regions: Regions = {f"sheets-{bag}": NOTHING for bag in range(len(seats)) if bag not in kept}
    return regions | {"held": NOTHING if payer is None else (DEALS + "held", seats[payer])}


@section
def _hand(seats: Seats, seat: Seat, own: Own, moves: Forms, proofs_since: int) -> Regions:
    offered = _by_verb(moves)
    proofs = [proof for proof in own.proofs if proof.round >= proofs_since]
    hinted = _HINTED & offered.keys()
    hand = () if "exchange" in offered or "pack" in offered else own.hand
    return {
        "moves": (MOVES + "desk", len(seats)),
        "proofs": (MOVES + "proofs", seats, seat, proofs) if proofs else NOTHING,
        "hint": ("room/parts.html:hint", f"page-sheriff-hint-{min(hinted)}") if hinted else NOTHING,
        "secrets": (MOVES + "secrets", own.bag, hand, own.contraband),
    }


@section
def _turn(seats: Seats, own: Own, moves: Forms, planned: Move | None, *, presenter: Presenter) -> Regions:
    return {"turn": _next_move(seats, own, _by_verb(moves), planned, presenter) if moves else NOTHING}


def _by_verb(moves: Forms) -> dict[str, list[Form]]:
    offered: dict[str, list[Form]] = {}
    for form in moves:
        offered.setdefault(str(form.about["verb"]) if form.ahead else form.verb, []).append(form)
    return offered


def _next_move(
    seats: Seats, own: Own, offered: dict[str, list[Form]], planned: Move | None, presenter: Presenter
) -> Fragment:
    verb, (form, *_) = next(iter(offered.items()))
    ticked = planned.values.get("cards", ()) if planned else ()
    match verb:
        case "open_market":
            return (MOVES + "first", seats, form)
        case "exchange" | "pack":
            return (MOVES + "choose_cards", verb, form.key, form.fields[0], form.suggestions, ticked)
        case "declare":
            return (
                MOVES + "declare",
                form.key,
                len(own.bag),
                _claims(own.bag, map(str, _options(form, "good"))),
            )
        case "pay" | "take":
            # The suggestions are not used, since their order changes with each card that is paid.
            goods = sorted(map(str, _options(form, "card")), key=lambda good: (VALUE[good], good))
            goods = goods if verb == "pay" else goods[::-1]
            cards = [(presenter.stakes(form, one), one) for one in each("card", goods)]
            return (MOVES + "one_card", form, cards)
    return (MOVES + "buttons", _buttons(presenter, offered, *offered))


def _claims(bag: Cards, goods: Iterable[Good]) -> list[tuple[Good, bool, int]]:
    """Returns each possible declaration, whether it is true, and what it brings if the bag is opened."""
    return [(good, set(bag) == {good}, bag_stakes(bag, good).opened) for good in goods]


def _buttons(presenter: Presenter, offered: dict[str, list[Form]], *verbs: str) -> list[tuple[str, ...]]:
    forms = (form for verb in verbs for form in offered.get(verb, ()))
    return [(form.key, form.verb, presenter.title(form), presenter.stakes(form, {})) for form in forms]


def _usual_sums(form: Form) -> tuple[Value, ...]:
    return tuple([values["coins"] for values in form.suggestions if "coins" in values])


def _options(form: Form, field: str) -> tuple[Scalar, ...]:
    return next(pick.options for pick in form.fields if isinstance(pick, Pick) and pick.name == field)


@section
def _bargaining(
    seats: Seats,
    seat: Seat,
    own: Own,
    moves: Forms,
    me: MerchantView,
    rivals: tuple[Seat, ...],
    offers: dict[Seat, OfferView],
    kinds: Cards,
    favour_round: int | None,
    sheriff: Seat,
    *,
    presenter: Presenter,
) -> Regions:
    """A deal's fields have their own regions, because they outlast its key and its sheets share them.

    `offers` are this merchant's live offers, by bag.
    """
    offered = _by_verb(moves)
    plea = next(iter(offered.get("offer_pass", ())), None)
    hires = {int(form.about["bag"]): form.key for form in offered.get("offer_inspect", ())}
    keys = {form.about["offer"]: form.key for form in offered.get("withdraw", ())}
    withdrawals = {bag: keys[offer.id] for bag, offer in offers.items()}
    regions: Regions = {
        "turn": (DEALS + "bargaining", plea and (plea.key, _usual_sums(plea)), bool(me.coins), bool(hires)),
        "answers": (MOVES + "buttons", _buttons(presenter, offered, "trade")),
        "hires": (DEALS + "hires", rivals),
        "bribe": (DEALS + "bribe", me.coins, me.stall.cards + own.contraband),
    }
    for bag in rivals:
        regions[f"hire-{bag}"] = (DEALS + "hire", bag, seats[bag], hires.get(bag), withdrawals.get(bag))
    for bag, key in hires.items():
        standing = withdrawals.get(bag), _terms(offers.get(bag))
        regions[f"sheets-{bag}"] = (DEALS + "hire_sheet", bag, seats[bag], key, *standing)
    if plea:
        meet, stand = (_answer(presenter, offered.get(verb)) for verb in ("meet", "stand"))
        regions["answers"] = (DEALS + "answers", me.price, meet, stand, withdrawals.get(seat))
        regions[f"sheets-{seat}"] = (DEALS + "plea_sheets", plea.key, _terms(offers.get(seat)))
        regions["coins-plea"] = (DEALS + "coins", me.coins)
        regions["promises"] = (DEALS + "promises", kinds, own.bag)
        regions["demand"] = (DEALS + "demand", seats, _options(plea, "inspect"))
        regions["favour"] = (DEALS + "favour", seats[sheriff], favour_round) if favour_round else NOTHING
    return regions


def _terms(offer: OfferView | None) -> Terms | None:
    if offer is None:
        return None
    rivals = () if offer.inspect is None else (offer.inspect,)
    return Terms(offer.coins, offer.stall, offer.promised, rivals, int(offer.favour))


def _answer(presenter: Presenter, forms: list[Form] | None) -> tuple[str, str] | None:
    """Returns the key and the stakes of a move that has at most one form."""
    return (forms[0].key, presenter.stakes(forms[0], {})) if forms else None


@section
def _judging(seats: Seats, view: View, moves: Forms) -> Regions:
    bags = [bag for bag in view.unsettled if view.seat in view.judges(bag)]
    forms = {(form.verb, *form.about.values()): form for form in moves}
    places = [(bag, view.merchants[bag].declared if bag in bags else None) for bag in view.traders]
    regions: Regions = {"turn": (DEALS + "gate", seats, places)}
    for bag in bags:
        merchant, owner = view.merchants[bag], seats[bag].name
        partner = {
            vote.offer or ("inspect" if vote.opens else "pass"): seats[vote.officer]
            for vote in view.votes
            if vote.bag == bag and vote.officer != view.seat
        }
        offers = sorted((offer for offer in view.offers if offer.bag == bag), key=lambda offer: offer.author)
        bids = [
            (
                offer,
                forms.get(("accept", offer.id)),
                forms["reject", offer.id],
                _risk(view, offer),
                partner.get(offer.id),
            )
            for offer in offers
        ]
        rulings = forms.get(("pass", bag)), forms.get(("inspect", bag))
        owed = view.favour_due(bag) is not None
        favour = view.favour_round(bag), view.records[bag]
        regions[f"bids-{bag}"] = (DEALS + "bids", seats, bids, merchant.stood, owed, *favour)
        ask, stall = forms.get(("ask", bag)), merchant.stall.cards
        asked = None if merchant.asked_stall else merchant.asked
        price = ask and (DEALS + "price", bag, owner, ask.key, _usual_sums(ask), asked, stall[:1])
        regions[f"price-{bag}"] = price or NOTHING
        if ask:
            regions[f"sheets-{bag}"] = (DEALS + "price_sheet", bag, seats[bag], ask.key)
        regions[f"coins-ask-{bag}"] = (DEALS + "price_terms", merchant.coins, stall)
        risk, seconded = inspection_stakes(view, bag), (partner.get("pass"), partner.get("inspect"))
        regions[f"ruling-{bag}"] = (DEALS + "ruling", owner, *rulings, risk, owed, *seconded)
        regions[f"clues-{bag}"] = (
            DEALS + "clues",
            view.records[bag].lies,
            view.records[bag].bags,
            merchant.discarded,
        )
    return regions


def _risk(view: View, offer: OfferView) -> InspectionStakes | None:
    """Returns the stakes of the inspection that accepting this offer causes, if it causes one."""
    opened = offer.bag if offer.opens else offer.inspect
    return None if opened is None else inspection_stakes(view, opened)
