"""A plank barrier with a cat's head cut out of it. The face, `door`, turns on an upright pin."""

from itertools import pairwise

import numpy as np

from nightcat_blend.modelling.carving import arc, pillow, relief, slab, symmetric
from nightcat_blend.modelling.decals import oval, stroke
from nightcat_blend.modelling.embers import ember
from nightcat_blend.modelling.facets import block
from nightcat_blend.modelling.finishing import fit_to_size
from nightcat_blend.modelling.mesh import Mesh, join
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.shapes import sweep
from nightcat_blend.style.section import Style
from nightcat_blend.style.things import FlapStyle

WIDTH, DEPTH, HEIGHT = 3.0, 0.36, 2.1
LID_DEPTH, LID_HEIGHT = 0.96, 0.16
DOOR_DEPTH, HINGE = 0.14, 0.62
"""The hinge is this far above the opening's centre."""
POST = 0.4
MIDDLE = 0.88
"""The height of the opening's centre."""
JAW = arc((0, 0), 1, -90, 0, 7) * (1, 0.76)
BROW = np.array(
    [(1, 0), (0.93, 0.36), (0.88, 0.85), (0.8, 1.0), (0.68, 0.95), (0.33, 0.66), (0, 0.7)]
)
"""The right half of a cat's head: from the chin to the cheek, and on over the ear."""
HEAD = symmetric([*JAW, *BROW[1:]])
PLANKS = 5
INK = (0.03, 0.012, 0.006)


def build(style: Style, variant: int) -> None:
    look = style.of(FlapStyle)
    add_object("Barrier", join([_planks(look), _frame(look)]), material("Wood"))
    add_object("Signs", _signs(look), ember("Paint", (1, 1, 1)))
    add_object("door", _door(look), material("Varnish", roughness=0.6)).location.z = MIDDLE + HINGE
    fit_to_size(look.size)


def _planks(look: FlapStyle) -> Mesh:
    """Each is in two pieces, over and under the opening."""
    pieces = []
    for n, (left, right) in enumerate(pairwise(np.linspace(-1, 1, PLANKS + 1))):
        x = np.linspace(left, right, 5)
        over = np.column_stack([x, MIDDLE + np.interp(np.abs(x), *BROW[::-1].T)])
        under = np.column_stack([x, MIDDLE + np.interp(np.abs(x), *JAW.T)])
        wood = np.array(look.wood) * (0.55 if n % 2 else 0.85)
        for outline in (
            [*over, (right, HEIGHT), (left, HEIGHT)],
            [(left, 0), (right, 0), *under[::-1]],
        ):
            pieces.append(slab(outline, DEPTH, 0.015).painted(wood))
    return join(pieces)


def _frame(look: FlapStyle) -> Mesh:
    wood = np.array(look.wood)
    jamb = block(0.3, DEPTH, HEIGHT, 0.01).painted(wood * 0.7).moved(x=1.12)
    post = block(POST, LID_DEPTH - 0.1, HEIGHT, 0.05).painted(wood * 0.5)
    side = join([jamb, post.moved(x=(WIDTH - POST) / 2)])
    board = block(WIDTH, LID_DEPTH / 3, LID_HEIGHT, 0.035)
    lid = [
        board.painted(wood * shade).moved(0, n * LID_DEPTH / 3, HEIGHT)
        for n, shade in ((-1, 0.6), (0, 0.35), (1, 0.6))
    ]
    return join([side, side.mirrored(), *lid])


def _signs(look: FlapStyle) -> Mesh:
    """The opening's rim, and for when it is seen end on, a cat and paw prints on the lid."""
    rim = sweep(np.insert(HEAD, 1, 0, axis=1), 0.06, 5, closed=True)
    rims = join(rim.moved(0, side * DEPTH / 2, MIDDLE) for side in (-1, 1))
    toes = [_spot(0.065, 0.075).moved(x, 0, z) for x, z in arc((0, -0.04), 0.24, 25, 155, 4)]
    paw = join([_spot(0.15, 0.12).moved(z=-0.07), *toes])
    paws = join(paw.moved(x=x) for x in (-1, 1)).painted(np.array(look.trim) * 0.7)
    cat = join([slab(HEAD, 0.2, 0.04).painted(look.trim), _face().moved(y=-0.1)])
    top = join([paws, cat.scaled(0.54).moved(0, -0.03, -0.06)])
    return join([rims.painted(look.trim), top.turned(x=-90).moved(z=HEIGHT + LID_HEIGHT)])


def _spot(width: float, height: float) -> Mesh:
    return relief(oval(width, height, 8), 0.025)


def _face() -> Mesh:
    eye = _spot(0.14, 0.2).moved(0.4, 0, 0.1)
    whiskers = [stroke([(0.42, -0.24 + dz / 3), (0.76, -0.24 + dz)], 0.035) for dz in (-0.1, 0.1)]
    side = join([eye, *whiskers])
    nose = np.array([(0, -0.32), (0.15, -0.13), (-0.15, -0.13)])
    return join([side, side.mirrored(), pillow(nose, 0.08, (0, -0.2))]).painted(INK)


def _door(look: FlapStyle) -> Mesh:
    front = _face().moved(y=-DOOR_DEPTH / 2)
    door = join([slab(HEAD, DOOR_DEPTH, 0.04).painted(look.door), front, front.turned(z=180)])
    return door.scaled((0.92, 1, 0.92)).moved(z=-HINGE)
