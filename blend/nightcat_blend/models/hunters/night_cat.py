"""The Night Cat: taller than the walls, with a great ruff, a crescent on its brow and stars."""

import numpy as np

from nightcat_blend.modelling.decals import band, oval, patch
from nightcat_blend.modelling.embers import ember
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.shapes import sweep
from nightcat_blend.modelling.skinning import Piece, combined, rigid
from nightcat_blend.models.cat.anatomy import Body, Head
from nightcat_blend.models.cat.figure import Figure
from nightcat_blend.models.cat.head import mounted
from nightcat_blend.models.hunters.markings import on_head, on_trunk
from nightcat_blend.models.hunters.repertoire import add_hunter
from nightcat_blend.style.hunters import NightCat
from nightcat_blend.style.section import Style

BODY = Body(
    trunk=(
        (0, -0.76, 1.56, 0.3),
        (0, -0.46, 1.18, 0.43),
        (0, -0.1, 1.17, 0.39),
        (0, 0.22, 1.22, 0.35),
        (0, 0.5, 1.18, 0.35),
        (0, 0.7, 1.08, 0.35),
    ),
    tail=(
        (0, 0.8, 1.12, 0.17),
        (0.02, 1.16, 1.22, 0.12),
        (0.08, 1.36, 1.52, 0.15),
        (0.06, 1.3, 1.9, 0.2),
        (0.08, 1.16, 2.2, 0.23),
        (0.3, 1.26, 2.46, 0.2),
        (0.6, 1.56, 2.42, 0.08),
    ),
    fore=((0.26, -0.48, 1.08, 0.23), (0.29, -0.39, 0.6, 0.16), (0.28, -0.54, 0.15, 0.135)),
    hind=((0.22, 0.7, 1.08, 0.29), (0.33, 0.55, 0.62, 0.18), (0.35, 0.82, 0.15, 0.12)),
    paw_size=1.15,
    shoulders=(0.95, 1.25),
    hackles=((0.3, 0.2),),
    triangles=1900,
    tail_rings=26,
)
HEAD = Head(
    centre=(0, -0.96, 1.78),
    ear=(1, 1, 0.95),
    ear_splay=20,
    eye_scale=(1.42, 1, 1.85),
    shuts_eyes=True,
    triangles=850,
)
# Each ring of the ruff: its locks, how far behind the face it is, their reach, and their sweep.
RUFF = [(13, 0.16, 1.08, 0.16), (10, 0.38, 0.86, 0.55)]
RUFF_DEPTH = 0.55
# Round the trunk, down the spine, and size.
STARS = [
    (0.0, 1.12, 0.17),
    (0.36, 0.92, 0.12),
    (-0.33, 0.98, 0.13),
    (0.3, 1.38, 0.11),
    (-0.28, 1.42, 0.1),
    (0.0, 1.6, 0.1),
    (0.56, 1.16, 0.08),
    (-0.56, 1.2, 0.08),
]


def build(style: Style, variant: int) -> None:
    look = style.of(NightCat)
    figure = Figure.of(look, BODY, HEAD)
    figure.coat["ruff"] = _ruff(look)
    stars = join(_star(size).moved(x, 0, z) for x, z, size in STARS)
    sky = combined([on_trunk(figure, stars), on_head(figure, _crescent())])
    parts = [*figure.parts(), (sky, ember("Stars", look.stars))]
    add_hunter(look, figure, parts, own=["sleep", "roar"], ruff=RUFF_DEPTH)


def _ruff(look: NightCat) -> Piece:
    along = np.linspace(0, 1, 5)
    locks = []
    for count, behind, reach, swept in RUFF:
        path = np.column_stack([0 * along, behind + swept * along**2, 0.2 + (reach - 0.2) * along])
        lock = sweep(path, 0.26 * (1 - along**2.2), 6)
        tip = smoothstep(0.45, reach, lock.points[:, 2])
        lock = lock.painted(look.fur).painted(look.sheen, tip)
        # None stands on the crown, where it would hide the ears.
        for angle in np.linspace(48, 312, count):
            # Those that hang between the walls are shorter.
            low = float(smoothstep(135, 105, abs(angle - 180)))
            locks.append(lock.scaled((1, 1, 1 - 0.22 * low)).turned(y=angle))
    return rigid(mounted(join(locks), look, HEAD), "head")


def _star(size: float) -> Mesh:
    return patch(oval(size, size, 8) * np.tile([1, 0.36], 4)[:, None], rings=2)


def _crescent() -> Mesh:
    """Lying on its back, like a pair of horns."""
    angles = np.linspace(-2.15, 2.15, 15)
    outer = np.column_stack([np.sin(angles), -np.cos(angles)])
    inner = outer * (1 - 0.62 * np.cos(angles * np.pi / 4.4))[:, None]
    return band(outer, inner).scaled((0.34, 1, 0.17)).moved(z=0.55)
