"""`window_driver`, with a virtual gamepad that holds the buttons named in `held.txt`.

It is plugged in once that file exists.
"""

import functools
import sys
from pathlib import Path

from window_driver import report_to

from nightcat.app.app import App
from nightcat.cli import main

HELD = Path("held.txt")


@functools.cache
def gamepad():
    from virtual_gamepad import VirtualGamepad  # Only now, so that the game is first to start SDL.

    return VirtualGamepad()


def hold_buttons():
    update = App.update

    def holding_update(app, dt):
        update(app, dt)
        if HELD.exists():
            gamepad().hold(*HELD.read_text().split())

    App.update = holding_update


if __name__ == "__main__":
    report_to(Path(sys.argv.pop(1)))
    hold_buttons()
    main()
