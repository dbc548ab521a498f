"""Keeps one case of a sweep in the default run, and leaves the rest to `pytest -m long`."""

import pytest


def long(*cases):
    """Marks these parameters as long. A tuple holds the values of several arguments."""
    return [
        pytest.param(*(case if isinstance(case, tuple) else [case]), marks=pytest.mark.long) for case in cases
    ]


def sampled(cases, every):
    """Marks all as long but every so many, counted from the last, which in a product has every option on."""
    return [
        each
        for place, case in enumerate(cases, 1)
        for each in (long(case) if (len(cases) - place) % every else [case])
    ]
