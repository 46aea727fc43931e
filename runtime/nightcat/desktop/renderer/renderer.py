"""The desktop's `Renderer`."""

import ctypes
import gc
import sys
from io import BytesIO
from math import radians, tan
from weakref import WeakKeyDictionary

import numpy as np
from direct.showbase.ShowBase import ShowBase
from panda3d.core import GeomCacheManager, LPoint3f, NodePath, PerspectiveLens
from PIL import Image

from nightcat.desktop.renderer.graph import SceneGraph
from nightcat.desktop.renderer.model_node import add_bins
from nightcat.desktop.renderer.models import load_model
from nightcat.desktop.renderer.programs import compile_all
from nightcat.desktop.renderer.screen import Screen
from nightcat.desktop.renderer.shaders import SHARP_CAMERAS
from nightcat.scene.backend import Camera, ModelFile, Scene, Texels
from nightcat.scene.drawing import FAR, NEAR


class PandaRenderer:
    def __init__(self, base: ShowBase) -> None:
        compile_all(base.win.get_gsg())
        add_bins()
        self.base = base
        self.graph: SceneGraph | None = None
        self._screen: Screen | None = None
        self._loaded: WeakKeyDictionary[ModelFile, NodePath] = WeakKeyDictionary()
        # ShowBase reshapes its own lens on every resize, and not by the vertical angle.
        self._lens = PerspectiveLens()
        self._lens.set_near_far(NEAR, FAR)
        self._lens_shape: tuple[tuple[int, int], float] | None = None
        base.cam.node().set_lens(self._lens)

    @property
    def size(self) -> tuple[int, int]:
        window = self.base.win
        return window.get_x_size() or 1, window.get_y_size() or 1

    def draw(self, scene: Scene) -> None:
        if self.graph is None or self.graph.scene is not scene:
            self._drop_graph()
            self.graph = SceneGraph(self.base, scene, self.load)
            self.graph.root.hide(SHARP_CAMERAS)
        if self._screen is None or self._screen.quality != scene.quality:
            if self._screen:
                self._screen.destroy()
                self._screen = None  # In case the next cannot be made.
            self._screen = Screen(self.base, scene.quality)
        size = self.size
        self._aim(scene.camera, size)
        self.graph.update()
        self._screen.update(size, self.graph)

    def decode_png(self, data: bytes) -> Texels:
        with Image.open(BytesIO(data)) as image:
            return np.asarray(image.convert("RGB"))

    def load(self, file: ModelFile) -> NodePath:
        """The one loaded copy. Copy or instance it; do not change it."""
        if file not in self._loaded:
            self._loaded[file] = load_model(file.path, file.data)
        return self._loaded[file]

    def _aim(self, camera: Camera, size: tuple[int, int]) -> None:
        if (size, camera.field_of_view) != self._lens_shape:
            self._lens_shape = size, camera.field_of_view
            # `set_fov` takes the horizontal angle, so the lens is set by its film instead.
            self._lens.set_film_size(size[0] / size[1], 1)
            self._lens.set_focal_length(0.5 / tan(radians(camera.field_of_view / 2)))
        self.base.camera.set_pos(*camera.eye)
        self.base.camera.look_at(LPoint3f(*camera.aim))

    def _drop_graph(self) -> None:
        if self.graph:
            self.graph.destroy()
            self.graph = None
            # Python sees only the last scene's few objects, not the megabytes behind them.
            gc.collect()
            GeomCacheManager.get_global_ptr().flush()
            if sys.platform == "linux":
                # glibc would keep the gaps, and the process would grow with each scene.
                ctypes.CDLL(None).malloc_trim(0)
