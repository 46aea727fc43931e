"""The heroes' light. Walls stop it: a small pass traces it through the grid once a frame."""

from collections.abc import Sequence
from math import sin, tau

from panda3d.core import ColorBlendAttrib, GraphicsOutput, NodePath

from nightcat.desktop.renderer.passes import PlanPass, Square, plan_card
from nightcat.desktop.renderer.shaders import Uniform
from nightcat.scene.night import Night

TEXELS_A_UNIT = 7
MOST_TEXELS = 512
FLICKER_HERTZ = (0.7, 1.9, 2.9)
SORT = -30
UNTINTED = (1.0, 1.0, 1.0)
OVERHEAD = (0.0, -4000.0, 10000.0)
"""Where the light seems to come from when several lanterns share the map."""


class Lanterns:
    """The map of their light. It follows a lone lantern, or lies still over a `fixed` square."""

    def __init__(
        self, window: GraphicsOutput, root: NodePath, night: Night, fixed: Square | None = None
    ) -> None:
        self.reach: float = night.light["lantern_reach"]
        self.flicker = 1.0
        self._night, self._fixed = night, fixed
        # A clear border, because the map is clamped beyond it.
        side = fixed.side if fixed else 2 * self.reach + 1
        pixels = min(round(side * TEXELS_A_UNIT), MOST_TEXELS)
        self._pass = PlanPass(window, root, "lantern", pixels, side, SORT)
        self._pass.scene.set_attrib(ColorBlendAttrib.make(ColorBlendAttrib.M_max))
        self._pass.scene.set_shader_input("soak", night.light["lantern_soak"])
        self._light = Uniform("lantern_light", root)
        self._place = Uniform("lantern_place", root)
        self._place.set(*OVERHEAD)

    def add(self, tint: Sequence[float] | None = None) -> "Lantern":
        card = plan_card(self._pass.scene, self.reach, "lantern_map")
        return Lantern(self, card, tint or UNTINTED)

    def update(self) -> None:
        night = self._night
        waves = sum(sin(tau * hertz * night.seconds) for hertz in FLICKER_HERTZ)
        depth = 0 if night.settings.steady_light else night.light["lantern_flicker"]
        self.flicker = 1 + depth * waves / len(FLICKER_HERTZ) * 2
        self._light.set(*night.colour("lantern", self.flicker), night.light["lantern_bleach"])
        if self._fixed:
            self._pass.follow(self._fixed.x, self._fixed.y)

    def follow(self, x: float, y: float, height: float) -> None:
        if not self._fixed:
            self._place.set(x, y, height)
            self._pass.follow(x, y)

    def destroy(self) -> None:
        self._pass.destroy()


class Lantern:
    def __init__(self, lanterns: Lanterns, card: NodePath, tint: Sequence[float]) -> None:
        self._lanterns, self._card, self._tint = lanterns, card, tint
        self._flame = Uniform("flame", card)
        self._colour = Uniform("flame_colour", card)
        self.shine(0, 0, 0, share=0)

    def shine(self, x: float, y: float, height: float, share: float = 1, reach: float = 1) -> None:
        """At this place (Z up), with these shares (0 to 1) of its full strength and reach."""
        self._card.set_pos(x, y, 0)
        self._flame.set(x, y, self._lanterns.reach, 1 / (self._lanterns.reach * max(reach, 0.01)))
        self._colour.set(*(max(share * channel, 0) ** 0.5 for channel in self._tint))
        self._lanterns.follow(x, y, height)

    def destroy(self) -> None:
        self._card.remove_node()
