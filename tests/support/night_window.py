"""A window driver for Nine Lives, which says what keys the careful bot would hold.

It presses nothing itself. The game takes a step only while the real keys that are down are those,
so the run is the same however slow the machine is.
"""

import sys
from pathlib import Path

from nightcat.app.app import App
from nightcat.cli import main
from nightcat.games.nine_lives.sim import MODE
from nightcat.games.nine_lives.sim.lantern import SHADE
from nightcat.sim.core import TICKS_PER_SECOND, Command

KEYS = ("w", "a", "s", "d", "space")
LEAN = 0.45
"""The share of a direction from which its key is held."""
MOST_STEPS_A_FRAME = 120


def keys_for(command):
    x, z, buttons = command
    least = LEAN * max(abs(x), abs(z))
    down = (z < -least, x < -least, z > least, x > least, buttons & SHADE)
    return [key for key, is_down in zip(KEYS, down, strict=True) if is_down]


def wins_by_keys(setup, most_ticks):
    """The same run as in the window, with none."""
    game = MODE.new_game(setup)
    bot = MODE.new_bot("careful", game)
    while game.outcome is None and game.tick < most_ticks:
        keys = keys_for(bot.command())
        up, left, down, right, shade = (key in keys for key in KEYS)
        game.step([Command(right - left, down - up, SHADE * shade)])
    return game.outcome == "won"


class Prompter:
    def __init__(self):
        self.wanted = []
        self._game = self._bot = self._tick = None

    def is_ready(self, app):
        game = app.run.game
        if game is not self._game:
            self._game, self._bot, self._tick = game, MODE.new_bot("careful", game), None
        if game.tick != self._tick:
            self._tick, self.wanted = game.tick, keys_for(self._bot.command())
        return self.wanted == [key for key in KEYS if app.controls.holds(key)]


def in_lockstep(prompter):
    update = App.update

    def stepping_update(app, dt):
        if app.phase != "playing":
            update(app, dt)
        for _ in range(MOST_STEPS_A_FRAME):
            if app.phase == "playing" and prompter.is_ready(app):
                update(app, 1 / TICKS_PER_SECOND)

    App.update = stepping_update


if __name__ == "__main__":
    import window_driver

    prompter, describe = Prompter(), window_driver.describe
    window_driver.describe = lambda *state: {**describe(*state), "wanted": prompter.wanted}
    in_lockstep(prompter)
    window_driver.report_to(Path(sys.argv.pop(1)))
    main()
