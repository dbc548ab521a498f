from statistics import mean
from types import SimpleNamespace

from core.games.sheriff import SHERIFF


def liveliness(endings):
    """What makes a table fun to sit at, from the last states of some games."""
    bags = [bag for state in endings for bag in SHERIFF.view(state, None).history]
    priced = [bag for bag in bags if bag.asked]
    deals = sum(len({case.round for case in state.ledger if case.deal}) for state in endings)
    return SimpleNamespace(
        lies=mean(bag.fine > 0 for bag in bags),
        opened=mean(bag.opened for bag in bags),
        deals=deals / sum(state.round for state in endings),
        price=mean(bag.asked for bag in priced),
        met=mean(bag.bribe >= bag.asked for bag in priced),
    )
