"""Listens to a real window's keyboard, pointer and focus, and to the gamepads."""

from typing import cast

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import ButtonThrower, GraphicsOutput, GraphicsWindow, ModifierButtons, NodePath

from nightcat.app.app import App
from nightcat.app.gamepads import Gamepads
from nightcat.desktop.sdl import BUTTONS, Controllers
from nightcat.ui.geometry import Point
from nightcat_maze.errors import UserError


class Devices(DirectObject):
    def __init__(self, base: ShowBase, app: App) -> None:
        super().__init__()
        self._app = app
        self._window = cast(GraphicsWindow, base.win)
        self.focused = self._window.get_properties().get_foreground()
        self._last_pointer = self._pointer()
        self._gamepads = Gamepads(app, BUTTONS)
        self._controllers: Controllers | None = None
        try:
            self._controllers = Controllers()
        except UserError as error:
            app.profile.complain(str(error))
        thrower = cast("NodePath[ButtonThrower]", base.buttonThrowers[0]).node()
        # Or a click with Shift held would arrive under another name.
        thrower.set_modifier_buttons(ModifierButtons())
        # Raw keys are named by position, whatever the layout, Shift or Caps Lock.
        thrower.set_raw_button_down_event("raw-key-down")
        thrower.set_raw_button_up_event("raw-key-up")
        self.accept("raw-key-down", app.press_key)
        self.accept("raw-key-up", app.controls.release)
        self.accept("mouse1", self._press)
        self.accept("mouse1-up", lambda: app.interface.release(self._pointer()))
        self.accept("window-event", self._window_changed)

    def poll(self) -> None:
        readings = self._controllers.read() if self._controllers else {}
        self._gamepads.poll(readings, focused=self.focused)
        if (pointer := self._pointer()) != self._last_pointer:
            self._last_pointer = pointer
            self._app.interface.point(pointer)

    def close(self) -> None:
        if self._controllers:
            self._controllers.close()

    def _pointer(self) -> Point | None:
        pointer, scale = self._window.get_pointer(0), self._app.interface.canvas.scale
        return (pointer.x / scale, pointer.y / scale) if pointer.in_window else None

    def _press(self) -> None:
        if pointer := self._pointer():
            self._app.interface.press(pointer)

    def _window_changed(self, window: GraphicsOutput) -> None:
        properties = self._window.get_properties()
        focused = properties.get_foreground() and not properties.get_minimized()
        if self.focused and not focused:
            self._app.lose_focus()
        elif focused and not self.focused:
            self._relabel_keys()
        self.focused = focused

    def _relabel_keys(self) -> None:
        """The layout may have been changed while the game was in the background."""
        canvas, names = self._app.canvas, self._app.backend.display.key_names()
        if names != canvas.key_names:
            canvas.key_names = names
            canvas.redraw()
