"""A window driver for Nine Lives, which says what keys the careful bot would hold.

It presses nothing itself. The game takes a step only while the real keys that are down are those,
so the run is the same however slow the machine is.
"""

import sys
from itertools import compress
from pathlib import Path

from nightcat.app.app import App
from nightcat.cli import main
from nightcat.games.nine_lives.sim import MODE
from nightcat.games.nine_lives.sim.lantern import SHADE
from nightcat.sim.core import TICKS_PER_SECOND, Command

KEYS = ("w", "a", "s", "d", "space")
LEAN = 0.45
"""The share of a direction from which its key is held."""
TICKS_A_CHOICE = 4
"""Each change of keys costs a frame, and a bot would change them at almost every step."""
MOST_STEPS_A_FRAME = 120


class Fingers:
    def __init__(self, game):
        self.game = game
        self._bot = MODE.new_bot("careful", game)
        self._keys, self._tick = [], None

    def wanted(self):
        """Those to hold for the game's next step."""
        if self._tick != self.game.tick:
            self._tick, (x, z, buttons) = self.game.tick, self._bot.command()
            if self._tick % TICKS_A_CHOICE == 0:
                least = LEAN * max(abs(x), abs(z))
                down = (z < -least, x < -least, z > least, x > least, buttons & SHADE)
                self._keys = list(compress(KEYS, down))
        return self._keys


def wins_by_keys(setup, most_ticks):
    """The same run as in the window, with none."""
    fingers = Fingers(game := MODE.new_game(setup))
    while game.outcome is None and game.tick < most_ticks:
        up, left, down, right, shade = (key in fingers.wanted() for key in KEYS)
        game.step([Command(right - left, down - up, SHADE * shade)])
    return game.outcome == "won"


class Prompter:
    def __init__(self):
        self.wanted, self._fingers = [], None

    def is_ready(self, app):
        if not self._fingers or self._fingers.game is not app.run.game:
            self._fingers = Fingers(app.run.game)
        self.wanted = self._fingers.wanted()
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
