"""The black cat, with every clip that Nine Lives plays."""

from nightcat_blend.models.cat.anatomy import Body, Head
from nightcat_blend.models.cat.figure import Figure
from nightcat_blend.models.hunters.repertoire import add_hunter
from nightcat_blend.style.hunters import Stalker
from nightcat_blend.style.section import Style

BODY = Body(triangles=2200, tail_rings=30)
HEAD = Head(shuts_eyes=True, triangles=900)


def build(style: Style, variant: int) -> None:
    look = style.of(Stalker)
    figure = Figure.of(look, BODY, HEAD)
    add_hunter(look, figure, figure.parts())
