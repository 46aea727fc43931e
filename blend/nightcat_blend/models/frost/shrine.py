"""A brazier of cold fire, with icicles on its rim. Its back, at +Y, stands against a wall."""

from nightcat_blend.kit.frost.forms import mound
from nightcat_blend.modelling.embers import ember
from nightcat_blend.modelling.finishing import fit_to_size
from nightcat_blend.modelling.foliage import twig
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.objects import add_empty, add_object, material
from nightcat_blend.modelling.polar import around, hoop
from nightcat_blend.modelling.shapes import lathe
from nightcat_blend.style.props import ShrineStyle
from nightcat_blend.style.section import Style
from nightcat_maze.rng import Rng

RIM, RIM_RADIUS = 0.72, 0.33
BOWL = [(0.19, 0.05), (0.07, 0.2), (0.06, 0.3), (0.11, 0.35), (0.06, 0.41), (0.25, 0.52)]
BOWL += [(RIM_RADIUS, RIM), (0, RIM - 0.08)]
TONGUE = [(0, 0, 0, 0.1), (0, 0, 0.2, 0.25), (0.05, 0, 0.48, 0.17), (-0.04, 0, 0.76, 0.07)]
TONGUE += [(0.06, 0, 1, 0)]
TONGUES = ((0, 0.04, 0.9, 0), (-0.15, -0.06, 0.55, -16), (0.15, -0.08, 0.48, 18))
"""Where each stands, its height and its lean."""


def build(style: Style, variant: int) -> None:
    look, rng = style.of(ShrineStyle), Rng("brazier")
    iron = join([lathe(BOWL, 10, capped=False), hoop(RIM_RADIUS, 0.05, 12, 5).moved(z=RIM)])
    icicle = lathe([(0, -0.27), (0.045, 0)], 4, capped=False).moved(x=RIM_RADIUS, z=RIM)
    rime = around(icicle, 5).turned(z=-18).moved(z=-0.04)
    snow = mound(rng, (0.45, 0.3, 0.12), look.wax, 14)
    brazier = join([iron.painted(look.stone), rime.painted(look.bones), snow])
    add_object("Brazier", brazier, material("Brazier", roughness=0.5))
    flames = join(
        _tongue(look).scaled(height).turned(y=lean).moved(x, y, RIM - 0.08)
        for x, y, height, lean in TONGUES
    )
    add_object("Flames", flames, ember("Flame", (1, 1, 1)))
    add_empty("glow", (0, 0, RIM + 0.28))
    fit_to_size(look.size)


def _tongue(look: ShrineStyle) -> Mesh:
    tongue = twig(TONGUE, 9, 7).painted(look.flame_core)
    return tongue.painted(look.flame, smoothstep(0.05, 0.55, tongue.points[:, 2]))
