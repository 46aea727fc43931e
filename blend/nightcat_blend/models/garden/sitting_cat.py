"""A plump sitting cat, to be clipped from a bush or cast in bronze."""

from nightcat_blend.modelling.foliage import twig
from nightcat_blend.modelling.mesh import Mesh, join
from nightcat_blend.modelling.objects import decimated, fused
from nightcat_blend.modelling.shapes import ellipsoid, lathe

HEAD = (0, -0.1, 1.7)
HEAD_RADIUS = 0.62
TAIL = [
    (0.3, 0.4, 0.2, 0.16),
    (0.9, 0.3, 0.3, 0.16),
    (1.08, 0.2, 0.8, 0.17),
    (0.92, 0.2, 1.2, 0.17),
]


def sitting_cat(triangles: int) -> Mesh:
    """About 2.6 high, looking south."""
    ear = lathe([(0.3, 0), (0.2, 0.32), (0.04, 0.6)], 8).scaled((1, 0.7, 1))
    side = join(
        [
            ear.turned(y=22).moved(0.36, -0.08, 2),
            ellipsoid((0.34, 0.46, 0.38)).moved(0.42, 0, 0.36),
            ellipsoid((0.17, 0.2, 0.55)).moved(0.2, -0.42, 0.55),
            ellipsoid((0.19, 0.25, 0.15)).moved(0.21, -0.55, 0.13),
        ]
    )
    body = ellipsoid((0.56, 0.54, 0.76)).moved(z=0.72)
    head = ellipsoid((0.74, HEAD_RADIUS, 0.56)).moved(*HEAD)
    tail = join([twig(TAIL, 10, 8), ellipsoid(0.18).moved(*TAIL[-1][:3])])
    whole = join([body, head, side, side.mirrored(), tail])
    return decimated(fused(whole, voxel=0.05, smoothing=4), triangles)
