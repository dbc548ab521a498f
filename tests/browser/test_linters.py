"""The linters refuse what the oldest supported browsers lack."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.browser.site import NODE_MODULES

pytestmark = pytest.mark.long

HERE = Path(__file__).parent
NEWER_STYLES = (
    "a { b { color: red; } }",
    "a:has(b) { color: red; }",
    "a { color: light-dark(red, blue); }",
    "a { height: 100dvh; }",
    "a { width: 10cqw; }",
    "a { rotate: 4deg; }",
    "a { user-select: none; }",
    "a { grid-template: subgrid / subgrid; }",
    "a:nth-child(1 of .b) { color: red; }",
    "@media (width > 1px) { a { color: red; } }",
    "@container (min-width: 1px) { a { color: red; } }",
)
NEWER_SCRIPTS = (
    "AbortSignal.timeout(1);",
    "navigator.userActivation.hasBeenActive;",
    "Object.groupBy([], String);",
    "document.body.checkVisibility();",
    "document.body.togglePopover();",
    "[].toSorted();",
    'document.querySelector("a:has(b)");',
    "/(?<=a)b/.test('');",
)


def lint(tool, lines, *arguments):
    """Returns the linter's report on these lines. Stylelint writes its own to the error stream."""
    if not (program := NODE_MODULES / ".bin" / tool).exists():
        pytest.skip("needs `npm ci` in tests/browser")
    command = [program, "--config", HERE / "linters" / f"{tool}.config.mjs", "--stdin", *arguments]
    done = subprocess.run(command, input="\n".join(lines), capture_output=True, text=True, cwd=HERE)
    assert done.returncode != 0
    return json.loads(done.stdout or done.stderr)[0]


def test_each_newer_style_is_refused():
    report = lint("stylelint", ["a { color: red; }", *NEWER_STYLES], "--formatter", "json")
    assert {warning["line"] - 2 for warning in report["warnings"]} == set(range(len(NEWER_STYLES)))


def test_each_newer_script_is_refused():
    report = lint("eslint", ["structuredClone([].at(0));", *NEWER_SCRIPTS], "--format", "json")
    assert {message["line"] - 2 for message in report["messages"]} == set(range(len(NEWER_SCRIPTS)))
