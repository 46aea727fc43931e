"""A mode's buttons on screen, above the corner buttons, and what to call each in a sentence."""

import math

from nightcat.session.bindings import PAD
from nightcat.session.held_buttons import HeldButtons
from nightcat.sim.mode import Button
from nightcat.ui import font
from nightcat.ui.backend import BoxStyle
from nightcat.ui.canvas import Canvas, Depth, Device, Layer, Sprite
from nightcat.ui.easing import toward
from nightcat.ui.geometry import Point, Rect, is_narrow
from nightcat.ui.hud.corner import corner_rect
from nightcat.ui.surface import Surface
from nightcat.ui.theme import CREAM, GAP, GOLD, NIGHT
from nightcat.ui.widgets.button import CHOSEN, QUIET
from nightcat.ui.widgets.keycaps import name_of
from nightcat.ui.widgets.stick import FADE_SECONDS

SIZE, RAISED = 72.0, 20.0
NARROW_SIZE = 60.0
"""So that they stay under a narrow window's messages."""
RESTING_OPACITY = 0.9
ICON_SHARE, ICON_LIFT = 0.64, 0.07
CAP_HEIGHT, CAP_PADDING, CAP_SIZE = 17.0, 6.0, 12.0
RIM = (220, 208, 255, 120)


def button_name(canvas: Canvas, name: str) -> str:
    """What this player presses for it, on the device that they last used."""
    if (canvas.keyless or canvas.device is Device.POINTER) and canvas.settings.stick:
        return f"the {name.title()} button"
    return name_of(canvas, button_key(canvas, name))


def button_key(canvas: Canvas, name: str) -> str:
    """For drawing as a keycap: the gamepad's button if one was last used, or else the key."""
    return canvas.bindings.keys[f"{PAD}{name}" if canvas.device is Device.GAMEPAD else name]


def buttons_rect(canvas: Canvas) -> Rect:
    """The room that is kept for them, however many are offered."""
    size, raised = (NARROW_SIZE, GAP) if is_narrow(canvas.rect) else (SIZE, RAISED)
    corner = corner_rect(canvas)
    return corner._replace(y=corner.y - raised - size, height=size)


class ActionButtons(Layer):
    """The first is at the right, nearest the thumb, and never moves for a second."""

    def __init__(self, canvas: Canvas, held: HeldButtons) -> None:
        self._held = held
        super().__init__(canvas, Depth.CONTROLS)
        self.fade(0)

    def draw(self) -> None:
        room = buttons_rect(self.canvas)
        size = room.height
        self.places = {
            button: Rect(x, room.y, size, size)
            for button, x in zip(
                self._held.offered, (room.right - size, room.right - 2 * size - GAP), strict=False
            )
        }
        self._faces = {
            button: [
                Sprite(self, self._face(button, size, down=down), (place.x, place.y))
                for down in (False, True)
            ]
            for button, place in self.places.items()
        }
        self._light()

    def press(self, at: Point, pointer: int) -> bool:
        """False if it is on none. It stays down until the pointer lifts, wherever that slides."""
        for button, place in self.places.items():
            if self.opacity and math.dist(at, place.centre) <= (place.width + GAP) / 2:
                self._held.press([button.name], pointer)
                return True
        return False

    def update(self, dt: float, *, wanted: bool) -> None:
        opacity = (1.0 if self._held.down else RESTING_OPACITY) if wanted and self.places else 0.0
        self.fade(toward(self.opacity, opacity, dt / FADE_SECONDS))
        if self.opacity:
            self._light()

    def _light(self) -> None:
        for button, (up, down) in self._faces.items():
            down.fade(float(bool(self._held.down & self._held.offered[button])))
            up.fade(1 - down.opacity)

    def _face(self, button: Button, size: float, *, down: bool) -> Surface:
        style = BoxStyle(QUIET.rest, size / 2, RIM, border_width=2)
        if down:
            style = BoxStyle(CHOSEN.rest, size / 2, GOLD, border_width=4)
        surface = self.canvas.panel(size, size, style)
        centre = (size / 2, size * (0.5 - ICON_LIFT))
        surface.icon(f"{button.name}_icon", centre, size * ICON_SHARE, button.label)
        key = name_of(self.canvas, self.canvas.bindings.keys[button.name])
        key = font.fitted(
            button.name.title() if self.canvas.keyless else key, CAP_SIZE, size - 2 * CAP_PADDING
        )
        width = font.width_of(key, CAP_SIZE) + 2 * CAP_PADDING
        cap = Rect((size - width) / 2, size - CAP_HEIGHT, width, CAP_HEIGHT)
        surface.box(cap, BoxStyle(GOLD if down else NIGHT, 5, RIM))
        surface.text(key, cap.centre, CAP_SIZE, NIGHT if down else CREAM, "centre")
        return surface
