"""What every game's title has round its edge: Quit, Settings, help and the other games."""

from functools import partial

from nightcat.sim.modes import MODES
from nightcat.ui.button import QUIET, caption
from nightcat.ui.geometry import Rect
from nightcat.ui.menu import Menu
from nightcat.ui.theme import GAP, MARGIN

WIDTH, HEIGHT = 112.0, 40.0


def add_side_buttons(menu: Menu) -> None:
    """Call it last in `compose`. It needs a strip WIDTH wide, inside the margin, at each side."""
    window, shell = menu.canvas.rect, menu.shell
    place = Rect(window.right - MARGIN - WIDTH, window.bottom - MARGIN - HEIGHT, WIDTH, HEIGHT)
    menu.button(place, caption("Quit", 16), shell.quit, QUIET)
    for name, mode in MODES.items():
        if mode is not shell.choice.mode:
            place = place.moved(0, -HEIGHT - GAP)
            menu.button(place, caption(mode.title, 13), partial(shell.open_game, name), QUIET)
