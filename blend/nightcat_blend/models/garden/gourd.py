"""Two pumpkins: a plump one with a curl of vine, and a tall pale one with its young."""

from nightcat_blend.kit.garden.leaves import leaf
from nightcat_blend.modelling.finishing import fit_to_size, ground_with_occlusion
from nightcat_blend.modelling.foliage import twig
from nightcat_blend.modelling.mesh import Mesh, join
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.models.garden.pumpkin import pumpkin, stalk
from nightcat_blend.style.garden import GourdStyle
from nightcat_blend.style.section import Style

VINE = [(0, 0, 1.3, 0.05), (-0.4, -0.1, 1.6, 0.05), (-0.75, -0.2, 1.6, 0.04)]
CURL = [(-0.72, -0.2, 1.85, 0.04), (-0.55, -0.2, 1.76, 0.02)]


def build(style: Style, variant: int) -> None:
    look = style.of(GourdStyle)
    blade = leaf(1.1, look.leaves, look.leaves).moved(x=1.05, z=0.03)
    leaves = [blade.turned(z=turn) for turn in (-110, -150, 60)]
    shape = join([*(_plump, _with_young)[variant](look), *leaves])
    gourd = add_object("Gourd", shape, material("Rind", roughness=0.65))
    ground_with_occlusion([gourd], distance=0.4, strength=0.5)
    fit_to_size(look.size)


def _plump(look: GourdStyle) -> list[Mesh]:
    body = pumpkin(1.4, look.rind, ribs=8, sides=32, rings=7)
    return [body, stalk(1.4, look.leaves), twig(VINE + CURL, 10, 4).painted(look.leaves)]


def _with_young(look: GourdStyle) -> list[Mesh]:
    tall = [pumpkin(1.9, look.other_rind, ribs=7, sides=21, rings=7), stalk(1.9, look.leaves)]
    young = [pumpkin(1.4, look.rind, ribs=6, sides=18, rings=6), stalk(1.4, look.leaves)]
    return [join(tall).scaled(0.9), join(young).scaled(0.58).moved(1.15, -0.6)]
