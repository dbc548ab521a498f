import os

import pytest
from typer.testing import CliRunner

from tests.support.server import environment
from webapp.cli.commands import app


@pytest.fixture
def nottingham(tmp_path, monkeypatch):
    """Runs a command in this process, and gives its exit code and the lines that it printed."""
    monkeypatch.chdir(tmp_path)

    def nottingham(*arguments, **settings):
        env = dict.fromkeys(os.environ) | environment(tmp_path, **settings)
        result = CliRunner().invoke(app, list(map(str, arguments)), env=env, catch_exceptions=False)
        return result.exit_code, result.output.splitlines()

    return nottingham
