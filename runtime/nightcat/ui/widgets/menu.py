"""A screen of buttons that works by pointer, keyboard and gamepad, and eases in and out."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from nightcat.ui.backend import Backdrop, ButtonRole
from nightcat.ui.canvas import Canvas, Depth, Layer, Sprite
from nightcat.ui.easing import ease_out, smooth, toward
from nightcat.ui.geometry import Point, Rect, neighbour
from nightcat.ui.shell import Shell
from nightcat.ui.theme import GAP, NIGHT
from nightcat.ui.widgets.button import PLAIN, Button, ButtonState, ButtonStyle, Face, caption

ENTER_SECONDS = 0.3
LEAVE_SECONDS = 0.15
RISE = 14.0
"""How far a menu floats up as it appears."""


class Menu(Layer):
    """Subclasses make their panel and buttons in `compose`. The first button has the focus."""

    depth: ClassVar[Depth] = Depth.MENU
    takes_keys: ClassVar[bool] = True
    is_page: ClassVar[bool] = False
    """Whether it is opened from another menu. The HUD hides, and Restart's key does nothing."""
    shade: float = 0.0
    """How much the game is darkened behind it."""
    delay: float = 0.0
    """Seconds before it appears."""

    def __init__(self, canvas: Canvas, shell: Shell, focus: int = 0) -> None:
        self.shell = shell
        self.buttons: list[Button] = []
        self.focus = focus
        self._hovered: int | None = None
        self._pressed: int | None = None
        self.clicked_at: Point | None = None
        """Where the pointer was for the last action. None if that came from a key."""
        self._presence = 0.0
        super().__init__(canvas, self.depth)
        self.fade(0)

    @property
    def stick_starts(self) -> bool:
        """Whether the on-screen stick is shown with it, and starts the game when touched."""
        return False

    @property
    def hides_hud(self) -> bool:
        return self.is_page

    def compose(self) -> None:
        raise NotImplementedError

    def back(self) -> None:
        """What Esc does."""

    def take_key(self, key: str) -> bool:
        """Offered every key and gamepad button first. True if the menu has used it."""
        return False

    def draw(self) -> None:
        self.buttons = []
        self._hovered = self._pressed = None
        self._shade = Sprite(self)
        self._shade.cover(Backdrop(NIGHT))
        self._shade.fade(self.shade)
        self.compose()
        self.focus = min(self.focus, len(self.buttons) - 1)
        self._show_states()

    def button(
        self,
        rect: Rect,
        face: Face,
        action: Callable[[], None],
        style: ButtonStyle = PLAIN,
        *,
        name: str = "",
        selected: bool | None = None,
    ) -> None:
        """Give a `name` if the words on its face would not do, read out by themselves."""
        role = ButtonRole(name, len(self.buttons), focused=False, selected=selected)
        self.buttons.append(Button(self, rect, face, action, style, role))

    def button_row(
        self,
        row: Rect,
        offers: Mapping[str, Callable[[], None]],
        size: float,
        gap: float = GAP,
        style: ButtonStyle = PLAIN,
    ) -> None:
        """Buttons of one width, by their captions."""
        for place, text in zip(row.columns([1] * len(offers), gap), offers, strict=True):
            self.button(place, caption(text, size, peers=offers), offers[text], style)

    def take_over(self, old: "Menu") -> None:
        """Replace an earlier version of the same screen, with no fade and the same focus."""
        self._presence, self.delay = old._presence, old.delay
        self.focus = min(old.focus, len(self.buttons) - 1)
        self.fade(old.opacity)
        self._show_states()
        old.destroy()

    def update(self, dt: float, *, wanted: bool = True) -> None:
        waited = min(dt, self.delay)
        self.delay -= waited
        step = (dt - waited) / (ENTER_SECONDS if wanted else LEAVE_SECONDS)
        presence = toward(self._presence, float(wanted), step)
        if presence != self._presence:
            self._presence = presence
            self.fade(smooth(presence))
            rise = RISE if wanted and not self.canvas.settings.reduced_motion else 0
            drop, (x, y) = (1 - ease_out(presence)) * rise, self.canvas.rect.centre
            self.canvas.output.move_layer(self.id, (0, drop))
            self._shade.place((x, y - drop))

    def point(self, at: Point | None) -> None:
        """The pointer has moved, or left the window."""
        under = (i for i, button in enumerate(self.buttons) if at and button.rect.holds(at))
        hovered = next(under, None) if self.opacity else None
        if hovered != self._hovered:
            self._hovered = hovered
            if hovered is not None:
                self.focus = hovered
                self.shell.sound("hover")
            self._show_states()

    def press(self, at: Point) -> None:
        self.point(at)
        self._pressed = self._hovered
        self._show_states()

    def release(self, at: Point | None) -> None:
        """A click counts only if it ends on the button where it began."""
        pressed, self._pressed = self._pressed, None
        self.point(at)
        self._show_states()
        if pressed is not None and pressed == self._hovered:
            self._act(pressed, at)

    def steer(self, direction: Point) -> None:
        self.move_focus(neighbour([b.rect for b in self.buttons], self.focus, direction))

    def cycle(self) -> None:
        self.move_focus((self.focus + 1) % len(self.buttons))

    def activate(self) -> None:
        if not self.delay:
            self._act(self.focus, None)

    def _act(self, index: int, at: Point | None) -> None:
        self.clicked_at = at
        self.shell.sound("click")
        self.buttons[index].action()

    def move_focus(self, index: int) -> None:
        if index != self.focus and not self.delay:
            self.focus, self._hovered = index, None
            self.shell.sound("hover")
            self._show_states()

    def _show_states(self) -> None:
        for index, button in enumerate(self.buttons):
            hovered = index == self._hovered
            focused = self.takes_keys and index == self.focus
            button.set_state(ButtonState(hovered, focused, hovered and index == self._pressed))
