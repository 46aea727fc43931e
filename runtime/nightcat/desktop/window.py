"""The window, or an off-screen buffer that stands in for it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import cast

from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    FrameBufferProperties,
    GraphicsWindow,
    Texture,
    WindowProperties,
    load_prc_file_data,
)
from PIL import Image

from nightcat_maze.errors import UserError

TITLE = "Night Cat Maze"
STANDARD_ERROR = 2
NO_DISPLAY = (
    "Cannot open a window: there is no display, or it has no OpenGL 3.2. Run the game from a "
    "desktop with current graphics drivers. `nightcat screenshot` and `nightcat simulate` need "
    "no display."
)
NO_GL = (
    "Cannot draw: no OpenGL 3.2 driver was found. Update the graphics driver; on Debian or "
    "Ubuntu, run `sudo apt-get install libgl1 libegl1 libgl1-mesa-dri`."
)


def open_window(size: tuple[int, int], *, offscreen: bool, sound: bool = False) -> ShowBase:
    """Panda3D allows one of these at a time: call its `destroy()` before opening another."""
    # Panda3D would try the display :0, which may well be somebody else's.
    if sys.platform == "linux" and not offscreen and not os.environ.get("DISPLAY"):
        raise UserError(NO_DISPLAY)
    settings = {
        "load-display": "p3headlessgl" if offscreen and sys.platform == "linux" else "pandagl",
        "window-title": TITLE,
        "win-size": f"{size[0]} {size[1]}",
        # The one profile that Mesa, Windows and macOS all give.
        "gl-version": "3 2",
        "textures-power-2": "none",
        "audio-library-name": "p3openal_audio" if sound else "null",
        # The BAM cache goes stale.
        "model-cache-dir": "",
        # Figures never stand twice in one place, so looking a transform up is only a cost.
        "transform-cache": "false",
        "print-pipe-types": 0,
        "notify-level": "error",
        "notify-level-device": "fatal",
        "notify-level-audio": "fatal",
        "notify-level-display": "fatal",
        "notify-level-x11display": "fatal",
        "notify-level-egldisplay": "fatal",
        "default-directnotify-level": "error",
    }
    load_prc_file_data("nightcat", "\n".join(f"{key} {value}" for key, value in settings.items()))
    with _drivers_hushed():
        base = ShowBase(windowType="none")
    base.windowType = "offscreen" if offscreen else "onscreen"
    pixels = FrameBufferProperties()
    pixels.set_rgb_color(True)
    pixels.set_rgba_bits(8, 8, 8, 0)
    pixels.set_back_buffers(1)
    try:
        base.open_default_window(fbprops=pixels, size=size)
        usable = base.win is not None and base.win.get_gsg().get_supports_glsl()
    except Exception:  # ShowBase raises nothing more particular.
        usable = False
    if not usable:
        base.destroy()
        raise UserError(NO_GL if offscreen else NO_DISPLAY)
    base.disable_mouse()
    base.set_background_color(0, 0, 0, 1)
    # The scene reaches the window through a `Screen`.
    base.cam.node().get_display_region(0).set_active(False)
    return base


@contextmanager
def _drivers_hushed() -> Iterator[None]:
    """With no sound card, ALSA prints dozens of lines, and has no setting to stop it."""
    if sys.platform != "linux":
        yield
        return
    kept = os.dup(STANDARD_ERROR)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), STANDARD_ERROR)
        yield
    finally:
        os.dup2(kept, STANDARD_ERROR)
        os.close(kept)


def capture(base: ShowBase) -> Image.Image:
    """Draw a frame and return it, without the alpha that blending leaves behind."""
    base.graphicsEngine.render_frame()
    shot: Texture = base.win.get_screenshot()
    size = (shot.get_x_size(), shot.get_y_size())
    image = Image.frombytes("RGB", size, shot.get_ram_image_as("RGB").get_data())
    return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)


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
    """Off screen, it does nothing."""

    def __init__(self, base: ShowBase, windowed_size: tuple[int, int] | None = None) -> None:
        self._base = base
        self._window = base.win if isinstance(base.win, GraphicsWindow) else None
        self._fullscreen: bool | None = None
        """None until the launch has set it. By then the window may not report its size."""
        self._windowed_size = windowed_size or self._size()

    @property
    def graphics_card(self) -> str:
        return str(self._base.win.get_gsg().get_driver_renderer())

    def set_fullscreen(self, fullscreen: bool) -> None:
        """At the desktop's own resolution."""
        was, self._fullscreen = self._fullscreen, fullscreen
        if self._window is None or fullscreen == bool(was):
            return
        if was is False:
            self._windowed_size = self._size()
        pipe, size = self._window.get_pipe(), self._windowed_size
        if fullscreen:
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

    def _size(self) -> tuple[int, int]:
        return self._base.win.get_x_size(), self._base.win.get_y_size()
