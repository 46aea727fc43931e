"""A title shows every game's card, and should not have to load every game for that."""

import subprocess
import sys
from pathlib import Path

TITLE = """
import sys
from nightcat.app.app import App
from nightcat.cli.options import choose
from nightcat.session.assets import Assets
from support.recording import recording_backend
app = App(recording_backend(), choose("night-cat"), Assets.find(), "low")
app.update(0.1)
assert "Ghost Maze" in [label.text for label in app.canvas.labels()]
print(*(name for name in sys.modules if name.startswith("nightcat.games") and ".view." in name))
"""


def test_a_title_loads_no_other_game_s_view():
    tests = Path(__file__).parents[2]
    views = subprocess.check_output([sys.executable, "-c", TITLE], cwd=tests, text=True).split()
    assert {name.split(".")[2] for name in views} == {"night_cat"}
