"""What only a real window can do or tell. Off screen, these do nothing."""

from typing import cast

from direct.showbase.ShowBase import ShowBase
from panda3d.core import GraphicsWindow, WindowProperties

MOST_OF_THE_SCREEN = 0.85
"""Of each side. The rest is for the title bar and the taskbar."""
CENTRED = (-2, -2)
"""As an origin, to Panda3D."""


def scale_to_desktop(base: ShowBase) -> tuple[int, int]:
    """Panda3D tells Windows that it will enlarge its own window on a dense screen, and does not.

    Gives the new size, which the window may take some frames to report.
    """
    window, pipe = cast(GraphicsWindow, base.win), base.pipe
    width, height = window.get_x_size(), window.get_y_size()
    room = min(pipe.get_display_width() / width, pipe.get_display_height() / height)
    scale = min(pipe.get_display_zoom(), room * MOST_OF_THE_SCREEN)
    if scale <= 1:
        return width, height
    size = round(width * scale), round(height * scale)
    window.request_properties(WindowProperties(size=size, origin=CENTRED))
    base.graphicsEngine.open_windows()
    return size


class PandaDisplay:
    def __init__(self, base: ShowBase, windowed_size: tuple[int, int] | None = None) -> None:
        self._base = base
        self._window = base.win if isinstance(base.win, GraphicsWindow) else None
        self._fullscreen = False
        self.windowed_size = windowed_size or self.size
        """To go back to from fullscreen."""

    @property
    def size(self) -> tuple[int, int]:
        return max(1, self._base.win.get_x_size()), max(1, self._base.win.get_y_size())

    @property
    def graphics_card(self) -> str:
        return str(self._base.win.get_gsg().get_driver_renderer())

    def set_fullscreen(self, fullscreen: bool) -> None:
        """At the desktop's own resolution."""
        if self._window is None or fullscreen == self._fullscreen:
            return
        self._fullscreen, size = fullscreen, self.windowed_size
        if fullscreen:
            self.windowed_size, pipe = self.size, self._window.get_pipe()
            size = pipe.get_display_width(), pipe.get_display_height()
        self._window.request_properties(WindowProperties(fullscreen=fullscreen, size=size))

    def key_names(self) -> dict[str, str]:
        """The character that the keyboard's layout puts on each physical key."""
        if self._window is None:
            return {}
        layout = self._window.get_keyboard_map()
        labels = {
            str(layout.get_raw_button(i)): layout.get_mapped_button_label(i)
            or str(layout.get_mapped_button(i))
            for i in range(layout.get_num_buttons())
        }
        return {key: label for key, label in labels.items() if len(label) == 1}
