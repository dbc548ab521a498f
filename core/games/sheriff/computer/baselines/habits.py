"""The family of simple habits in which the arena searches for the best reply to a table.

Each parameter's first value leaves that decision to the balanced strategy, or has no effect. The search
therefore starts near a hard computer. A short search can end below it, since games are noisy.
"""

from dataclasses import dataclass, field, fields
from typing import Any

from core.engine import Chance, Habits, Mind, Move, Scalar, Seat
from core.games.sheriff.computer.advice import decide
from core.games.sheriff.computer.balanced import BALANCED, rulings
from core.games.sheriff.computer.balanced.packing import BalancedAppraiser
from core.games.sheriff.computer.balanced.race import Race
from core.games.sheriff.computer.offers import (
    STAND,
    last_plea,
    let_through,
    offer,
    open_bag,
    price_met,
    reject,
)
from core.games.sheriff.computer.player import Player
from core.games.sheriff.computer.worth import Worth, bags_left, leader
from core.games.sheriff.model.goods import (
    BAG_SIZE,
    CONTRABAND,
    EXCHANGE_SIZE,
    VALUE,
    Cards,
    Good,
    contraband,
    legal,
    search,
    value,
)
from core.games.sheriff.model.view import View


def _one_of(*values: Scalar) -> Any:
    return field(default=values[0], metadata={"values": values})


def _lying() -> Any:
    return _one_of("balanced", "never", "always")


def _points() -> Any:
    return _one_of(0, -2, -1, 1, 2)


@dataclass(frozen=True)
class Habit:
    keeps: str = _one_of("balanced", "one_kind", "one_kind_and_contraband", "contraband", "everything")
    """What it keeps in the market."""

    lies_early: str = _lying()
    lies_late: str = _lying()
    late_bags: int = _one_of(3, 1, 2, 4)
    """About how many of its last bags count as late."""
    lies_when_behind: str = _one_of("as_usual", "never", "always")
    lies_when_ahead: str = _one_of("as_usual", "never", "always")
    fears: int = _one_of(100, 20, 50)
    """It does not lie to an officer who has opened more than this percentage of bags."""
    hides: str = _one_of("anything", "contraband", "legal_goods")
    least_hidden: int = _one_of(1, 2, 3)
    lie_size: int = _one_of(5, 4, 3, 2)

    liar_offers: int = _one_of(0, 1, 2, 4, 6, 10)
    honest_offers: int = _one_of(0, 1, 3)
    promises: bool = _one_of(False, True)
    """Whether it promises a card that is not in its bag."""
    favours: bool = _one_of(False, True)
    pays: int = _one_of(0, 30, 50, 80)
    """It meets a price of up to this percentage of what a search would cost it."""
    denounces: int = _one_of(0, 1, 3)
    """The coins that it offers to have the leader's bag opened."""

    first_price: int = _one_of(0, 1, 2, 3, 5, 8)
    """The coins that it first asks beyond the offer, or 0 if it names no price."""
    raises: int = _one_of(0, 1, 2, 4)
    """The coins that it adds each time that its price is met."""
    rejects: bool = _one_of(False, True)
    """Whether it rejects a first offer, to see if a better one comes."""

    judges: str = _one_of("balanced", "by_tally")
    """By tally, it opens a bag if the following add up to more than 0, and otherwise takes any offer."""
    early: int = _one_of(0, -6, -2, -1, 1, 2, 6)
    late: int = _one_of(0, -6, -2, -1, 1, 2, 6)
    each_card_past_four: int = _points()
    each_card_drawn_past_three: int = _points()
    threw_contraband: int = _points()
    rare_kind: int = _points()
    any_offer: int = _one_of(0, -4, -2, -1, 1, 2, 4)
    each_three_coins: int = _points()
    met_a_price: int = _one_of(0, -4, -2, 2, 4)
    mostly_lied: int = _points()
    merchant_leads: int = _points()
    i_lead: int = _points()

    def __call__(self, view: View, mind: Mind, chance: Chance) -> Move | None:
        me = Player(view, mind, chance)
        move = decide(me, self)
        match move and move.verb:
            case "exchange" if self.keeps != "balanced":
                return Move("exchange", {}, {"cards": self._discards(me)})
            case "pack" if (lying := self._lying(me)) != "balanced":
                return Move("pack", {}, {"cards": self._bag(me, lie=lying == "always")})
            case "declare" if self._lying(me) != "balanced":
                return Move("declare", {}, {"good": (max(legal(view.rules.kinds), key=me.own.bag.count),)})
        return move

    def appraiser(self, me: Player) -> BalancedAppraiser:
        return BALANCED.appraiser(me)

    def keeps_favour(self, me: Player) -> bool:
        return False

    def _discards(self, me: Player) -> Cards:
        kind = {_best_kind(me)}
        kept = {"one_kind": kind, "one_kind_and_contraband": kind | CONTRABAND, "contraband": CONTRABAND}
        spare = [card for card in me.own.hand if card not in kept.get(self.keeps, me.own.hand)]
        return tuple(sorted(spare, key=VALUE.__getitem__))[:EXCHANGE_SIZE]

    def _is_late(self, me: Player) -> bool:
        return bags_left(me.view) < self.late_bags

    def _lying(self, me: Player) -> str:
        view = me.view
        opened = [bag.opened for bag in view.history if bag.judges[0] in view.officers]
        if 100 * sum(opened) > self.fears * len(opened):
            return "never"
        share = Race(view).chances[me.seat] * len(view.merchants)
        by_score = (
            self.lies_when_behind if share < 0.6 else self.lies_when_ahead if share > 1.5 else "as_usual"
        )
        by_round = self.lies_late if self._is_late(me) else self.lies_early
        return by_round if by_score == "as_usual" else by_score

    def _bag(self, me: Player, *, lie: bool) -> Cards:
        hand, kind = me.own.hand, _best_kind(me)
        honest = (kind,) * min(hand.count(kind), BAG_SIZE)
        others = tuple(sorted((card for card in hand if card != kind), key=Worth(me).of, reverse=True))
        hidden = {"contraband": contraband(others), "legal_goods": legal(others)}.get(self.hides, others)
        hidden = hidden[: max(self.least_hidden, self.lie_size - len(honest))]
        if lie and len(honest) < BAG_SIZE and len(hidden) >= self.least_hidden:
            return hidden + honest[: max(0, self.lie_size - len(hidden))]
        return honest or others[-1:]

    def bargain(self, me: Player) -> Move:
        view, merchant = me.view, me.merchant
        assert merchant.declared
        findings = search(me.own.bag, merchant.declared.good)
        if merchant.price and merchant.can_pay_price and not merchant.rejected and findings.seized:
            price = merchant.price["coins"] + value(merchant.asked_stall)
            if 100 * price <= self.pays * (value(findings.seized) + findings.fine):
                return Move("meet", merchant.price)
        rival = leader(view, [bag for bag in view.unsettled if bag != me.seat])
        has_bid = any(bid.seat == me.seat for bid in view.bidding)
        if rival is not None and 0 < self.denounces <= merchant.coins and not has_bid:
            return Move("offer_inspect", {"bag": rival}, {"coins": self.denounces})
        coins = min(self.liar_offers if findings.seized else self.honest_offers, merchant.coins)
        absent = [card for card in ("crossbows", "silk", "mead") if card not in me.own.bag]
        promised = tuple(absent[:1]) if self.promises else ()
        favour = self.favours and view.favour_round(me.seat) is not None
        return offer(coins, promised, favour=favour) if coins or promised or favour else STAND

    def rule(self, me: Player, bag: Seat, *, may_haggle: bool) -> Move:
        view = me.view
        alone = view.merchants[bag].alone is not None
        if not alone and (move := self._haggle(view, bag)):
            return move
        if alone or self.judges == "balanced":
            # Unlike a computer, a habit may open a bag whose price has been met.
            return rulings.rule(me, BALANCED.weights, bag, may_haggle=False)
        if self._tally(me, bag) > 0:
            return open_bag(bag, next((each for each in view.offers if each.bag == bag and each.opens), None))
        return let_through(bag, view.plea(bag))

    def _haggle(self, view: View, bag: Seat) -> Move | None:
        merchant, plea = view.merchants[bag], view.plea(bag)
        if self.rejects and plea and not merchant.rejections and not merchant.asks:
            return reject(plea)
        more = self.first_price if not merchant.asks else self.raises if price_met(view, bag) else 0
        price = (plea.coins if plea else 0) + more
        return Move("ask", {"bag": bag}, {"coins": price}) if more and price <= merchant.coins else None

    def _tally(self, me: Player, bag: Seat) -> float:
        view = me.view
        merchant, record, plea = view.merchants[bag], view.records[bag], last_plea(view, bag)
        assert merchant.declared
        discarded, leading = merchant.discarded or (), leader(view, [bag, me.seat])
        return (
            (self.late if self._is_late(me) else self.early)
            + self.each_card_past_four * (merchant.declared.count - 4)
            + self.each_card_drawn_past_three * (len(discarded) - 3)
            + self.threw_contraband * bool(contraband(discarded))
            + self.rare_kind * (VALUE[merchant.declared.good] - 3)
            + self.any_offer * (plea is not None)
            + self.each_three_coins * (plea.coins / 3 if plea else 0)
            + self.met_a_price * (merchant.asks > 1 or price_met(view, bag) is not None)
            + self.mostly_lied * (2 * record.lies > record.bags)
            + self.merchant_leads * (leading == bag)
            + self.i_lead * (leading == me.seat)
        )


def _best_kind(me: Player) -> Good:
    hand, worth = me.own.hand, Worth(me)
    return max(legal(me.view.rules.kinds), key=lambda good: (hand.count(good), worth.of(good)))


HABITS = Habits({each.name: each.metadata["values"] for each in fields(Habit)}, Habit)
