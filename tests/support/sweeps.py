"""Keeps one case of a sweep in the default run, and leaves the rest to `pytest -m long`."""

import pytest


def long(*cases):
    """Marks these parameters as long. A tuple holds the values of several arguments."""
    return [
        pytest.param(*(case if isinstance(case, tuple) else [case]), marks=pytest.mark.long) for case in cases
    ]
