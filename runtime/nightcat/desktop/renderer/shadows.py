"""The shadows of what moves. The scenery's own are in its lightmaps."""

from panda3d.core import ColorBlendAttrib, GraphicsOutput, NodePath

from nightcat.desktop.renderer.passes import PlanPass, Square, plan_card
from nightcat.desktop.renderer.shaders import shade_model

SIDE = 44.0
NORTHWARD = 7.0
"""The camera sees much farther north of its target than south."""
SORT = -20


class Shadows:
    def __init__(
        self, window: GraphicsOutput, root: NodePath, pixels: int, fixed: Square | None = None
    ) -> None:
        self._fixed = fixed
        side = fixed.side if fixed else SIDE
        self._sharp = PlanPass(window, root, "sharp_shadow", pixels, side, SORT)
        self._sharp.scene.set_attrib(ColorBlendAttrib.make(ColorBlendAttrib.M_max))
        self._soft = PlanPass(window, root, "shadow", pixels, side, SORT + 1)
        self._soft.fill("soften").set_shader_input("sharp", self._sharp.texture)

    def cast(self, figure: NodePath, *, skinned: bool) -> NodePath:
        """Give a figure a moon shadow, until the returned node is removed."""
        caster = self._sharp.scene.attach_new_node("caster")
        shade_model(caster, "caster", "caster", skinned=skinned)
        figure.instance_to(caster)
        return caster

    def contact(self, radius: float) -> NodePath:
        """A soft dark spot, for its owner to keep beneath itself."""
        return plan_card(self._sharp.scene, radius, "contact")

    def follow(self, x: float, y: float) -> None:
        x, y = self._fixed[:2] if self._fixed else (x, y + NORTHWARD)
        for each in (self._sharp, self._soft):
            each.follow(x, y)

    def destroy(self) -> None:
        self._sharp.destroy()
        self._soft.destroy()
