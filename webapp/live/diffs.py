"""Finds what a client lacks: the keys of the JSON API, or the regions of a page.

A client's values are the public ones, with its own in place of some. The public values are compared once for
all of a room's sockets, so each socket compares only those that changed, and its own.
"""

from typing import Any

from msgspec import Struct

Values = dict[str, Any]

_NEVER_SENT = object()
_NO_VALUES: Values = {}


class PublicValues(Struct, frozen=True, gc=False):
    """What the sockets of one room, class and language share. It is built from the spectators' screen."""

    values: Values = {}
    changed: Values = {}
    """The values that differ from those of the revision before."""
    revision: int = 0

    def revised(self, values: Values) -> "PublicValues":
        return PublicValues(values, _differences(values, self.values), self.revision + 1)


class SentValues:
    """What one client has been sent."""

    def __init__(self) -> None:
        self._sent: Values = {}
        self._own = self._lasting = _NO_VALUES
        self._revision: int | None = None

    def catch_up(
        self, public: PublicValues, own: Values, lasting: Values = _NO_VALUES, withheld: tuple[str, ...] = ()
    ) -> Values:
        """Returns what the client lacks, and records it as sent.

        `lasting` holds own values that seldom change. They are not compared while it is the same object.
        Names that start with one of `withheld` are left out. To send them later, call this again with the
        same public values.
        """
        follows = (
            public.revision - 1 == self._revision
            and lasting is self._lasting
            and lasting.keys().isdisjoint(public.changed)
        )
        if follows and own is self._own:
            candidates = {name: value for name, value in public.changed.items() if name not in own}
        elif follows and self._own.keys() <= own.keys():
            candidates = public.changed | own
        else:
            candidates = public.values | lasting | own
        lacking = _differences(candidates, self._sent)
        if withheld:
            lacking = {name: value for name, value in lacking.items() if not name.startswith(withheld)}
        self._sent.update(lacking)
        self._own, self._lasting, self._revision = own, lasting, public.revision
        return lacking


def _differences(new: Values, old: Values) -> Values:
    return {
        name: value
        for name, value in new.items()
        if value is not (before := old.get(name, _NEVER_SENT)) and value != before
    }
