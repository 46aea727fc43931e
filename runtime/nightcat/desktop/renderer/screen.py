"""The buffer that the scene is drawn in, under the interface.

Multisampling and resolution belong to it and not to the window, so the quality can change while
the window stays open. Mesa would not resolve a window's own multisamples in any case.
"""

from direct.showbase.ShowBase import ShowBase
from panda3d.core import Camera, NodePath

from nightcat.desktop.renderer.buffers import SceneBuffer, window_card
from nightcat.desktop.renderer.graph import SceneGraph
from nightcat.desktop.renderer.shaders import SHARP_BITS, Uniform, set_sampling
from nightcat.desktop.renderer.sharp import SharpSquare
from nightcat.scene.quality import Quality

WHOLE_WINDOW = (0, 0, 1, 1)


class Screen:
    def __init__(self, base: ShowBase, quality: Quality) -> None:
        self._base = base
        self.quality = quality
        size = self._size((base.win.get_x_size(), base.win.get_y_size()))
        self._buffer = SceneBuffer(base, "scene", size, base.cam, quality.msaa)
        self._root = NodePath("screen")
        self._root.set_shader_input("square", WHOLE_WINDOW)
        base.cam.node().set_initial_state(self._root.get_state())
        window_card("screen", "screen").reparent_to(self._root)
        self._root.set_shader_input("picture", self._buffer.picture)
        if quality.resolution < 1:
            set_sampling(self._buffer.picture)
            self._root.set_shader_input("depth", self._buffer.keep_depth())
        self._vignette = Uniform("vignette", self._root)
        self._squares: list[SharpSquare] = []
        camera = self._root.attach_new_node(Camera("screen"))
        self._region = base.win.make_display_region()
        self._region.set_camera(camera)

    def update(self, window: tuple[int, int], graph: SceneGraph) -> None:
        """Call it once the camera is aimed and the graph is up to date."""
        scene = graph.scene
        self._vignette.set(scene.vignette)
        self._buffer.output.set_clear_color((*scene.background, 1))
        self._buffer.resize(self._size(window))
        sharp = scene.sharp_models()
        for bit in SHARP_BITS[len(self._squares) : len(sharp)]:
            self._squares.append(SharpSquare(self._base, self._root, bit))
        for square, (model, ball) in zip(self._squares, sharp, strict=False):
            square.follow(model, graph.models.of[model], ball, window)
        for square in self._squares[len(sharp) :]:
            square.show(False)

    def destroy(self) -> None:
        for square in self._squares:
            square.destroy()
        self._base.win.remove_display_region(self._region)
        self._buffer.destroy()

    def _size(self, window: tuple[int, int]) -> tuple[int, int]:
        width, height = (max(1, round(n * self.quality.resolution)) for n in window)
        return width, height
