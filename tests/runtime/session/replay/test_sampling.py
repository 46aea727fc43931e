import pytest

from nightcat.games.ghost_maze.sim import GhostMazeGame
from nightcat.games.ghost_maze.sim.spikes import Traps
from nightcat.games.night_cat.sim import NightCatGame
from nightcat.session.replay.file import encode
from support.recorded_runs import bot_replay


@pytest.mark.parametrize("mode", ["night-cat", "ghost-maze"])
def test_passing_over_what_no_event_has_changed_loses_nothing(mode, monkeypatch):
    quick = encode(bot_replay(mode=mode, most_ticks=1500))
    for kind in (NightCatGame, GhostMazeGame, Traps):
        monkeypatch.delattr(kind, "CHANGED_ONLY_BY")
    assert encode(bot_replay(mode=mode, most_ticks=1500)) == quick
