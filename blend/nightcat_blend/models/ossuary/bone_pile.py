"""Tidy heaps of toy bones: under a skull, stacked like logs, and a family of skulls."""

from nightcat_blend.kit.ossuary.remains import bone, skull
from nightcat_blend.modelling.finishing import fit_to_size, ground_with_occlusion
from nightcat_blend.modelling.mesh import Mesh, join
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.style.ossuary import BonePileStyle
from nightcat_blend.style.section import Colour, Style


def build(style: Style, variant: int) -> None:
    look = style.of(BonePileStyle)
    heap = (_crossbones, _stack, _family)[variant](look.bone)
    pile = add_object("Bones", heap, material("Bone"))
    ground_with_occlusion([pile], distance=0.15, strength=0.5)
    fit_to_size(look.size)


def _crossbones(colour: Colour) -> Mesh:
    crossed = [bone(colour, 1.4, 0.11).turned(z=turn).moved(z=0.1) for turn in (-24, 24)]
    return join([*crossed, skull(colour, 14).turned(-25, 8).scaled(0.36).moved(z=0.46)])


def _stack(colour: Colour) -> Mesh:
    logs = [(1.4, 6, -0.2, 0.1), (1.25, -8, 0.2, 0.1), (1.2, 24, 0, 0.28)]
    stack = [bone(colour, long, 0.11).turned(z=turn).moved(0, y, z) for long, turn, y, z in logs]
    kitten = skull(colour, 12, cat=True).turned(-25, -10).scaled(0.27)
    return join([*stack, kitten.moved(z=0.58)])


def _family(colour: Colour) -> Mesh:
    parent = skull(colour, 14, cat=True).turned(-25, -8, 10).scaled(0.38).moved(-0.25, 0.1, 0.33)
    child = skull(colour, 12, winks=True).turned(-28, 14, -15).scaled(0.26).moved(0.38, 0, 0.23)
    return join([parent, child, bone(colour, 0.8, 0.08).turned(z=12).moved(0.2, -0.36, 0.08)])
