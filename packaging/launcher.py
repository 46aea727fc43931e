"""The frozen program's first lines: find the unpacked packages, then run `nightcat`."""

import contextlib
import importlib
import io
import os
import sys

_ERROR_ICON = 0x10
_UTF8_LOCALE = "C.UTF-8"


def leave_the_ascii_locale() -> None:
    """Python does this for itself, but not when frozen. It then loads no library from `é/`."""
    if sys.getfilesystemencoding() == "ascii" and os.environ.get("LC_ALL") != _UTF8_LOCALE:
        os.execve(sys.executable, sys.argv, os.environ | {"LC_ALL": _UTF8_LOCALE})


def find_libraries() -> None:
    """With os.path, as pathlib would need one of them."""
    home = os.path.dirname(os.path.realpath(sys.executable))  # noqa: PTH120
    if sys.platform == "darwin":
        # Panda3D loads its libraries from sys.path[0], and has moved into the app.
        sys.path.append(os.path.normpath(f"{home}/../Resources/packages"))
        os.chdir(sys.started_in)  # type: ignore[attr-defined,unused-ignore]
    else:
        # In place of the folder in argv[0], which is the current one if the PATH found us.
        sys.path[:1] = [f"{home}{os.sep}packages", home]


def run_game() -> None:
    # By name, so that the freezer does not follow it into the packages.
    importlib.import_module("nightcat.cli").main()


def main() -> None:
    leave_the_ascii_locale()
    find_libraries()
    if sys.platform == "win32" and sys.stderr is None:
        import ctypes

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
