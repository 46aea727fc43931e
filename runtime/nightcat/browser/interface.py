"""The browser's `InterfaceOutput`. The page makes elements of what it is told."""

from collections.abc import Callable
from functools import partial
from pathlib import PurePosixPath

from nightcat.browser.page import Page
from nightcat.session.assets import Assets
from nightcat.ui.backend import SHADOW, Backdrop, Picture
from nightcat.ui.font import FILE
from nightcat.ui.geometry import Point


class BrowserInterface:
    def __init__(self, page: Page, assets: Assets) -> None:
        self._call = partial(page.call, "interface")
        self._call("prepare", str(FILE), SHADOW)
        self.load_images(assets)()

    def resize(self, size: tuple[int, int], scale: float) -> None:
        self._call("resize", size, scale)

    def add_layer(self, layer: int, depth: int) -> None:
        self._call("addLayer", layer, depth)

    def add_sprite(self, sprite: int, layer: int) -> None:
        self._call("addSprite", sprite, layer)

    def show(self, sprite: int, picture: Picture | Backdrop) -> None:
        self._call("show", sprite, picture)

    def place(self, sprite: int, centre: Point, zoom: Point, degrees: float) -> None:
        self._call("place", sprite, centre, zoom, degrees)

    def move_layer(self, layer: int, offset: Point) -> None:
        self._call("moveLayer", layer, offset)

    def fade(self, node: int, opacity: float) -> None:
        self._call("fade", node, opacity)

    def remove(self, node: int) -> None:
        self._call("remove", node)

    def announce(self, text: str, *, urgent: bool = False) -> None:
        self._call("announce", text, urgent)

    def load_images(self, assets: Assets) -> Callable[[], None]:
        names = (name for name in assets.names() if name.startswith("images/"))
        paths = {PurePosixPath(name).stem: str(assets.file(name)) for name in names}
        return partial(self._call, "useImages", paths)
