"""Keys, pointers and gamepads as a browser names them, and its fullscreen."""

import re
from string import ascii_uppercase, digits

from nightcat.app.app import App
from nightcat.app.gamepads import Gamepads, Reading
from nightcat.browser.page import Page
from nightcat.session.bindings import PAD
from nightcat.ui.geometry import Point

_PUNCTUATION = (
    "Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Backquote Comma Period Slash"
)
_KEYS = {
    **{f"Key{letter}": letter.lower() for letter in ascii_uppercase},
    **{f"{pad}{digit}": digit for pad in ("Digit", "Numpad") for digit in digits},
    **dict(zip(_PUNCTUATION.split(), "-=[]\\;'`,./", strict=True)),
    **{
        f"{key}{side}": f"{side[0]}{key}".lower()
        for key in ("Shift", "Control", "Alt", "Meta")
        for side in ("Left", "Right")
    },
    "NumpadEnter": "enter",
}
"""By a key's `code`, the name that saved settings have. The rest differ only in their case."""
_BUTTONS = [
    f"{PAD}{name}"
    for name in (
        *("face_a", "face_b", "face_x", "face_y", "lshoulder", "rshoulder", "ltrigger", "rtrigger"),
        *("back", "start", "lstick", "rstick", "dpad_up", "dpad_down", "dpad_left", "dpad_right"),
        "guide",
    )
]
"""In the order of the standard mapping."""
_TRIGGERS = {"lefttrigger": 6, "righttrigger": 7}
_AXES = ("leftx", "lefty", "rightx", "righty")
_PRESSED = 0.5

RawGamepad = tuple[int, str, list[float], list[float]]
"""Its number, name, buttons and axes."""


def key_of(code: str) -> str:
    return _KEYS.get(code) or re.sub("(?<=.)(?=[A-Z])", "_", code).lower()


def reading_of(name: str, buttons: list[float], axes: list[float]) -> Reading:
    pushes = dict(enumerate(buttons))
    down = {key for n, key in enumerate(_BUTTONS) if pushes.get(n, 0) > _PRESSED}
    leans = dict.fromkeys(_AXES, 0.0) | dict(zip(_AXES, axes, strict=False))
    return Reading(
        name.partition(" (")[0],  # Chromium adds its maker's and model's numbers.
        down - {_BUTTONS[n] for n in _TRIGGERS.values()},
        leans | {axis: pushes.get(n, 0) for axis, n in _TRIGGERS.items()},
    )


class BrowserDisplay:
    def __init__(self, page: Page, graphics_card: str) -> None:
        self.graphics_card = graphics_card
        self.labels: dict[str, str] = {}
        self._page = page

    def set_fullscreen(self, fullscreen: bool) -> None:
        self._page.call("fullscreen", "set", fullscreen)

    def key_names(self) -> dict[str, str]:
        return self.labels


class Devices:
    def __init__(self, app: App) -> None:
        self._app = app
        self._gamepads = Gamepads(app, _BUTTONS)
        self._had_gamepads = False

    def poll(self, gamepads: list[RawGamepad], focused: bool) -> None:
        if gamepads or self._had_gamepads:
            readings = {number: reading_of(*rest) for number, *rest in gamepads}  # type: ignore[arg-type]
            self._gamepads.poll(readings, focused=focused)
            self.set_keyless(False)
        self._had_gamepads = bool(gamepads)

    def press_key(self, code: str, label: str) -> None:
        """`label` is what it types. Only some browsers tell the whole layout."""
        if len(label.strip()) == 1:
            self._app.canvas.key_names.setdefault(key_of(code), label)
        self.set_keyless(False)
        self._app.press_key(key_of(code))

    def set_keyless(self, keyless: bool) -> None:
        if keyless != (canvas := self._app.canvas).keyless:
            canvas.keyless = keyless
            canvas.redraw()

    def release_key(self, code: str) -> None:
        self._app.controls.release(key_of(code))

    def relabel(self, layout: dict[str, str]) -> None:
        canvas = self._app.canvas
        names = {key_of(code): label for code, label in layout.items()}
        is_new = any(label != canvas.key_names.get(key, key) for key, label in names.items())
        canvas.key_names.update(names)
        if is_new:
            canvas.redraw()

    def press(self, at: Point, pointer: int) -> None:
        self._app.interface.press(self._in_units(at), pointer)

    def point(self, at: Point | None, pointer: int) -> None:
        self._app.interface.point(at and self._in_units(at), pointer)

    def release(self, at: Point | None, pointer: int) -> None:
        self._app.interface.release(at and self._in_units(at), pointer)

    def focus(self, sprite: int) -> None:
        self._app.interface.focus(sprite)

    def activate(self, sprite: int) -> None:
        self._app.interface.notice.dismiss()
        self._app.interface.activate(sprite)

    def lose_focus(self) -> None:
        self._app.lose_focus()

    def left_fullscreen(self) -> None:
        """By the browser's own means. It keeps Esc for that, and the player expects a pause."""
        app = self._app
        if app.settings.fullscreen:
            app.pause()
            app.live_settings.set("fullscreen", False)
            if app.interface.menu:
                app.interface.menu.redraw()

    def _in_units(self, at: Point) -> Point:
        scale = self._app.canvas.scale
        return at[0] / scale, at[1] / scale
