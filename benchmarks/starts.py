"""The children that `starting` times. Each imports only what it needs, as that is timed too."""

import json
import os
import sys
import time

WINDOW = (1280, 720)


def empty() -> None:
    from nightcat.desktop.window import open_window

    base = open_window(WINDOW, offscreen=True)
    base.graphicsEngine.render_frame()
    base.win.get_screenshot()


def title() -> None:
    """As `nightcat` does it, up to the first frame."""
    from nightcat.app.app import App
    from nightcat.cli.options import choose
    from nightcat.desktop.backend import desktop_backend
    from nightcat.desktop.window import open_window
    from nightcat.session.assets import Assets

    base = open_window(WINDOW, offscreen=True, sound=True)
    App(desktop_backend(base), choose(), Assets.find(), "medium").update(0)
    base.graphicsEngine.render_frame()
    base.win.get_screenshot()


def load(*level: str) -> float:
    """From a name or a size to a game that is ready to draw, in a window that is already open."""
    from nightcat.cli.options import choose
    from nightcat.desktop.studio import offscreen_context
    from nightcat.games.night_cat.sim import NightCatGame
    from nightcat.games.night_cat.view.view import NightCatView
    from nightcat.session.assets import Assets

    with offscreen_context(Assets.find(), WINDOW, "medium") as context:
        began = time.process_time()
        if len(level) == 1:
            config = choose(level[0])
        else:
            config = choose(random=True, size=(int(level[0]), int(level[1])))
        view = NightCatView(context, NightCatGame(config.setup))
        view.update(1, 1)
        view.world.draw()
        return time.process_time() - began


if __name__ == "__main__":
    os.environ["ALSOFT_DRIVERS"] = "null"
    if sys.argv[1] == "load":
        print(json.dumps({"seconds": load(*sys.argv[2:])}))
    else:
        {"empty": empty, "title": title}[sys.argv[1]]()
        print("{}")
    sys.stdout.flush()
    os._exit(0)  # Shutting down is no part of a launch.
