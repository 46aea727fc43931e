import json

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from nightcat.cli.screenshot import command
from nightcat_maze.errors import UserError

pytestmark = pytest.mark.gl

WIDTH = 25
"""In cells: farther than any game shows a figure from the player."""


@pytest.fixture
def shoot(tmp_path):
    def shoot(corridor, *arguments, settings=""):
        rows = "\n".join(["#" * WIDTH, corridor.replace(" ", "." * (WIDTH + 1 - len(corridor)))])
        (tmp_path / "hall.toml").write_text(f'{settings}\ngrid = """\n{rows}\n{"#" * WIDTH}\n"""')
        fixed = [str(tmp_path / "hall.toml"), f"--out={tmp_path / 'a.png'}", "--window=480x240"]
        result = CliRunner().invoke(command, [*fixed, *arguments], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return np.asarray(Image.open(tmp_path / "a.png"), dtype=int), result

    return shoot


@pytest.mark.parametrize(("mode", "figure"), [("night-cat", "F"), ("ghost-maze", "^")])
def test_an_overview_shows_a_figure_at_the_far_end(shoot, mode, figure):
    one, other = (
        shoot(corridor, "--overview", settings=f'mode = "{mode}"')[0]
        for corridor in (f"#SC {figure}.G#", f"#SC .{figure}G#")
    )
    columns = np.nonzero(np.abs(one - other).max(axis=2) > 12)[1]
    assert len(columns) > 10
    assert 0.75 < columns.min() / 480 < columns.max() / 480 < 0.95


def test_no_hud_leaves_only_the_scene_and_an_unbuilt_theme_is_told_of(shoot, tmp_path):
    (tmp_path / "winter").mkdir()
    (tmp_path / "winter/theme.toml").write_text('extends = "crypt"')
    bare, result = shoot("#SF G#", "--at=1", "--no-hud", "--json", settings='theme = "winter"')
    assert json.loads(result.stdout)["theme"] == "crypt"
    assert "winter is not built here, so crypt is drawn" in result.stderr
    whole, result = shoot("#SF G#", "--at=1", settings='theme = "crypt"')
    assert "not built" not in result.output
    assert 0.01 < (bare != whole).any(axis=2).mean() < 0.5


def test_an_overview_of_a_vast_maze_is_refused(tmp_path):
    words = ["--random", "--size=103x101", "--overview", f"--out={tmp_path / 'a.png'}"]
    with pytest.raises(UserError, match="can show 10,201 cells"):
        CliRunner().invoke(command, words, catch_exceptions=False)
