from nightcat_blend.modelling.finishing import fit_to_size
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.shapes import ellipsoid
from nightcat_blend.style.garden import FlowersStyle
from nightcat_blend.style.section import Style


def build(style: Style, variant: int) -> None:
    look = style.of(FlowersStyle)
    add_object("flowers", ellipsoid((1, 1, 1), 8).painted(look.colour), material("flowers"))
    fit_to_size(look.size)
