"""Gamepads that SDL itself makes and reads, with no device behind them."""

import ctypes

from nightcat.desktop.sdl import Controllers

Controllers().close()  # So that SDL is loaded as the game loads it.

import sdl2  # noqa: E402

BUTTONS, AXES, FULL = 24, 6, 32767
STANDARD = [
    sdl2.SDL_GameControllerGetStringForButton(n).decode()
    for n in range(sdl2.SDL_CONTROLLER_BUTTON_MAX)
]
STANDARD_AXES = ("leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger")
STANDARD_MAPPING = ",".join(
    ["Test pad"]
    + [f"{name}:b{n}" for n, name in enumerate(STANDARD)]
    + [f"{name}:a{n}" for n, name in enumerate(STANDARD_AXES)]
)


def from_database(guid):
    """The mapping that SDL ships for a real device on this system, less its GUID."""
    count = sdl2.SDL_GameControllerNumMappings()
    mappings = (sdl2.SDL_GameControllerMappingForIndex(n).decode() for n in range(count))
    return next(mapping for mapping in mappings if mapping.startswith(guid)).partition(",")[2]


class VirtualGamepad:
    """Plugged in at once. SDL must have been started. With no mapping, it is a mere joystick."""

    def __init__(self, mapping=STANDARD_MAPPING):
        kind = sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER if mapping else sdl2.SDL_JOYSTICK_TYPE_WHEEL
        index = sdl2.SDL_JoystickAttachVirtual(kind, AXES, BUTTONS, 1)
        self._joystick = sdl2.SDL_JoystickOpen(index)
        self.number = sdl2.SDL_JoystickInstanceID(self._joystick)
        if mapping:
            guid = ctypes.create_string_buffer(33)
            sdl2.SDL_JoystickGetGUIDString(sdl2.SDL_JoystickGetGUID(self._joystick), guid, 33)
            assert (
                sdl2.SDL_GameControllerAddMapping(b"%s,%s," % (guid.value, mapping.encode())) >= 0
            )

    def set_raw(self, buttons=(), axes=None, hat=0):
        """By the device's own numbers. Whatever is not named is let go."""
        for n in range(BUTTONS):
            sdl2.SDL_JoystickSetVirtualButton(self._joystick, n, n in buttons)
        for n in range(AXES):
            sdl2.SDL_JoystickSetVirtualAxis(self._joystick, n, round((axes or {}).get(n, 0) * FULL))
        sdl2.SDL_JoystickSetVirtualHat(self._joystick, 0, hat)

    def hold(self, *buttons, **axes):
        """By SDL's names, on the standard mapping. A trigger goes from -1, at rest, to 1."""
        axes = {"lefttrigger": -1, "righttrigger": -1} | axes
        self.set_raw(
            [STANDARD.index(name) for name in buttons],
            {STANDARD_AXES.index(name): value for name, value in axes.items()},
        )

    def unplug(self):
        for index in range(sdl2.SDL_NumJoysticks()):
            if sdl2.SDL_JoystickGetDeviceInstanceID(index) == self.number:
                sdl2.SDL_JoystickDetachVirtual(index)
