"""Another game that a viewer cannot tell from this one. Whatever is made for them must come out the same."""

from msgspec.structs import replace

from core.games.sheriff.model.archive import pack, unpack
from core.games.sheriff.model.goods import CONTRABAND, contraband, in_order, legal, without
from core.games.sheriff.model.state import Proof


def reshuffled(state, viewer, rng, *, only_contraband=False):
    """Deals anew all that `viewer` (a seat, or None for a spectator) should not know.

    With `only_contraband`, legal goods and bags' sizes stay, so that even a pass looks the same.
    """
    movable = CONTRABAND.__contains__ if only_contraband else lambda card: True
    state = _redeal(state, viewer, rng, movable)
    if not only_contraband:
        state = _repack(state, viewer, rng)
    state = _rechoose(state, viewer, rng)
    if viewer is None:
        offers = tuple(_live_offer(state, offer, rng) for offer in state.offers)
        bidding = tuple(
            replace(bid, offer=bid.offer and _disguised(bid.offer, _disguise(state, rng)))
            for bid in state.bidding
        )
        state = replace(state, offers=offers, bidding=bidding)
    return state if state.phase == "over" and viewer is not None else _rewrite_history(state, viewer, rng)


def _disguised(offer, disguise):
    return replace(offer, stall=disguise(offer.stall), promised=disguise(offer.promised))


def _redeal(state, viewer, rng, movable):
    """Swaps cards among the places that the viewer cannot see into. Face-down places keep contraband."""
    rivals = [seat for seat in range(len(state.merchants)) if seat != viewer]
    places = {"deck": state.deck, "burnt": state.burnt}
    for seat in rivals:
        places["hand", seat] = state.merchants[seat].hand
        places["bag", seat] = state.merchants[seat].bag.cards
    loose = {place: tuple(filter(movable, held)) for place, held in places.items()}

    face_down = {"buried": state.buried}
    if viewer not in state.officers:
        face_down["booty"] = state.booty.cards
    # The final scores give away each stall's sum and titles.
    for seat in rivals if state.phase != "over" else ():
        face_down["stall", seat] = state.merchants[seat].stall
    for place, held in face_down.items():
        named = [o.stall for o in state.offers if ("stall", o.author) == place and viewer is not None]
        loose[place] = tuple(card for card in contraband(held) if not any(card in shown for shown in named))
    places |= face_down

    pool = [card for held in loose.values() for card in held]
    rng.shuffle(pool)
    dealt = {}
    for place in [*face_down, *(place for place in places if place not in face_down)]:
        fitting = contraband(pool) if place in face_down else tuple(pool)
        drawn = list(fitting[: len(loose[place])])
        pool = list(without(pool, drawn))
        dealt[place] = tuple(drawn.pop() if card in loose[place] else card for card in places[place])
        rng.shuffle(pool)

    merchants = list(state.merchants)
    for seat in rivals:
        merchant = merchants[seat]
        merchants[seat] = replace(
            merchant,
            hand=in_order(dealt["hand", seat]),
            bag=replace(merchant.bag, cards=in_order(dealt["bag", seat])),
            stall=in_order(dealt.get(("stall", seat), merchant.stall)),
        )
    return replace(
        state,
        merchants=tuple(merchants),
        deck=dealt["deck"],
        burnt=dealt["burnt"],
        buried=in_order(dealt["buried"]),
        booty=replace(state.booty, cards=in_order(dealt.get("booty", state.booty.cards))),
    )


def _repack(state, viewer, rng):
    """Until a bag is declared its size is a secret, and so is that of the hand it came from."""
    merchants = list(state.merchants)
    for seat, merchant in enumerate(merchants):
        if seat != viewer and merchant.bag.size and not merchant.bag.declared:
            held = merchant.hand + merchant.bag.cards
            packed = in_order(rng.sample(held, rng.randint(1, min(5, len(held)))))
            bag = replace(merchant.bag, cards=packed, size=len(packed))
            merchants[seat] = replace(merchant, hand=in_order(without(held, packed)), bag=bag)
    return replace(state, merchants=tuple(merchants))


def _rechoose(state, viewer, rng):
    """With `together`, an exchange or a declaration is a secret until the last one is in."""
    merchants = list(state.merchants)
    for seat, merchant in enumerate(merchants):
        if seat != viewer and merchant.exchange is not None:
            spare = rng.sample(merchant.hand, rng.randint(0, min(5, len(merchant.hand))))
            merchants[seat] = replace(merchant, exchange=in_order(spare))
        if seat != viewer and merchant.bag.claim:
            claim = rng.choice(legal(state.rules.kinds))
            merchants[seat] = replace(merchant, bag=replace(merchant.bag, claim=claim))
    return replace(state, merchants=tuple(merchants))


def _live_offer(state, offer, rng):
    hidden = contraband(offer.stall)
    others = rng.sample(contraband(state.merchants[offer.author].stall), len(hidden))
    stall = in_order((*without(offer.stall, hidden), *others))
    return replace(offer, stall=stall, promised=_disguise(state, rng)(offer.promised))


def _disguise(state, rng):
    """Renames the kinds of contraband, keeping like cards alike."""
    kinds = contraband(state.rules.kinds)
    names = dict(zip(kinds, rng.sample(kinds, len(kinds)), strict=True))
    return lambda cards: in_order(names.get(card, card) for card in cards)


def _rewrite_history(state, viewer, rng):
    *archived, ledger = (
        tuple(_case(state, case, viewer, rng) for case in cases)
        for cases in (*map(unpack, state.archive), state.ledger)
    )
    broken = [case for cases in (*archived, ledger) for case in cases if case.promise_broken]
    merchants = tuple(
        replace(
            merchant,
            proofs=tuple(
                Proof(case.round, case.merchant, case.deal.promised, case.cards)
                for case in broken
                if seat in (case.merchant, *case.judges)
            ),
        )
        for seat, merchant in enumerate(state.merchants)
    )
    wealth = tuple(tuple(total + rng.randrange(9) for total in totals) for totals in state.wealth)
    return replace(
        state, archive=tuple(map(pack, archived)), ledger=ledger, merchants=merchants, wealth=wealth
    )


def _case(state, case, viewer, rng):
    judge, disguise = viewer in case.judges, _disguise(state, rng)
    if viewer is None:
        return replace(
            case,
            cards=case.cards if case.opened else disguise(case.cards),
            deal=case.deal and _disguised(case.deal, disguise),
            debts=tuple(_debt(debt, disguise, rng) for debt in case.debts),
        )
    if case.opened or viewer == case.merchant or (judge and case.promise_broken):
        return case
    if case.promise_broken:
        return _other_shortfall(state, case, rng)
    return replace(case, cards=in_order(case.handed + disguise(without(case.cards, case.handed))))


def _other_shortfall(state, case, rng):
    """A rival knows what was promised and how many cards were handed over, but not which."""
    promised, hidden = contraband(case.deal.promised), contraband(case.cards)
    handed = rng.sample(promised, len(contraband(case.handed)))
    spare = [kind for kind in contraband(state.rules.kinds) if kind not in without(promised, handed)]
    if not spare:
        return case
    rest = rng.choices(spare, k=len(hidden) - len(handed))
    return replace(case, cards=in_order((*without(case.cards, hidden), *handed, *rest)))


def _debt(debt, disguise, rng):
    if not contraband(debt.cards):
        return debt
    owed, forgiven = (rng.randint(1, 9), 0) if debt.owed else (0, rng.randrange(9))
    return replace(debt, cards=disguise(debt.cards), owed=owed, forgiven=forgiven)
