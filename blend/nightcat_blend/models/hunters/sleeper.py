"""A fat ginger tabby, with round cheeks and short legs."""

import numpy as np

from nightcat_blend.modelling.decals import band
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.models.cat.anatomy import Body, Head
from nightcat_blend.models.cat.figure import Figure
from nightcat_blend.models.hunters.markings import on_head, on_trunk
from nightcat_blend.models.hunters.repertoire import add_hunter
from nightcat_blend.style.hunters import Sleeper
from nightcat_blend.style.section import Style

BODY = Body(
    trunk=(
        (0, -0.72, 1.0, 0.36),
        (0, -0.42, 0.86, 0.52),
        (0, -0.12, 0.92, 0.66),
        (0, 0.18, 0.96, 0.71),
        (0, 0.42, 0.92, 0.66),
        (0, 0.62, 0.85, 0.54),
    ),
    tail=(
        (0, 0.9, 0.9, 0.2),
        (0.02, 1.18, 0.98, 0.16),
        (0.08, 1.36, 1.16, 0.165),
        (0.14, 1.4, 1.42, 0.175),
        (0.24, 1.33, 1.66, 0.18),
        (0.42, 1.3, 1.84, 0.175),
        (0.66, 1.36, 1.86, 0.14),
    ),
    fore=((0.34, -0.5, 0.68, 0.23), (0.38, -0.44, 0.4, 0.18), (0.37, -0.56, 0.15, 0.14)),
    hind=((0.38, 0.64, 0.7, 0.3), (0.47, 0.54, 0.42, 0.21), (0.48, 0.7, 0.15, 0.14)),
    paw_size=1.1,
    shoulders=(0.45, 0.8),
    hackles=((0.2, 0.12),),
    triangles=1900,
    tail_rings=31,
)
HEAD = Head(
    centre=(0, -0.95, 1.16),
    jowls=(0.76, 0.48, 0.38),
    cheeks=(((0.55, 0.02, -0.14), (0.34, 0.08, -0.06), 0.2),),
    ear=(0.95, 0.9, 0.64),
    ear_splay=30,
    lid=((0.17, 0.06), (0.01, 0.06), (-0.15, 0.02)),
    under_eye=((-0.15, 0.02), (-0.1, -0.09), (0.02, -0.125), (0.14, -0.07), (0.17, 0.06)),
    eye_scale=(1.15, 1, 1.4),
    grin=(0.6, 0.6),
    shuts_eyes=True,
    triangles=800,
)
# How far down the spine each stripe lies, and how far round each flank it reaches.
BACK_STRIPES = [(0.48, 0.6), (0.68, 0.95), (0.88, 1.1), (1.08, 1.05), (1.3, 0.8)]
BROW_STRIPES = [(-0.17, 0.13), (0, 0.2), (0.17, 0.13)]
OCCLUSION = 0.55
"""Less than a black cat's, which would look like dirt on pale fur."""


def build(style: Style, variant: int) -> None:
    look = style.of(Sleeper)
    figure = Figure.of(look, BODY, HEAD)
    body, tail = figure.coat["body"], figure.coat["tail"]
    x, y, z = body.mesh.points.T
    bib = smoothstep(0.5, 0.25, np.abs(x)) * smoothstep(0.6, 0.4, z + 0.6 * np.minimum(y, 0))
    figure.coat["body"] = body.changed(lambda mesh: mesh.painted(look.sheen, bib))
    ring = np.arange(len(tail.mesh.points)) * BODY.tail_rings // len(tail.mesh.points)
    ringed = (ring % 6 >= 3) & (ring < BODY.tail_rings - 6)
    figure.coat["tail"] = tail.changed(lambda mesh: mesh.painted(look.stripes, ringed))
    back = join(_stripe(reach, 0.05).moved(z=along) for along, reach in BACK_STRIPES)
    brow = join(_stripe(half, 0.05).turned(y=90).moved(x, 0, 0.56) for x, half in BROW_STRIPES)
    marks = [
        on_trunk(figure, back.painted(look.stripes)),
        on_head(figure, brow.painted(look.stripes)),
    ]
    add_hunter(look, figure, figure.parts(marks, OCCLUSION), own=["sleep"])


def _stripe(reach: float, half_width: float) -> Mesh:
    """Along X, and pointed at both ends."""
    across = np.linspace(-1, 1, 15)
    width = half_width * (1.02 - across**2) ** 0.7
    return band(np.column_stack([reach * across, -width]), np.column_stack([reach * across, width]))
