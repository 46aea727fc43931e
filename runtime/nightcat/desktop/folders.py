"""Where saved data lives."""

import os
from pathlib import Path
from typing import NamedTuple

from platformdirs import PlatformDirs

HOME_VARIABLE = "NIGHTCAT_HOME"


class Folders(NamedTuple):
    settings: Path
    data: Path
    logs: Path

    @property
    def levels(self) -> Path:
        return self.data / "levels"


def user_folders() -> Folders:
    """None of them need exist yet."""
    if named := os.environ.get(HOME_VARIABLE):
        home = Path(os.path.expanduser(named)).absolute()  # noqa: PTH111  # Path's can raise.
        return Folders(home, home, home / "logs")
    platform = PlatformDirs("night-cat-maze", appauthor=False)
    return Folders(platform.user_config_path, platform.user_data_path, platform.user_log_path)
