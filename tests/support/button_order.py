"""Notices when two things that are on offer together swap places."""

from collections import defaultdict
from itertools import combinations

from core.engine import Pick


class Order:
    """Records what one person is offered over time, and collects the pairs that swapped in `swaps`."""

    def __init__(self):
        self._seen = defaultdict(set)
        self._offered = set()
        self.swaps = []

    def see(self, phase, choices):
        """Choices are compared throughout a phase, and their parts for as long as each stays on offer."""
        names = [(phase, choice.name) for choice in choices]
        self._compare(phase, names)
        for name, choice in zip(names, choices, strict=True):
            parts = {field.name: field.options for field in choice.fields if isinstance(field, Pick)}
            for part, items in (parts | {"suggestions": choice.suggestions}).items():
                staying = set(map(repr, items)) if name in self._offered else set()
                self._seen[name, part] = {pair for pair in self._seen[name, part] if staying >= set(pair)}
                self._compare((name, part), items)
        self._offered = set(names)

    def _compare(self, where, items):
        pairs = set(combinations(dict.fromkeys(map(repr, items)), 2))
        seen = self._seen[where]
        self.swaps += [(where, pair) for pair in pairs - seen if pair[::-1] in seen]
        seen |= pairs
