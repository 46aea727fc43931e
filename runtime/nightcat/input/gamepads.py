"""Gamepads, which may come and go at any time. Each takes the first player's place that is free."""

import math
from collections.abc import Callable, Iterable
from typing import Any

from panda3d.core import InputDevice, InputDeviceManager

from nightcat.app import App
from nightcat.input.bindings import DPAD, MOST_PLAYERS, PAD
from nightcat.sim.core import STAND, Command

DEAD_ZONE = 0.2
FULL_TILT = {"low": 0.95, "medium": 0.7, "high": 0.4}
"""By sensitivity: how far the stick must lean for full speed."""
PUSHED, LET_GO = 0.6, 0.4
"""A stick or trigger counts as a button past the first, until it is back under the second."""
_Axis = InputDevice.Axis
STICKS = {"left": (_Axis.left_x, _Axis.left_y), "right": (_Axis.right_x, _Axis.right_y)}
TRIGGERS = {f"{PAD}ltrigger": _Axis.left_trigger, f"{PAD}rtrigger": _Axis.right_trigger}


def plugged_in() -> Iterable[InputDevice]:
    """ShowBase keeps the manager's list up to date."""
    manager: Any = InputDeviceManager.get_global_ptr()  # Its stub wants another type of class.
    found = manager.get_devices(InputDevice.DeviceClass.gamepad)
    return [found[index] for index in range(len(found))]


class _Gamepad:
    def __init__(self, device: Any) -> None:
        self.device = device
        self.down: set[str] = set()
        self.command = STAND

    def read(self, stick: str, sensitivity: str) -> None:
        self.device.poll()
        self.device.get_button_events()  # Or they would pile up unread.
        axes = {state.axis: state.value for state in self.device.axes}
        down = {f"{PAD}{state.handle}" for state in self.device.buttons if state.pressed}
        right, up = (axes.get(axis, 0.0) for axis in STICKS[stick])
        ways = [way for key, way in DPAD.items() if key in down]
        tilt = math.hypot(right, up)
        if ways or tilt <= DEAD_ZONE:
            self.command = Command(sum(x for x, _ in ways), sum(z for _, z in ways))
        else:
            speed = min(1.0, (tilt - DEAD_ZONE) / (FULL_TILT[sensitivity] - DEAD_ZONE))
            self.command = Command(right / tilt * speed, -up / tilt * speed)

        leans = {key: right * x - up * z for key, (x, z) in DPAD.items()}
        most = max(leans, key=leans.__getitem__)
        pushes = {most: leans[most], **{key: axes.get(axis, 0) for key, axis in TRIGGERS.items()}}
        for key, push in pushes.items():
            if push > (LET_GO if key in self.down else PUSHED):
                down.add(key)
        self.down = down - {f"{PAD}none"}


class Gamepads:
    def __init__(self, app: App, find: Callable[[], Iterable[Any]] = plugged_in) -> None:
        self._app = app
        self._find = find
        self._pads: dict[int, _Gamepad] = {}
        self._down: set[str] = set()

    def poll(self, *, focused: bool = True) -> None:
        """Unlike a keyboard, a gamepad also speaks to a window that is in the background."""
        app = self._app
        devices = [device for device in self._find() if device.connected]
        for slot in [slot for slot, pad in self._pads.items() if pad.device not in devices]:
            self._unplug(slot)
        for device in devices:
            if all(device != pad.device for pad in self._pads.values()):
                self._plug_in(device)
        for pad in self._pads.values():
            pad.read(app.comfort.pad_stick, app.comfort.pad_sensitivity)
        app.controls.gamepads = {slot: pad.command for slot, pad in self._pads.items()}
        before, self._down = self._down, {key for pad in self._pads.values() for key in pad.down}
        for key in before - self._down:
            app.controls.release(key)
        for key in sorted(self._down - before) if focused else ():
            app.press_key(key)

    def _plug_in(self, device: Any) -> None:
        slot = next((slot for slot in range(MOST_PLAYERS) if slot not in self._pads), None)
        if slot is not None:
            self._pads[slot] = _Gamepad(device)
            self._app.interface.notice.tell(f"Gamepad {slot + 1} is connected: {device.name}")

    def _unplug(self, slot: int) -> None:
        del self._pads[slot]
        app = self._app
        app.interface.notice.tell(f"Gamepad {slot + 1} is unplugged")
        humans = app.run.pilot.setup.players - app.run.pilot.setup.ai
        if humans == 1 or slot < humans:
            app.pause()
