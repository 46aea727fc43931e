import pytest
from click.testing import CliRunner

from nightcat.cli import cli
from nightcat_maze.errors import UserError

TOO_LARGE = ["--mode", "maze-escape", "--size", "102x9"]


@pytest.mark.parametrize("command", ["play", "bench", "screenshot --out x.png"])
def test_a_maze_too_large_to_show_is_refused(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UserError, match=r"at most 101 cells a side.*102 x 9"):
        cli.main([*command.split(), *TOO_LARGE], standalone_mode=False)


def test_it_can_still_be_simulated():
    assert CliRunner().invoke(cli, ["simulate", "--bot", "greedy", *TOO_LARGE]).exit_code == 0
