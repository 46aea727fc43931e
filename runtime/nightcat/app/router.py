"""Sends each key and gamepad button to the menu, to a shortcut or to the game."""

from typing import TYPE_CHECKING

from nightcat.app.phase import Phase
from nightcat.session.bindings import ACCEPT_KEYS, PAD
from nightcat.ui.widgets.menu import Menu

if TYPE_CHECKING:
    from nightcat.app.app import App

FULLSCREEN_KEY = "f11"
ALT_KEYS = ("lalt", "ralt")
"""With Enter, these do the same: macOS keeps F11 for itself."""
FIRST_REPEAT_SECONDS, REPEAT_SECONDS = 0.45, 0.12


class Router:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._repeating: tuple[Menu, str] | None = None
        self._wait = 0.0

    def press(self, key: str) -> None:
        app, menu = self._app, self._app.interface.menu
        if not app.controls.press(key):
            return
        app.interface.notice.dismiss()
        self._repeating = None
        if key == "enter" and any(app.controls.holds(k) and self._is_spare(k) for k in ALT_KEYS):
            self._toggle_fullscreen()
        elif menu and not app.interface.press_key(key):
            self._shortcut_in_menu(menu, key)
        elif menu is None:
            self._shortcut_in_play(key)
        elif key in app.controls.bindings.menu_directions():
            self._repeating, self._wait = (menu, key), FIRST_REPEAT_SECONDS

    def update(self, dt: float) -> None:
        """A direction that is held in a menu repeats."""
        if self._repeating is None:
            return
        menu, key = self._repeating
        self._wait -= dt
        if menu is not self._app.interface.menu or not self._app.controls.holds(key):
            self._repeating = None
        elif self._wait <= 0:
            self._wait = REPEAT_SECONDS
            self._app.interface.press_key(key)

    def _shortcut_in_play(self, key: str) -> None:
        app = self._app
        action = app.controls.bindings.shortcut(key)
        if action == "pause" or key == "escape":
            app.pause()
        elif action == "restart":
            app.restart()
        elif app.watching and key in ACCEPT_KEYS:
            app.skip_replay()
        elif key == FULLSCREEN_KEY and self._is_spare(key):
            self._toggle_fullscreen()

    def _shortcut_in_menu(self, menu: Menu, key: str) -> None:
        app = self._app
        action = app.controls.bindings.shortcut(key)
        restarts = action == "restart" and app.phase is not Phase.TITLE and not menu.is_page
        starts = action == "pause" and key.startswith(PAD) and not menu.delay
        if action == "pause" and (app.phase is Phase.PAUSED or menu.is_page):
            menu.back()
        elif restarts or starts:
            app.restart()
        elif key == FULLSCREEN_KEY and self._is_spare(key):
            self._toggle_fullscreen()

    def _is_spare(self, key: str) -> bool:
        return not self._app.controls.bindings.actions_of(key)

    def _toggle_fullscreen(self) -> None:
        app = self._app
        app.live_settings.set("fullscreen", not app.settings.fullscreen)
        if app.interface.menu:
            app.interface.menu.redraw()
