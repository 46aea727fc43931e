"""The hero's light. Walls stop it: a small pass traces it through the grid once a frame."""

from math import sin, tau

from panda3d.core import GraphicsOutput, NodePath

from nightcat.view.night import Night
from nightcat.view.passes import PlanPass
from nightcat.view.shaders import Uniform

TEXELS_A_UNIT = 7
FLICKER_HERTZ = (0.7, 1.9, 2.9)
SORT = -30


class Lantern:
    def __init__(self, window: GraphicsOutput, root: NodePath, night: Night) -> None:
        self._night = night
        self._reach = night.light["lantern_reach"]
        # A clear border, because the map is clamped beyond it.
        side = 2 * self._reach + 1
        self._pass = PlanPass(window, root, "lantern", round(side * TEXELS_A_UNIT), side, SORT)
        self._pass.fill("lantern_map")
        self._light = Uniform("lantern_light", root)
        self._place = Uniform("lantern_place", root)
        self.flicker = 1.0
        self.shine(0, 0, 0, share=0)

    def shine(self, x: float, y: float, height: float, share: float = 1, reach: float = 1) -> None:
        """At this place (Z up), with these shares of its full strength and reach."""
        waves = sum(sin(tau * hertz * self._night.seconds) for hertz in FLICKER_HERTZ)
        self.flicker = 1 + self._night.light["lantern_flicker"] * waves / len(FLICKER_HERTZ) * 2
        self._light.set(*self._night.colour("lantern", share * self.flicker))
        self._place.set(x, y, height, 1 / (self._reach * max(reach, 0.01)))
        self._pass.follow(x, y)

    def destroy(self) -> None:
        self._pass.destroy()
