"""Opens a replay that lies on the disk."""

from functools import partial
from pathlib import Path

from nightcat.desktop.disk import read_at_most
from nightcat.games.registry import MODES
from nightcat.session.replay.model import Replay
from nightcat.session.saved.records import load_replay


def read_replay(path: Path) -> Replay:
    return load_replay(str(path), partial(read_at_most, path), MODES)
