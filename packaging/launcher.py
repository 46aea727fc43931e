"""The frozen program's first lines: find the unpacked packages, then run `nightcat`."""

import contextlib
import ctypes
import importlib
import io
import sys
from pathlib import Path

_ERROR_ICON = 0x10


def run_game() -> None:
    sys.path.insert(0, str(packages_folder()))
    # By name, so that the freezer does not follow it into the packages.
    importlib.import_module("nightcat.cli").main()


def packages_folder() -> Path:
    home = Path(sys.executable).resolve().parent
    return (home.parent / "Resources" if sys.platform == "darwin" else home) / "packages"


def main() -> None:
    if sys.platform == "win32" and sys.stderr is None:
        # Started with no console, where the reason for a failure would go unseen.
        with contextlib.redirect_stderr(io.StringIO()) as complaint:
            try:
                run_game()
            except SystemExit as stop:
                if stop.code:
                    show = ctypes.windll.user32.MessageBoxW
                    show(None, complaint.getvalue(), "Night Cat Maze", _ERROR_ICON)
                raise
    else:
        run_game()


if __name__ == "__main__":
    main()
