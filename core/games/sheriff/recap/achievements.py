"""Finds the achievements in a finished game's ledger.

Spectators see how much contraband a passed bag held, but not its kinds or what was handed over from it. An
achievement that tells any of that is `hidden`.
"""

from collections.abc import Callable, Iterator, Sequence

from core.engine.recap import Achievement, Feat
from core.games.sheriff.model.goods import BAG_SIZE, contraband
from core.games.sheriff.model.reports import Verdict
from core.games.sheriff.recap.ledger import Entry, Ledger, bribe
from core.games.sheriff.rules import scoring

Finder = Callable[[Ledger], Iterator[Feat]]
BagTest = Callable[[Verdict], object]
BagsTest = Callable[[Sequence[Verdict]], bool]

LEAST_BAGS = 3
"""With fewer bags than this, doing the same with every one is no feat."""


def _merchant_of_bag(test: BagTest) -> Finder:
    return lambda ledger: ((bag.merchant, bag.round) for bag in ledger.bags if test(bag))


def _judges_of_bag(test: BagTest) -> Finder:
    return lambda ledger: ((judge, bag.round) for bag in ledger.bags if test(bag) for judge in bag.judges)


def _merchant_of_bags(test: BagsTest) -> Finder:
    """Tests all the bags that each seat brought to the gate."""
    return lambda ledger: (
        (seat, None)
        for seat in range(len(ledger.scores))
        if test([bag for bag in ledger.bags if bag.merchant == seat])
    )


def _judges_of_round(test: BagsTest) -> Finder:
    """Tests the bags that each sheriff or deputy settled in one round."""

    def find(ledger: Ledger) -> Iterator[Feat]:
        settled: dict[Feat, list[Verdict]] = {}
        for bag in ledger.bags:
            for judge in () if bag.timed_out else bag.judges:
                settled.setdefault((judge, bag.round), []).append(bag)
        return (feat for feat, bags in settled.items() if len(bags) >= LEAST_BAGS and test(bags))

    return find


def _caught(bag: Verdict) -> bool:
    return bag.opened and not bag.honest


def _wronged(bag: Verdict) -> bool:
    return bag.opened and bag.honest


def _bribed(bag: Verdict) -> bool:
    return not bag.opened and bag.deal is not None and bag.deal.is_bribe


def _never_caught(bags: Sequence[Verdict]) -> bool:
    return len(bags) >= LEAST_BAGS and not any(bag.honest or bag.opened for bag in bags)


def _all_right(bags: Sequence[Verdict]) -> bool:
    return all(bag.opened != bag.honest for bag in bags) and 2 <= sum(map(_caught, bags)) < len(bags)


def _all_wrong(bags: Sequence[Verdict]) -> bool:
    return all(bag.opened == bag.honest for bag in bags) and 2 <= sum(map(_wronged, bags)) < len(bags)


def _winners(ledger: Ledger) -> list[int]:
    return [seat for seat, place in enumerate(scoring.places(ledger.scores, ledger.stalls)) if place == 1]


def _honest_winners(ledger: Ledger) -> Iterator[Feat]:
    honest = _merchant_of_bags(lambda bags: len(bags) >= LEAST_BAGS and all(bag.honest for bag in bags))
    return (feat for feat in honest(ledger) if feat[0] in _winners(ledger))


def _narrow_winners(ledger: Ledger) -> Iterator[Feat]:
    best, second, *_ = sorted((score.total for score in ledger.scores), reverse=True)
    return ((seat, None) for seat in _winners(ledger) if best - second <= 1)


def _comebacks(ledger: Ledger) -> Iterator[Feat]:
    for before_last_round in ledger.wealth[-2:-1]:
        least, next_least, *_ = sorted(before_last_round)
        yield from (
            (seat, None) for seat in _winners(ledger) if before_last_round[seat] == least < next_least
        )


def _informers(ledger: Ledger) -> Iterator[Feat]:
    for bag in filter(_caught, ledger.bags):
        informer = bag.deal.author if bag.deal and bag.deal.opens else bag.demanded_by
        if informer is not None and len(bag.seized) >= 3:
            yield informer, bag.round


def _bankrupts(ledger: Ledger) -> Iterator[Feat]:
    return ((debt.payer, bag.round) for bag in ledger.bags for debt in bag.debts if debt.forgiven)


ACHIEVEMENTS = (
    # Smuggling
    Achievement(
        "arsenal", "🏹", _merchant_of_bag(lambda bag: bag.kept.count("crossbows") == BAG_SIZE), hidden=True
    ),
    Achievement("medicinal", "🍯", _merchant_of_bag(lambda bag: bag.kept.count("mead") >= 3), hidden=True),
    Achievement(
        "silk_road",
        "🐫",
        _merchant_of_bags(lambda bags: sum(bag.kept.count("silk") for bag in bags) >= 4),
        hidden=True,
    ),
    Achievement(
        "fowl_play",
        "🐓",
        _merchant_of_bag(lambda bag: "royal_rooster" in bag.kept and not _bribed(bag)),
        hidden=True,
    ),
    Achievement(
        "straight_face",
        "🗿",
        _merchant_of_bag(lambda bag: len(contraband(bag.kept)) == BAG_SIZE and not _bribed(bag)),
    ),
    Achievement("teflon", "🦆", _merchant_of_bags(_never_caught)),
    Achievement("usual_suspect", "🚨", _merchant_of_bags(lambda bags: sum(map(_caught, bags)) >= 4)),
    Achievement("that_face", "😇", _merchant_of_bags(lambda bags: sum(map(_wronged, bags)) >= 4)),
    # Bargaining
    Achievement(
        "just_in_case",
        "🧯",
        _merchant_of_bag(lambda bag: bag.honest and _bribed(bag) and bag.deal and bag.deal.coins >= 5),
    ),
    Achievement(
        "empty_promise", "🥯", _merchant_of_bag(lambda bag: len(Entry(bag).unkept) >= 2), hidden=True
    ),
    Achievement("informer", "📞", _informers),
    Achievement("bankrupt", "🕳", _bankrupts, hidden=True),
    # Wearing the badge
    Achievement("word_kept", "🤝", _judges_of_bag(lambda bag: bag.favour == "kept" and not bag.honest)),
    Achievement("word_broken", "🐍", _judges_of_bag(lambda bag: bag.favour == "broken" and _caught(bag))),
    Achievement("karma", "🪃", _judges_of_bag(lambda bag: bag.favour == "broken" and _wronged(bag))),
    Achievement("big_catch", "🎣", _judges_of_bag(lambda bag: len(contraband(bag.seized)) == BAG_SIZE)),
    Achievement("x_ray", "💎", _judges_of_round(_all_right)),
    Achievement("clouseau", "🙈", _judges_of_round(_all_wrong)),
    Achievement(
        "toll_booth",
        "🛃",
        _judges_of_round(lambda bags: all(map(_bribed, bags)) and sum(map(bribe, bags)) >= 20),
    ),
    # Winning
    Achievement("honest_win", "🕊", _honest_winners),
    Achievement("by_a_beak", "🐔", _narrow_winners),
    Achievement("comeback", "🚀", _comebacks, hidden=True),
)
