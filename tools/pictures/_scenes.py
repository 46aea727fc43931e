"""Finds a bot run in which something happens, and plays it up to that moment."""

from collections.abc import Callable, Iterable
from typing import Any

from nightcat.desktop.offscreen import BotRun
from nightcat.session.run_config import RunConfig
from nightcat.sim.core import Outcome
from nightcat.sim.trials import TIME_LIMIT_SECONDS

Scene = Callable[[Any], object]
"""Whether a game is at the moment wanted."""

ENDINGS: dict[str, Scene] = {
    "won": lambda game: game.outcome is Outcome.WON,
    "lost": lambda game: game.outcome is Outcome.LOST,
}


def play_to(
    run: BotRun, scene: Scene, run_config: Iterable[RunConfig], within: float = TIME_LIMIT_SECONDS
) -> None:
    """In the first of the choices that has the scene within so many seconds."""
    found = next((config for config in run_config if _has(config, scene, within)), None)
    if found is None:
        raise LookupError("No bot run has that scene.")
    run.app.choose(lambda _current: found)
    run.advance_until(scene)
    if run.game.outcome:
        run.settle()


def _has(config: RunConfig, scene: Scene, within: float) -> bool:
    mode, setup = config.mode, config.setup
    game = mode.new_game(setup)
    bots = [mode.new_bot("careful", game, slot) for slot in range(setup.players - setup.ai)]
    while game.outcome is None and game.seconds < within:
        game.step([bot.command() for bot in bots])
        if scene(game):
            return True
    return False
