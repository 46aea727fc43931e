"""Runs the real `nightcat` command, and writes down its state after every frame.

python window_driver.py STATE.json play ...
"""

import json
import sys
import time
from pathlib import Path

from nightcat.app.app import App
from nightcat.cli import main

REST_SECONDS = 0.03
"""Between frames, to leave the processor to other tests."""


def describe(app, frame):
    canvas, game, menu = app.interface.canvas, app.run.game, app.interface.menu

    def pixel(point):
        return [round(value * canvas.scale) for value in point]

    return {
        "frame": frame,
        "window": app.backend.renderer.base.win.get_window_handle().get_int_handle(),
        "focused": app.backend.renderer.base.win.get_properties().get_foreground(),
        "size": canvas.size,
        "phase": app.phase,
        "menu": type(menu).__name__ if menu and menu.opacity == 1 else None,
        "texts": [label.text for label in canvas.labels()],
        "buttons": {
            label.text: {"at": pixel(button.rect.centre), "hovered": button.state.hovered}
            for button in (menu or app.interface.corner).buttons
            for label in canvas.labels()
            if button.rect.holds(label.rect.centre)
        },
        "stick": pixel(app.interface.stick.rect.centre),
        "stick_held": app.interface.stick.held,
        "actions": {b.name: pixel(at.centre) for b, at in app.interface.buttons.places.items()},
        "actions_shown": app.interface.buttons.opacity > 0,
        "shaded": getattr(game, "shaded", None),
        "oil": getattr(game, "oil", None),
        "rows": game.setup.level.rows,
        "tick": game.tick,
        "x": game.players[0].x,
        "z": game.players[0].z,
        "taken": getattr(game, "taken", None),
        "mode": game.setup.level.mode,
        "difficulty": game.setup.difficulty,
        "players": game.setup.players,
        "quality": app.host.quality,
        "watching": app.watching,
    }


def report_to(path):
    update, frame = App.update, 0

    def reporting_update(app, dt):
        nonlocal frame
        update(app, dt)
        frame += 1
        path.with_suffix(".new").write_text(json.dumps(describe(app, frame)))
        path.with_suffix(".new").replace(path)
        time.sleep(REST_SECONDS)

    App.update = reporting_update


if __name__ == "__main__":
    report_to(Path(sys.argv.pop(1)))
    main()
