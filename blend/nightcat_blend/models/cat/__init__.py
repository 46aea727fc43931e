"""The threat: a big, grinning black cat with its back up."""

from nightcat_blend.modelling.clips import add_clips
from nightcat_blend.modelling.rig import add_character
from nightcat_blend.models.cat import clips
from nightcat_blend.models.cat.anatomy import Body, Head
from nightcat_blend.models.cat.figure import Figure
from nightcat_blend.style.characters import Cat
from nightcat_blend.style.section import Style


def build(style: Style, variant: int) -> None:
    look = style.of(Cat)
    figure = Figure.of(look, Body(), Head())
    rig = add_character("cat", figure.bones(), figure.parts(), look.size)
    add_clips(rig, clips.clips(stride=look.stride / rig.scale))
