"""Runs a game on the recording back end, in a Python that cannot import what a browser lacks.

python -m support.no_desktop GAME
"""

import json
import pkgutil
import sys
from dataclasses import replace
from importlib import import_module

DESKTOP_ONLY = ("panda3d", "direct", "gltf", "PIL", "sdl2", "click", "filelock", "nightcat.desktop")
LAYERS = ("sim", "session", "scene", "ui", "games", "app")
FRAME_SECONDS = 0.1
MOST_FRAMES = 3000


def import_layers():
    names = []
    for layer in LAYERS:
        package = import_module(f"nightcat.{layer}")
        names += [m.name for m in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")]
    return [import_module(name).__name__ for name in names]


def play_out(app):
    """Every text that was on screen while the run lasted, and then those of its ending."""
    texts = set()
    for _ in range(MOST_FRAMES):
        if app.phase == "playing":
            app.update(FRAME_SECONDS)
            texts.update(label.text for label in app.canvas.labels())
    for _ in range(20):
        app.update(FRAME_SECONDS)
    return {
        "hud": sorted(texts),
        "ending": [label.text for label in app.canvas.labels()],
        "ticks": app.run.game.tick,
        "outcome": app.run.game.outcome,
    }


def play(game):
    """A bot's run, then its replay, then that replay as a version with other rules would see it."""
    from nightcat.app.app import App
    from nightcat.games.registry import MODES
    from nightcat.session.assets import Assets
    from nightcat.session.run_config import RunConfig
    from nightcat.session.saved.profile import Profile
    from nightcat.sim.core import Setup
    from support.memory_store import MemoryStore
    from support.recording import recording_backend

    mode, backend, profile = MODES[game], recording_backend(), Profile(MemoryStore(), MODES)
    config = RunConfig(mode, Setup(mode.random_level(1, (11, 9))))
    app = App(backend, config, Assets.find(), "medium", "greedy", profile)
    app.update(FRAME_SECONDS)
    report = {"title": [label.text for label in app.canvas.labels()]}
    app.press_key("enter")
    report["run"] = play_out(app)
    replay = app.score_summary.last
    for name, shown in (("replay", replay), ("samples", replace(replay, digest="another"))):
        app.watch(shown)
        report[name] = {"exact": app.run.driver.exact, **play_out(app)}
    return report | {
        "models": sorted(backend.renderer.seen),
        "chunks": len(backend.renderer.scene.chunks),
        "sounds": sorted(set(backend.sound.started)),
        "saved": len(profile.records.recent()),
        "bests": len(profile.records.bests()),
    }


if __name__ == "__main__":
    sys.modules.update(dict.fromkeys(DESKTOP_ONLY))
    print(json.dumps({"modules": import_layers(), **play(sys.argv[1])}))
