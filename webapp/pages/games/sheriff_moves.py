"""A Sheriff player's own part of the page: their secrets and their moves."""

from functools import lru_cache

from core.engine import Pick, Scalar
from core.games.sheriff.goods import Cards, Good
from core.games.sheriff.stakes import InspectionStakes, bag_stakes, inspection_stakes
from core.games.sheriff.view import OfferView, Own, View
from core.rooms.forms import Form
from core.rooms.narrator import Narrator
from core.rooms.screen import Screen
from webapp.pages.board import Regions, game_forms
from webapp.pages.templates import Fragment

MOVES = "games/sheriff/moves.html:"
DEALS = "games/sheriff/deals.html:"
LARGEST_COIN = 36
"""The largest sum that has a button of its own."""
_HINTED = frozenset({"exchange", "pack", "declare", "offer_pass", "inspect"})


def move_regions(screen: Screen, narrator: Narrator) -> Regions:
    view: View = screen.view
    own = view.own
    assert own is not None
    offered: dict[str, list[Form]] = {}
    for form in game_forms(screen):
        offered.setdefault(str(form.about["verb"]) if form.ahead else form.verb, []).append(form)
    # A proof made by the round's last bag must outlast the round.
    since = view.round - (view.phase == "market")
    proofs = [proof for proof in own.proofs if proof.round >= since]
    regions: Regions = {
        "moves": (MOVES + "desk",),
        "proofs": (MOVES + "proofs", screen.seats if proofs else (), view.seat, proofs),
    }
    if hinted := _HINTED & offered.keys():
        regions["hint"] = ("room/parts.html:hint", f"page-sheriff-hint-{min(hinted)}")

    hand = () if "exchange" in offered or "pack" in offered else own.hand
    regions["secrets"] = (MOVES + "secrets", own.bag, hand, own.contraband)
    if view.phase != "inspection" or not offered:
        regions["turn"] = _turn(screen, narrator, own, offered)
    elif view.seat in view.officers:
        regions |= _judging(screen, offered)
    else:
        regions |= _bargaining(screen, narrator, own, offered)
    return regions


def _turn(screen: Screen, narrator: Narrator, own: Own, offered: dict[str, list[Form]]) -> Fragment:
    if not offered:
        return ("room/parts.html:nothing",)
    verb, (form, *_) = next(iter(offered.items()))
    ticked = screen.you.planned.values.get("cards", ()) if screen.you.planned else ()
    match verb:
        case "open_market":
            return (MOVES + "first", screen.seats, form)
        case "exchange" | "pack":
            return (MOVES + "choose_cards", verb, form.key, *form.fields, form.suggestions, ticked)
        case "declare":
            return (MOVES + "declare", form.key, len(own.bag), _claims(own.bag, _options(form, "good")))
        case "pay" | "take":
            cards = [(narrator.stakes(form, one), one) for one in form.suggestions]
            return (MOVES + "one_card", form, cards)
    return (MOVES + "buttons", _buttons(narrator, offered, *offered))


@lru_cache(1024)
def _claims(bag: Cards, goods: Cards) -> list[tuple[Good, bool, int]]:
    """Each declaration: whether it is true, and what it brings if the bag is opened."""
    return [(good, set(bag) == {good}, bag_stakes(bag, good).opened) for good in goods]


def _buttons(narrator: Narrator, offered: dict[str, list[Form]], *verbs: str) -> list[tuple[Form, str, str]]:
    forms = (form for verb in verbs for form in offered.get(verb, ()))
    return [(form, narrator.title(form), narrator.stakes(form, {})) for form in forms]


def _options(form: Form, field: str) -> tuple[Scalar, ...]:
    return next(pick.options for pick in form.fields if isinstance(pick, Pick) and pick.name == field)


def _bargaining(screen: Screen, narrator: Narrator, own: Own, offered: dict[str, list[Form]]) -> Regions:
    """The parts of a deal have regions of their own, since they outlast its key and all sheets share them."""
    view: View = screen.view
    assert view.seat is not None
    seats, me = screen.seats, view.merchants[view.seat]
    plea = next(iter(offered.get("offer_pass", ())), None)
    hires = {int(form.about["bag"]): form.key for form in offered.get("offer_inspect", ())}
    regions: Regions = {
        "turn": (DEALS + "bargaining", plea and (plea.key, plea.suggestions), bool(me.coins), bool(hires)),
        "answers": (MOVES + "buttons", _buttons(narrator, offered, "meet", "trade", "stand", "withdraw")),
        "hires": (DEALS + "hires", list(hires)),
        "bribe": (DEALS + "bribe", me.coins, me.stall.cards + own.contraband),
    }
    for bag, key in hires.items():
        regions[f"hire-{bag}"] = (DEALS + "hire", bag, seats[bag], key)
    if plea:
        regions["coins-plea"] = (DEALS + "coins", min(me.coins, LARGEST_COIN))
        regions["promises"] = (DEALS + "promises", view.rules.kinds, own.bag)
        regions["demand"] = (DEALS + "demand", seats, _options(plea, "inspect"))
    return regions


def _judging(screen: Screen, offered: dict[str, list[Form]]) -> Regions:
    view: View = screen.view
    seats = screen.seats
    bags = [bag for bag in view.unsettled if view.seat in view.judges(bag)]
    forms = {(verb, *form.about.values()): form for verb, same in offered.items() for form in same}
    regions: Regions = {
        "turn": (DEALS + "gate", seats, [(bag, view.merchants[bag].declared) for bag in bags])
    }
    for bag in bags:
        merchant = view.merchants[bag]
        offers = (offer for offer in view.offers if offer.bag == bag)
        bids = [(offer, forms.get(("accept", offer.id)), _risk(view, offer)) for offer in offers]
        rulings = forms.get(("pass", bag)), forms.get(("inspect", bag))
        regions[f"bids-{bag}"] = (DEALS + "bids", seats, bids, merchant.stood)
        regions[f"price-{bag}"] = (DEALS + "price", bag, forms.get(("ask", bag)), merchant.asked)
        regions[f"coins-ask-{bag}"] = (DEALS + "coins", min(merchant.coins, LARGEST_COIN))
        regions[f"ruling-{bag}"] = (DEALS + "ruling", *rulings, inspection_stakes(view, bag))
        regions[f"clues-{bag}"] = (
            DEALS + "clues",
            merchant.record.lies,
            merchant.record.bags,
            merchant.discarded,
        )
    return regions


def _risk(view: View, offer: OfferView) -> InspectionStakes | None:
    """Of the inspection that taking this offer brings about."""
    opened = offer.bag if offer.opens else offer.inspect
    return None if opened is None else inspection_stakes(view, opened)
