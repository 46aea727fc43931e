"""Gamepads, which may come and go at any time. Each takes the first player's place that is free."""

import math
from collections.abc import Container, Mapping
from typing import NamedTuple

from nightcat.app.app import App
from nightcat.session.bindings import DPAD, MOST_PLAYERS, PAD
from nightcat.sim.core import STAND, Command
from nightcat.ui.widgets.keycaps import name_of

DEAD_ZONE = 0.2
FULL_TILT = {"low": 0.95, "medium": 0.7, "high": 0.4}
"""By sensitivity: how far the stick must lean for full speed."""
PUSHED, LET_GO = 0.6, 0.4
"""A stick or trigger counts as a button past the first, until it is back under the second."""
TRIGGERS = {f"{PAD}ltrigger": "lefttrigger", f"{PAD}rtrigger": "righttrigger"}


class Reading(NamedTuple):
    name: str
    buttons: set[str]
    """Those that are down."""
    axes: dict[str, float]
    """From -1 to 1, rightward and downward. A trigger rests at 0."""


class _Gamepad:
    def __init__(self, number: int) -> None:
        self.number = number
        self.down: set[str] = set()
        self.command = STAND

    def follow(self, reading: Reading, stick: str, sensitivity: str) -> None:
        axes, down = reading.axes, set(reading.buttons)
        east, south = axes[f"{stick}x"], axes[f"{stick}y"]
        ways = [way for key, way in DPAD.items() if key in down]
        tilt = math.hypot(east, south)
        if ways or tilt <= DEAD_ZONE:
            self.command = Command(sum(x for x, _ in ways), sum(z for _, z in ways))
        else:
            speed = min(1.0, (tilt - DEAD_ZONE) / (FULL_TILT[sensitivity] - DEAD_ZONE))
            self.command = Command(east / tilt * speed, south / tilt * speed)

        leans = {key: east * x + south * z for key, (x, z) in DPAD.items()}
        most = max(leans, key=leans.__getitem__)
        pushes = {most: leans[most], **{key: axes[axis] for key, axis in TRIGGERS.items()}}
        for key, push in pushes.items():
            if push > (LET_GO if key in self.down else PUSHED):
                down.add(key)
        self.down = down


class Gamepads:
    def __init__(self, app: App, buttons: Container[str]) -> None:
        """`buttons` are those that the back end can read."""
        self._buttons = buttons
        self._app = app
        self._pads: dict[int, _Gamepad] = {}
        self._down: set[str] = set()

    def poll(self, readings: Mapping[int, Reading], *, focused: bool = True) -> None:
        """Unlike a keyboard, a gamepad also speaks to a window that is in the background."""
        app = self._app
        for slot in [slot for slot, pad in self._pads.items() if pad.number not in readings]:
            self._unplug(slot)
        for number, reading in readings.items():
            if all(number != pad.number for pad in self._pads.values()):
                self._plug_in(number, reading.name)
        for pad in self._pads.values():
            pad.follow(readings[pad.number], app.settings.pad_stick, app.settings.pad_sensitivity)
        app.controls.gamepads = {slot: pad.command for slot, pad in self._pads.items()}
        if focused and any(pad.command != STAND for pad in self._pads.values()):
            app.interface.use_keys(gamepad=True)  # A slight lean steers, but presses no button.
        before, self._down = self._down, {key for pad in self._pads.values() for key in pad.down}
        for key in before - self._down:
            app.controls.release(key)
        for key in sorted(self._down - before) if focused else ():
            app.press_key(key)

    def _plug_in(self, number: int, name: str) -> None:
        app = self._app
        slot = next((slot for slot in range(MOST_PLAYERS) if slot not in self._pads), None)
        if slot is None:
            return
        self._pads[slot] = _Gamepad(number)
        app.interface.notice.tell(f"Gamepad {slot + 1} is connected: {name}")
        for action, key in app.controls.bindings.keys.items():
            # Saved settings may name one that it lacks, such as a Sega pad's C.
            if key.startswith(PAD) and key not in self._buttons and key not in TRIGGERS:
                app.profile.complain(
                    f"The gamepad's button for {action.removeprefix(PAD)}, "
                    f"{name_of(app.canvas, key)}, cannot be read. Choose another in Settings."
                )

    def _unplug(self, slot: int) -> None:
        del self._pads[slot]
        app = self._app
        app.interface.notice.tell(f"Gamepad {slot + 1} is unplugged")
        humans = app.run.driver.setup.players - app.run.driver.setup.ai
        if humans == 1 or slot < humans:
            app.pause()
