"""Gamepads as SDL reads them. Its database knows which button is which on each make and system."""

import ctypes.util
import warnings
from typing import Any

from nightcat.app.gamepads import Reading
from nightcat.session.bindings import PAD
from nightcat_maze.errors import UserError

BUTTONS = {
    f"{PAD}{name}": sdl_name.encode()
    for name, sdl_name in {
        **{f"face_{letter}": letter for letter in "abxy"},
        **{f"dpad_{way}": f"dp{way}" for way in ("up", "down", "left", "right")},
        **{name: name for name in ("back", "guide", "start", "touchpad")},
        "lstick": "leftstick",
        "rstick": "rightstick",
        "lshoulder": "leftshoulder",
        "rshoulder": "rightshoulder",
        "share": "misc1",
        "rgrip": "paddle1",
        "lgrip": "paddle2",
        "rgrip2": "paddle3",
        "lgrip2": "paddle4",
    }.items()
}
"""SDL's name for each, by the name that saved settings have."""
AXES = ("leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger")
_FULL_AXIS = 32767
_HINTS = {
    # Or it would turn SIGTERM into an event that nobody reads.
    b"SDL_NO_SIGNAL_HANDLERS": b"1",
    # The window is Panda3D's, so SDL never has the focus, nor Windows' news of devices.
    b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": b"1",
    b"SDL_JOYSTICK_THREAD": b"1",
    # Windows sends raw input to one listener in a process, and Panda3D is one already.
    b"SDL_JOYSTICK_RAWINPUT": b"0",
}


class Controllers:
    def __init__(self) -> None:
        """Raises UserError if SDL cannot be used here."""
        try:
            self._sdl = sdl = _import_sdl()
        except (ImportError, OSError) as error:
            raise UserError(
                f"Gamepads will not work, as SDL did not load. Install the game again. ({error})"
            ) from error
        for hint, value in _HINTS.items():
            sdl.SDL_SetHint(hint, value)
        if sdl.SDL_InitSubSystem(sdl.SDL_INIT_GAMECONTROLLER):
            reason = sdl.SDL_GetError().decode(errors="replace")
            raise UserError(f"Gamepads will not work, as SDL did not start: {reason}")
        # Their state is read instead, so events would only pile up.
        sdl.SDL_JoystickEventState(sdl.SDL_IGNORE)
        sdl.SDL_GameControllerEventState(sdl.SDL_IGNORE)
        self._buttons = {k: sdl.SDL_GameControllerGetButtonFromString(BUTTONS[k]) for k in BUTTONS}
        self._axes = {k: sdl.SDL_GameControllerGetAxisFromString(k.encode()) for k in AXES}
        self._open: dict[int, Any] = {}
        """A null pointer for a device that is not a gamepad, so that it is tried only once."""

    def read(self) -> dict[int, Reading]:
        """Every gamepad that is plugged in, by a number that lasts until it is unplugged."""
        sdl = self._sdl
        sdl.SDL_GameControllerUpdate()
        present = [sdl.SDL_JoystickGetDeviceInstanceID(i) for i in range(sdl.SDL_NumJoysticks())]
        for number in self._open.keys() - present:
            sdl.SDL_GameControllerClose(self._open.pop(number))
        for index, number in enumerate(present):
            if number not in self._open:
                self._open[number] = sdl.SDL_GameControllerOpen(index)
        return {number: self._read(pad) for number, pad in self._open.items() if pad}

    def close(self) -> None:
        """Closes the gamepads too."""
        self._sdl.SDL_QuitSubSystem(self._sdl.SDL_INIT_GAMECONTROLLER)

    def _read(self, pad: Any) -> Reading:
        sdl = self._sdl
        return Reading(
            (sdl.SDL_GameControllerName(pad) or b"no name").decode(errors="replace"),
            {k for k, n in self._buttons.items() if sdl.SDL_GameControllerGetButton(pad, n)},
            {k: sdl.SDL_GameControllerGetAxis(pad, n) / _FULL_AXIS for k, n in self._axes.items()},
        )


def _import_sdl() -> Any:
    # pysdl2 would look for a system's SDL too, though it has its own. On Linux that starts 18
    # programs, gcc among them, and takes longer than all the rest.
    find_library, ctypes.util.find_library = ctypes.util.find_library, lambda name: None
    try:
        with warnings.catch_warnings(action="ignore"):  # It warns that it found its own.
            import sdl2
    finally:
        ctypes.util.find_library = find_library
    return sdl2
