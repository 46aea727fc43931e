"""Draws a sharp model again, at the window's own resolution, over a scene that has less.

Only a small square of the window is drawn, with only that model, the sprites and the fog bank.
The scenery's triangles would cost as much again, so the scene's depth says what hides the model.
"""

from math import ceil

from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    BitMask32,
    Camera,
    LPoint3f,
    LQuaternionf,
    NodePath,
    PerspectiveLens,
    TransparencyAttrib,
)

from nightcat.desktop.renderer.buffers import SceneBuffer, window_card
from nightcat.desktop.renderer.model_node import ModelNode
from nightcat.desktop.renderer.shaders import Uniform, show
from nightcat.scene.backend import Ball, Model
from nightcat.scene.drawing import SHARP_STEP, SHARP_TOLERANCE


class SharpSquare:
    def __init__(self, base: ShowBase, screen: NodePath, bit: int) -> None:
        """`screen` has the scene's picture and depth, and is drawn before its children."""
        self._eye = base.cam
        self._lens = PerspectiveLens()
        camera = Camera("sharp", self._lens)
        self._mask = BitMask32.bit(bit)
        camera.set_camera_mask(self._mask)
        self._camera = base.cam.attach_new_node(camera)
        self._buffer = SceneBuffer(base, "sharp", (SHARP_STEP, SHARP_STEP), self._camera)
        self._card = card = window_card("screen_square", "screen_square")
        card.reparent_to(screen)
        card.set_transparency(TransparencyAttrib.M_alpha)
        card.set_shader_inputs(sharp=self._buffer.picture, sharp_depth=self._buffer.keep_depth())
        self._shape: object = None
        seen = NodePath("seen")
        self._square, self._depths = Uniform("square", card, seen), Uniform("depths", card)
        camera.set_initial_state(seen.get_state())

    def follow(self, model: Model, node: ModelNode, ball: Ball, window: tuple[int, int]) -> None:
        node.show_only_to(self._mask)
        (width, height), whole = window, self._eye.node().get_lens()
        offset = LQuaternionf(*model.rotation).xform(ball.centre) * model.scale
        right, ahead, up = self._eye.get_relative_point(
            self._eye.get_top(), LPoint3f(*model.position) + offset
        )
        radius = ball.radius * model.scale
        # The lens's film is one unit high.
        focal_length = whole.get_focal_length()
        pixels = focal_length * height / max(ahead, radius, whole.get_near())
        side = SHARP_STEP * max(1, ceil(min(2 * radius * pixels, *window) / SHARP_STEP))
        left = round((width - side) / 2 + right * pixels)
        bottom = round((height - side) / 2 + up * pixels)
        self.show(ahead > radius and -side < left < width and -side < bottom < height)
        self._buffer.resize((side, side))
        middle = (left + (side - width) / 2) / height, (bottom + (side - height) / 2) / height
        self._lens.set_film_offset(*middle)
        if (shape := (side / height, focal_length, radius)) != self._shape:
            self._shape = shape
            self._lens.set_near_far(whole.get_near(), whole.get_far())
            self._lens.set_film_size(side / height, side / height)
            self._lens.set_focal_length(focal_length)
            self._depths.set(whole.get_near(), whole.get_far(), SHARP_TOLERANCE * radius)
        self._square.set(left / width, bottom / height, side / width, side / height)

    def show(self, shown: bool) -> None:
        self._buffer.output.set_active(shown)
        show(self._card, shown)

    def destroy(self) -> None:
        self._buffer.destroy()
        self._camera.remove_node()
        self._card.remove_node()
