"""Every dependency has a wheel for each system and Python that the project says it runs on."""

import subprocess
import sys
import tomllib
from importlib.metadata import metadata

import pytest
from packaging.specifiers import SpecifierSet

from tests.support.server import ROOT

PYTHONS = [f"3.{minor}" for minor in range(30)]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
SUPPORTED = list(SpecifierSet(PROJECT["requires-python"]).filter(PYTHONS))
SYSTEMS = (
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "aarch64-pc-windows-msvc",
)


def test_the_project_claims_no_python_that_aiogram_refuses():
    assert list(SpecifierSet(metadata("aiogram")["Requires-Python"]).filter(SUPPORTED)) == SUPPORTED


@pytest.mark.long
@pytest.mark.parametrize("system", SYSTEMS)
def test_every_dependency_has_a_wheel(system, tmp_path):
    (wanted := tmp_path / "requirements.in").write_text("\n".join(PROJECT["dependencies"]))
    for python in SUPPORTED:
        target = f"--python={sys.executable}", f"--python-platform={system}", f"--python-version={python}"
        options = "--only-binary=:all:", f"--constraint={ROOT}/requirements.lock"
        command = sys.executable, "-m", "uv", "pip", "compile", *target, *options, wanted
        resolved = subprocess.run(command, capture_output=True, text=True)
        assert resolved.returncode == 0, f"Python {python}: {resolved.stderr}"
