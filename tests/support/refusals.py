import pytest

from core.engine.errors import Refusal


def refused(code):
    return pytest.raises(Refusal, match=f"^{code}$")
