"""Opens a replay that lies on the disk."""

from pathlib import Path

from nightcat.desktop.disk import read_at_most
from nightcat.games.registry import MODES
from nightcat.session.replay.file import MOST_BYTES, ReplayError, decode
from nightcat.session.replay.model import Replay
from nightcat_maze.problems import printable


def read_replay(path: Path) -> Replay:
    name = printable(str(path))
    try:
        return decode(read_at_most(path, MOST_BYTES), MODES)
    except OSError as error:
        raise ReplayError(
            f"Cannot read {name}: {error.strerror}. `nightcat records` lists your replays."
        ) from error
    except ReplayError as error:
        raise ReplayError(f"{name} {error}") from error
