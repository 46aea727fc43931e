"""Sends each key and gamepad button to the menu, to a shortcut or to the game."""

from enum import Enum, auto

from nightcat.app.controls import Controls
from nightcat.app.run import Phase
from nightcat.session.bindings import ACCEPT_KEYS, PAD
from nightcat.ui.interface import Interface
from nightcat.ui.widgets.menu import Menu

FULLSCREEN_KEY = "f11"
ALT_KEYS = ("lalt", "ralt")
"""With Enter, these do the same: macOS keeps F11 for itself."""
FIRST_REPEAT_SECONDS, REPEAT_SECONDS = 0.45, 0.12


class Shortcut(Enum):
    PAUSE = auto()
    RESTART = auto()
    SKIP_REPLAY = auto()
    FULLSCREEN = auto()


class Router:
    def __init__(self, controls: Controls, interface: Interface) -> None:
        self._controls = controls
        self._interface = interface
        self._repeating: tuple[Menu, str] | None = None
        self._wait = 0.0

    def press(self, key: str, phase: Phase) -> Shortcut | None:
        """Gives what the program should do about it."""
        controls, menu = self._controls, self._interface.menu
        if not controls.press(key):
            return None
        self._interface.notice.dismiss()
        self._interface.use_keys(gamepad=key.startswith(PAD))
        self._repeating = None
        if key == "enter" and any(controls.holds(k) and self._is_spare(k) for k in ALT_KEYS):
            return Shortcut.FULLSCREEN
        if menu and self._interface.press_key(key):
            if key in controls.bindings.menu_directions():
                self._repeating, self._wait = (menu, key), FIRST_REPEAT_SECONDS
            return None
        if key == FULLSCREEN_KEY and self._is_spare(key):
            return Shortcut.FULLSCREEN
        push = controls.buttons.hold if menu else controls.buttons.press
        push(controls.bindings.verbs_of(key), key)
        return self._in_menu(menu, key, phase) if menu else self._in_play(key)

    def update(self, dt: float) -> None:
        """A direction that is held in a menu repeats."""
        if self._repeating is None:
            return
        menu, key = self._repeating
        self._wait -= dt
        if menu is not self._interface.menu or not self._controls.holds(key):
            self._repeating = None
        elif self._wait <= 0:
            self._wait = REPEAT_SECONDS
            self._interface.press_key(key)

    def _in_play(self, key: str) -> Shortcut | None:
        action = self._controls.bindings.shortcut(key)
        if action == "pause" or key == "escape":
            return Shortcut.PAUSE
        if action == "restart":
            return Shortcut.RESTART
        return Shortcut.SKIP_REPLAY if key in ACCEPT_KEYS else None

    def _in_menu(self, menu: Menu, key: str, phase: Phase) -> Shortcut | None:
        action = self._controls.bindings.shortcut(key)
        if action == "pause" and (phase is Phase.PAUSED or menu.is_page):
            menu.back()
            return None
        restarts = action == "restart" and phase is not Phase.TITLE and not menu.is_page
        starts = action == "pause" and key.startswith(PAD) and not menu.delay
        return Shortcut.RESTART if restarts or starts else None

    def _is_spare(self, key: str) -> bool:
        return not self._controls.bindings.actions_of(key)
