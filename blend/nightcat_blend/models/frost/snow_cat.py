"""A snowman with a cat's ears and tail, coal eyes, twig whiskers and a scarf."""

from nightcat_blend.kit.frost.forms import mound
from nightcat_blend.modelling.finishing import fit_to_size, ground_with_occlusion
from nightcat_blend.modelling.foliage import twig
from nightcat_blend.modelling.mesh import Mesh, join
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.polar import hoop
from nightcat_blend.modelling.shapes import ellipsoid, lathe, sweep
from nightcat_blend.style.frost import SnowCatStyle
from nightcat_blend.style.section import Style
from nightcat_maze.rng import Rng

TAIL = [(0.3, 0.2, 0.2, 0.15), (0.75, 0.1, 0.3, 0.13), (0.8, 0.1, 0.75, 0.12), (0.92, 0.1, 1, 0.03)]
SCARF_END = [(0.2, -0.3, 0.92, 0.08), (0.3, -0.46, 0.7, 0.1), (0.33, -0.48, 0.45, 0.09)]


def build(style: Style, variant: int) -> None:
    look = style.of(SnowCatStyle)
    body = join([ellipsoid((0.56, 0.52, 0.52), 16).moved(z=0.52), twig(TAIL, 7)])
    scarf = join([hoop(0.33, 0.1, 10, 5).moved(z=0.96), twig(SCARF_END, 4, 4)])
    buttons = join(ellipsoid(0.06, 6).moved(0, y, z) for y, z in ((-0.49, 0.7), (-0.52, 0.48)))
    parts = [
        # It looks up, at the camera.
        _head(look).turned(x=-20, y=8).moved(z=1.33),
        body.painted(look.snow),
        scarf.painted(look.scarf),
        buttons.painted(look.coal),
        mound(Rng("snow cat"), (0.75, 0.7, 0.25), look.snow, 24, 3),
    ]
    cat = add_object("Snow cat", join(parts), material("Snow", roughness=1))
    ground_with_occlusion([cat], distance=0.25, strength=0.5)
    fit_to_size(look.size)


def _head(look: SnowCatStyle) -> Mesh:
    ear = lathe([(0.2, 0), (0.14, 0.2), (0, 0.4)], 6, capped=False).scaled((1, 0.65, 1))
    whiskers = (sweep([(0.17, -0.39, -0.1), (0.66, -0.36, z)], 0.018, 3) for z in (0, -0.2))
    coal = join([ellipsoid((0.07, 0.05, 0.085), 8).moved(0.19, -0.37, 0.06), *whiskers])
    half = join([ear.turned(y=24).moved(0.25, 0, 0.26).painted(look.snow), coal.painted(look.coal)])
    nose = lathe([(0.07, 0), (0, 0.24)], 6, capped=False).turned(x=90).moved(0, -0.39, -0.06)
    ball = ellipsoid((0.48, 0.42, 0.39), 16).painted(look.snow)
    return join([half, half.mirrored(), nose.painted(look.nose), ball])
