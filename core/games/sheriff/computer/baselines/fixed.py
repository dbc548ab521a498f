"""Fixed strategies to measure the computer players against. They play only in the arena.

None of them haggles, and the measured player is not told who it is playing.

- `basic` does not exchange, packs its most numerous legal kind honestly, and as sheriff opens every bag.
- `greedy` adds its dearest contraband to every second bag. As sheriff it takes any bribe and opens the rest.
- `bribed` packs only contraband while it has coins, and offers 5 or 10. As sheriff it opens its
  neighbours' bags.
- `trader` exchanges toward its best kind and is always honest. As sheriff it never opens, and takes
  any bribe.
- `counter` is `trader` with its dearest contraband in every third bag. As sheriff it opens a bag when the
  merchant's rate of lies makes that worth more than the bribe, and ignores promises.
- `random` makes any legal move.
"""

from collections.abc import Callable
from dataclasses import dataclass

from core.engine import Adviser, Chance, Mind, Move, Number, Pick, Seat
from core.games.sheriff.computer import judging
from core.games.sheriff.computer.offers import STAND, let_through, offer, open_bag
from core.games.sheriff.computer.player import Player
from core.games.sheriff.model.goods import BAG_SIZE, EXCHANGE_SIZE, VALUE, Cards, contraband, legal, value
from core.games.sheriff.model.view import View
from core.games.sheriff.rules.bags import simple_bag, simple_declaration
from core.games.sheriff.views.choices import choices


def _dearest(me: Player) -> Cards:
    return tuple(sorted(contraband(me.own.hand), key=VALUE.__getitem__, reverse=True))


def _plain_bag(me: Player) -> Cards:
    return simple_bag(me.own.hand) if legal(me.own.hand) else _dearest(me)[:1]


def _spiked_every(nth: int) -> Callable[[Player], Cards]:
    def bag(me: Player) -> Cards:
        plain = _plain_bag(me)
        due = (me.view.records[me.seat].bags + 1) % nth == 0 and len(plain) < BAG_SIZE and legal(plain)
        return plain + _dearest(me)[:1] if due else plain

    return bag


def _only_contraband(me: Player) -> Cards:
    coins = me.merchant.coins
    return _dearest(me)[: 0 if coins < 5 else 2 if coins < 10 else BAG_SIZE] or _plain_bag(me)


def _fixed_bribe(me: Player) -> Move:
    coins = 5 if len(me.own.bag) <= 2 else 10
    return offer(coins) if contraband(me.own.bag) and coins <= me.merchant.coins else STAND


def _all_but_the_best_kind(me: Player) -> Cards:
    best = legal(simple_bag(me.own.hand))
    return tuple(sorted((card for card in me.own.hand if card not in best), key=VALUE.__getitem__))


def _unbribed(me: Player, bag: Seat) -> bool:
    plea = me.view.plea(bag)
    return not (plea and plea.is_bribe)


def _neighbour(me: Player, bag: Seat) -> bool:
    seats = len(me.view.merchants)
    return (bag - me.seat) % seats in (1, seats - 1)


def _search_pays(me: Player, bag: Seat) -> bool:
    """Returns whether a search is expected to gain more than the bribe.

    It assumes that a liar hides from one card to a whole bag of contraband, and that promises are false.
    """
    merchant, plea = me.view.merchants[bag], me.view.plea(bag)
    assert merchant.declared
    record = me.view.records[bag]
    count, lie = merchant.declared.count, (record.lies + 1) / (record.bags + 2)
    return lie * 4 * (count + 1) / 2 - (1 - lie) * 2 * count > (plea.coins + value(plea.stall) if plea else 0)


@dataclass(frozen=True)
class FixedStrategy:
    """A player that follows fixed rules. For debts and other minor choices it takes the first suggestion."""

    opens: Callable[[Player, Seat], bool]
    bag: Callable[[Player], Cards] = _plain_bag
    discards: Callable[[Player], Cards] = lambda me: ()
    plea: Callable[[Player], Move] = lambda me: STAND

    def __call__(self, view: View, mind: Mind, chance: Chance) -> Move | None:
        me = Player(view, mind, chance)
        if view.phase == "inspection" and me.seat in view.officers:
            return self._settle(me)
        if view.phase == "inspection":
            return None if me.merchant.answered or me.merchant.settled else self.plea(me)
        first = choices(view)[0]
        match first.verb:
            case "exchange":
                return Move("exchange", {}, {"cards": self.discards(me)[:EXCHANGE_SIZE]})
            case "pack":
                return Move("pack", {}, {"cards": self.bag(me)})
            case "declare":
                return Move("declare", {}, {"good": (simple_declaration(me.own.bag),)})
        return Move(first.verb, first.about, first.suggestions[0] if first.suggestions else {})

    def _settle(self, me: Player) -> Move | None:
        view = me.view
        for bag in view.unsettled:
            if me.seat in view.judges(bag) and judging.heard(me, bag) and not view.vote(me.seat, bag):
                if self.opens(me, bag):
                    return open_bag(bag)
                return let_through(bag, view.plea(bag))
        return None


def _at_random(view: View, mind: Mind, chance: Chance) -> Move:
    choice = chance.pick([choice for choice in choices(view) if not choice.ahead])
    values: dict[str, object] = {}
    for field in choice.fields:
        assert isinstance(field, Pick | Number)
        number = chance.pick(range(field.least, field.most + 1))
        values[field.name] = chance.shuffled(field.options)[:number] if isinstance(field, Pick) else number
    return Move(choice.verb, choice.about, values)


FIXED: dict[str, Adviser[View]] = {
    "basic": FixedStrategy(lambda me, bag: True),
    "greedy": FixedStrategy(_unbribed, _spiked_every(2)),
    "bribed": FixedStrategy(_neighbour, _only_contraband, plea=_fixed_bribe),
    "trader": FixedStrategy(lambda me, bag: False, discards=_all_but_the_best_kind),
    "counter": FixedStrategy(_search_pays, _spiked_every(3), _all_but_the_best_kind),
    "random": _at_random,
}
