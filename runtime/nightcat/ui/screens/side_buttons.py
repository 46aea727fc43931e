"""What every game's title has round its edge: the record, the other games, Settings and Quit."""

from functools import partial

from nightcat.ui import icons
from nightcat.ui.canvas import Sprite
from nightcat.ui.geometry import Rect
from nightcat.ui.screens.results import PLAQUE_HEIGHT, draw_plaque
from nightcat.ui.theme import HUD_PANEL, MARGIN
from nightcat.ui.widgets.button import QUIET, caption
from nightcat.ui.widgets.menu import Menu

WIDTH, HEIGHT, PITCH = 112.0, 42.0, 52.0


def add_side_buttons(menu: Menu) -> None:
    """Call it last in `compose`. It needs a strip WIDTH wide, inside the margin, at each side."""
    window, shell = menu.canvas.rect, menu.shell
    _add_record(menu)
    top = Rect(window.right - MARGIN - WIDTH, MARGIN, WIDTH, HEIGHT)
    offers = {
        "How to play": shell.show_lessons,
        "Settings": shell.show_settings,
        "Quit": shell.quit,
    }
    place = top._replace(y=window.bottom - MARGIN - HEIGHT - (len(offers) - 1) * PITCH)
    for text, action in offers.items():
        menu.button(place, caption(text, 16, peers=offers), action, QUIET)
        place = place.moved(0, PITCH)
    titles = [mode.title for mode in shell.games.values()]
    for name, mode in shell.games.items():
        if mode is not shell.config.mode:
            menu.button(
                top, caption(mode.title, 14, peers=titles), partial(shell.open_game, name), QUIET
            )
            top = top.moved(0, PITCH)


def _add_record(menu: Menu) -> None:
    score_summary = menu.shell.score_summary
    if score_summary.par or score_summary.best:
        surface = menu.canvas.panel(WIDTH, PLAQUE_HEIGHT, HUD_PANEL)
        draw_plaque(surface, score_summary)
        Sprite(menu, surface, (MARGIN, MARGIN))
    if score_summary.best:
        place = Rect(MARGIN, MARGIN + PLAQUE_HEIGHT + PITCH - HEIGHT, WIDTH, HEIGHT)
        menu.button(place, caption("Watch", 16, icons.PLAY), menu.shell.watch_best, QUIET)
