"""Describes a room's page as named regions of HTML, without rendering them.

A region is an element with `data-region`, and a template macro fills it. Regions are grouped into sections. A
section is a pure function of a few parts of a screen, and is computed again only when those parts change.
"""

from collections.abc import Callable
from typing import Any, ParamSpec

from core.rooms.views.screen import Seated

P = ParamSpec("P")

Fragment = tuple[Any, ...]
"""The name of a macro, such as `"room/lobby.html:lobby"`, followed by its arguments."""

Regions = dict[str, Fragment]
"""The content of each region, by name. One region may hold the elements of others."""

Section = tuple[Callable[..., Regions], tuple[Any, ...], dict[str, Any]]
"""A function that has not been called yet, with its positional and its keyword arguments."""

Seats = tuple[Seated, ...]

NOTHING: Fragment = ("room/parts.html:nothing",)


def section(function: Callable[P, Regions]) -> Callable[P, Section]:
    """Makes calls of the function return a `Section`, so that the renderer can skip those that are unchanged.

    Only positional arguments are compared. Pass a presenter by keyword, and pass by position everything of
    its screen that the section's text depends on.
    """
    return lambda *inputs, **helpers: (function, inputs, helpers)
