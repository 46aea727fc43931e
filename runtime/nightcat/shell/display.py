"""What only a real window can do or tell. Off screen, these do nothing."""

from direct.showbase.ShowBase import ShowBase
from panda3d.core import GraphicsWindow, WindowProperties


class Display:
    def __init__(self, base: ShowBase) -> None:
        self._base = base
        self._window = base.win if isinstance(base.win, GraphicsWindow) else None
        self._fullscreen = False
        self._windowed_size = self.size

    @property
    def size(self) -> tuple[int, int]:
        return max(1, self._base.win.get_x_size()), max(1, self._base.win.get_y_size())

    @property
    def renderer(self) -> str:
        return str(self._base.win.get_gsg().get_driver_renderer())

    def set_fullscreen(self, fullscreen: bool) -> None:
        """At the desktop's own resolution."""
        if self._window is None or fullscreen == self._fullscreen:
            return
        self._fullscreen, size = fullscreen, self._windowed_size
        if fullscreen:
            self._windowed_size, pipe = self.size, self._window.get_pipe()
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
