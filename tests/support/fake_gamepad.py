"""Stands in for a Panda3D InputDevice, with Panda3D's own names for buttons and axes."""

from types import SimpleNamespace

from panda3d.core import GamepadButton, InputDevice


class FakeGamepad:
    name = "Test pad"

    def __init__(self):
        self.connected = True
        self.held = set()
        self.tilts = {}

    def poll(self):
        self.buttons = [
            SimpleNamespace(handle=getattr(GamepadButton, name)(), pressed=name in self.held)
            for name in ("face_a", "face_b", *self.held)
        ]
        self.axes = [
            SimpleNamespace(axis=getattr(InputDevice.Axis, name), value=value)
            for name, value in self.tilts.items()
        ]

    def get_button_events(self):
        return []
