import re

import pytest
from typer.testing import CliRunner

from webapp.cli.commands import app


def arena(line):
    return CliRunner().invoke(app, ["arena", *line.split()])


def test_it_prints_a_row_with_an_interval_for_each_match_up():
    result = arena("--against basic,easy --option laps=1 --games 6 --jobs 1 --seed 5")
    assert result.exit_code == 0
    rows = re.findall(r"hard +(\w+) +3 +[\d.]+% +[\d.]+–[\d.]+% +\d\.\d\d", result.stdout)
    assert rows == ["basic", "easy"]
    assert "6 games a row, seed 5, laps=1" in result.stdout


def test_a_team_game_gets_a_column_for_each_option_that_varies_and_no_fair_share():
    result = arena("--game gnomes --player normal --games 2 --jobs 1")
    assert result.stdout.split()[:4] == ["scenario", "difficulty", "player", "with"]
    assert len(re.findall(r"normal +normal +3 ", result.stdout)) == 6
    assert "fair" not in result.stdout


@pytest.mark.parametrize("line", ["--against nobody", "--games 0", "--jobs -1", "--option hand=9"])
def test_a_bad_argument_gets_one_line(line):
    result = arena(line)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
