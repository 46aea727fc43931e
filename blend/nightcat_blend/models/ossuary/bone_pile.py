from nightcat_blend.modelling.finishing import fit_to_size
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.shapes import ellipsoid
from nightcat_blend.style.ossuary import BonePileStyle
from nightcat_blend.style.section import Style


def build(style: Style, variant: int) -> None:
    look = style.of(BonePileStyle)
    add_object("bone_pile", ellipsoid((1, 1, 1), 8).painted(look.colour), material("bone_pile"))
    fit_to_size(look.size)
