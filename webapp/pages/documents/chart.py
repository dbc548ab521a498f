"""Lays out a line chart, in the units of its SVG."""

from collections.abc import Sequence
from typing import NamedTuple

WIDTH, HEIGHT = 340, 230
LEFT, RIGHT, TOP, BOTTOM = 28, 262, 16, 204
LABEL_HEIGHT = 29
MOST_GRID_LINES = 6
MOST_STEPS_NUMBERED = 10


class Series(NamedTuple):
    points: list[tuple[float, float]]
    label_y: float
    """The height of its label: near its last point, and clear of the other labels."""


class Chart:
    width, height, left, right, top, bottom = WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM

    def __init__(self, steps: Sequence[Sequence[int]]) -> None:
        """Each step holds one value for each series. There must be at least two steps."""
        least, most = min(map(min, steps)), max(map(max, steps))
        pitch = next(
            each for each in (10, 25, 50, 100, 250, most) if most - least < each * (MOST_GRID_LINES - 1)
        )
        self._low, self._high = least // pitch * pitch, (most // pitch + 1) * pitch
        self.stride = (RIGHT - LEFT) / (len(steps) - 1)
        self.xs = [round(LEFT + step * self.stride, 1) for step in range(len(steps))]
        self.numbered = range(1, len(steps), 1 if len(steps) <= MOST_STEPS_NUMBERED + 1 else 2)
        self.grid = {value: self._y(value) for value in range(self._low, self._high + 1, pitch)}
        labels = _spread_labels([self._y(value) for value in steps[-1]])
        self.lines = [
            Series(list(zip(self.xs, map(self._y, values), strict=True)), label)
            for values, label in zip(zip(*steps, strict=True), labels, strict=True)
        ]

    def _y(self, value: int) -> float:
        return round(BOTTOM - (value - self._low) / (self._high - self._low) * (BOTTOM - TOP), 1)


def _spread_labels(wanted: list[float]) -> list[float]:
    """Pushes labels down until none overlap, and back up if that takes them off the chart."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    ys, above = list(wanted), float(TOP - LABEL_HEIGHT)
    for line in order:
        ys[line] = above = max(ys[line], above + LABEL_HEIGHT)
    below = float(BOTTOM + LABEL_HEIGHT)
    for line in reversed(order):
        ys[line] = below = min(ys[line], below - LABEL_HEIGHT)
    return ys
