"""Maze Escape in a real window. Run as a script, it is `window_driver` for this game."""

import sys
from pathlib import Path

from support import window_driver
from support.real_window import game_window


def describe(app, frame):
    canvas, game, menu = app.interface.canvas, app.run.game, app.interface.menu
    labels = canvas.labels()

    def pixel(point):
        return [round(value * canvas.scale) for value in point]

    def name(button):
        """Several buttons say "2", so an option goes by its row's heading too."""
        level = [
            each for each in labels if button.rect.y < each.rect.centre[1] < button.rect.bottom
        ]
        headings = [each.text for each in level if each.text in ("Players", "AI players")]
        return " ".join(headings + [e.text for e in level if button.rect.holds(e.rect.centre)])

    setup, pad = game.setup, app.interface.stick
    return {
        "frame": frame,
        "window": app.backend.renderer.base.win.get_window_handle().get_int_handle(),
        "focused": app.backend.renderer.base.win.get_properties().get_foreground(),
        "phase": app.phase,
        "menu": type(menu).__name__ if menu and menu.opacity == 1 else None,
        "buttons": {
            name(button): {"at": pixel(button.rect.centre), "hovered": button.state.hovered}
            for button in (menu or app.interface.corner).buttons
        },
        "pad": pixel((pad.rect.x, pad.rect.y, pad.rect.width)),
        "pad_held": pad.held,
        "setup": [setup.players, setup.ai, setup.difficulty, sorted(setup.options)],
        "rows": setup.level.rows,
        "tick": game.tick,
        "places": [[player.x, player.z] for player in game.players],
    }


def escape_window(display, folder, *arguments):
    tests = str(Path(__file__).parents[1])
    return game_window(display, folder, *arguments, driver=__file__, PYTHONPATH=tests)


if __name__ == "__main__":
    window_driver.describe = describe
    window_driver.report_to(Path(sys.argv.pop(1)))
    window_driver.main()
