"""Runs the program in a real window, by the real clock."""

from pathlib import Path
from typing import Any

from direct.task import Task
from panda3d.core import ClockObject

from nightcat.app import App
from nightcat.assets import Assets
from nightcat.commands.options import Choice
from nightcat.devices import Devices
from nightcat.reload import Status, StatusFile
from nightcat.view.window import open_window
from nightcat_maze.errors import UserError

BETWEEN_INPUT_AND_DRAWING = 10
"""A task's sort: Panda3D delivers events at 0 and draws at 50."""
MOST_FRAMES_A_SECOND = 240
"""For drivers that ignore vertical sync."""


def play(
    choice: Choice,
    size: tuple[int, int],
    quality: str,
    assets_folder: Path | None = None,
    status_path: Path | None = None,
) -> None:
    """Returns when the player quits or closes the window."""
    status_file = StatusFile(status_path) if status_path else None
    assets = Assets.find(assets_folder)
    base = open_window(size, offscreen=False, quality=quality, sound=True)
    try:
        app = App(base, choice, assets, quality)
        app.pause_aside = status_file is not None
        devices = Devices(app)
        # Its own handler would exit the process from inside a task.
        base.finalizeExit = app.quit  # type: ignore[method-assign]
        clock = ClockObject.get_global_clock()
        clock.set_mode(ClockObject.M_limited)
        clock.set_frame_rate(MOST_FRAMES_A_SECOND)

        def frame(_task: Any) -> int:
            if not app.finished:
                if status_file and (status := status_file.poll(clock.dt)):
                    follow(app, status, assets_folder)
                devices.poll()
                app.update(clock.dt)
            return Task.cont

        base.taskMgr.add(frame, "frame", sort=BETWEEN_INPUT_AND_DRAWING)
        # Not `base.run()`, which swallows Ctrl-C.
        while not app.finished:
            base.taskMgr.step()
    finally:
        base.destroy()


def follow(app: App, status: Status, assets_folder: Path | None) -> None:
    """Show what the watcher says, and take up its build when that is ready."""
    notice = app.interface.notice
    if status.state == "building":
        notice.tell("Rebuilding...", until_replaced=True)
    elif status.state == "error":
        notice.warn(status.message or "The build failed.", until_replaced=True)
    else:
        try:
            app.reload(assets_folder)
        except UserError as error:
            notice.warn(str(error), until_replaced=True)
        else:
            notice.tell("Reloaded")
