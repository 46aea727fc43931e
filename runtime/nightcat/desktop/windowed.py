"""Runs the program in a real window, by the real clock."""

import os
import signal
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from direct.showbase.ShowBase import ShowBase
from direct.task import Task
from panda3d.core import ClockObject

from nightcat.app.app import App
from nightcat.desktop.backend import desktop_backend
from nightcat.desktop.crashes import last_crash, watching_for_faults
from nightcat.desktop.devices import Devices
from nightcat.desktop.disk_store import user_profile
from nightcat.desktop.folders import user_folders
from nightcat.desktop.reload import Status, StatusFile
from nightcat.desktop.window import open_window, scale_to_desktop
from nightcat.session.assets import Assets
from nightcat.session.replay.model import Replay
from nightcat.session.run_config import RunConfig
from nightcat.session.saved.profile import Profile
from nightcat_maze.errors import UserError

USUAL_SIZE = (1280, 720)
BETWEEN_INPUT_AND_DRAWING = 10
"""A task's sort: Panda3D delivers events at 0 and draws at 50."""
MOST_FRAMES_A_SECOND = 240
"""For drivers that ignore vertical sync."""


def play(
    config: RunConfig,
    size: tuple[int, int] | None,
    quality: str | None,
    assets_folder: Path | None = None,
    *,
    status_path: Path | None = None,
    profile: Profile | None = None,
    replay: Replay | None = None,
) -> None:
    """Returns when the player quits or closes the window.

    `size` is in pixels, however dense the screen. With none, the usual size grows to suit it.
    """
    config.mode.require_showable(config.setup.level)
    status_file = StatusFile(status_path) if status_path else None
    assets, folders = Assets.find(assets_folder), user_folders()
    profile = profile or user_profile()
    # OpenAL would report every driver that it tries.
    os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
    with ExitStack() as stack:
        if log := last_crash(folders.logs):
            profile.complain(f"The game crashed last time. The details are in {log}.")
        stack.enter_context(watching_for_faults(folders.logs))
        base = open_window(size or USUAL_SIZE, offscreen=False, sound=True)
        stack.callback(base.destroy)
        backend = desktop_backend(base, size or scale_to_desktop(base))
        app = App(
            backend,
            config,
            assets,
            quality,
            profile=profile,
            fresh_seeds=True,
            levels=folders.levels,
        )
        stack.callback(app.save)
        app.pause_aside = status_file is not None
        devices = Devices(base, app)
        stack.callback(devices.close)
        if replay:
            app.watch(replay)

        def frame(dt: float) -> None:
            if status_file and (status := status_file.poll(dt)):
                follow(app, status, assets_folder)
            devices.poll()
            if devices.focused:
                app.live_settings.note_frame(dt)
            app.update(dt)

        _loop(base, app, frame)


def _loop(base: ShowBase, app: App, frame: Callable[[float], None]) -> None:
    """In place of `base.run()`, which swallows Ctrl-C and prints to standard output."""
    clock = ClockObject.get_global_clock()
    clock.set_mode(ClockObject.M_limited)
    clock.set_frame_rate(MOST_FRAMES_A_SECOND)
    # Panda3D logs whatever is raised inside a task, so these are raised after it.
    stops: list[BaseException] = []

    def task(_task: object) -> int:
        try:
            if not app.finished:
                frame(clock.dt)
        except Exception as error:
            stops.append(error)
        return Task.cont

    tasks = base.taskMgr
    tasks.add(task, "frame", sort=BETWEEN_INPUT_AND_DRAWING)
    base.finalizeExit = app.quit  # type: ignore[method-assign,assignment,unused-ignore]
    handler = signal.signal(signal.SIGINT, lambda *_: stops.append(KeyboardInterrupt()))
    try:
        while not (app.finished or stops):
            tasks.mgr.poll()
    finally:
        signal.signal(signal.SIGINT, handler)
    if stops:
        raise stops[0]


def follow(app: App, status: Status, assets_folder: Path | None) -> None:
    """Show what the watcher says, and take up its build when that is ready."""
    notice = app.interface.notice
    if status.state == "building":
        # An edited maze is shown at once, lit from its grid. What is wrong is the watcher's to say.
        with suppress(UserError):
            if app.session.saved_level() != app.config.setup.level:
                app.reload(assets_folder)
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
