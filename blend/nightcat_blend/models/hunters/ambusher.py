"""A lean, pale cat with dark points, huge ears, long legs and a whip of a tail."""

import numpy as np

from nightcat_blend.modelling.mesh import smoothstep
from nightcat_blend.modelling.skeleton import SIDES
from nightcat_blend.models.cat.anatomy import Body, Head
from nightcat_blend.models.cat.figure import Figure
from nightcat_blend.models.hunters.repertoire import add_hunter
from nightcat_blend.style.hunters import Ambusher
from nightcat_blend.style.section import Style

BODY = Body(
    trunk=(
        (0, -0.84, 1.56, 0.15),
        (0, -0.5, 1.2, 0.28),
        (0, -0.14, 1.22, 0.24),
        (0, 0.2, 1.32, 0.17),
        (0, 0.5, 1.32, 0.19),
        (0, 0.72, 1.22, 0.23),
    ),
    tail=(
        (0, 0.8, 1.26, 0.11),
        (0.03, 1.2, 1.24, 0.07),
        (0.12, 1.56, 1.4, 0.065),
        (0.14, 1.7, 1.78, 0.065),
        (0.0, 1.58, 2.16, 0.065),
        (-0.2, 1.5, 2.52, 0.07),
        (-0.48, 1.7, 2.72, 0.07),
        (-0.7, 1.98, 2.56, 0.055),
    ),
    fore=((0.18, -0.52, 1.16, 0.14), (0.2, -0.42, 0.66, 0.085), (0.19, -0.58, 0.15, 0.07)),
    hind=((0.17, 0.72, 1.2, 0.2), (0.26, 0.52, 0.7, 0.1), (0.28, 0.86, 0.15, 0.068)),
    paw_size=0.8,
    shoulders=(1.05, 1.35),
    hackles=((0.3, 0.1),),
    triangles=2000,
    tail_rings=30,
)
HEAD = Head(
    centre=(0, -0.98, 1.72),
    jowls=(0.56, 0.42, 0.28),
    cheeks=(((0.4, 0.04, -0.06), (0.4, 0.12, 0.06), 0.18),),
    ear=(1.6, 1.1, 1.6),
    ear_splay=34,
    eye_scale=(1.4, 1, 1.55),
    grin=(0.85, 0.65),
    shuts_eyes=True,
    triangles=800,
)
NOSE = (0, -0.52, 0.2)
"""From the middle of the head. The dark mask spreads from here."""
OCCLUSION = 0.5
"""Less than a black cat's, which would look like dirt on pale fur."""


def build(style: Style, variant: int) -> None:
    look = style.of(Ambusher)
    figure = Figure.of(look, BODY, HEAD)
    body, tail = figure.coat["body"], figure.coat["tail"]
    stockings = smoothstep(0.7, 0.35, body.mesh.points[:, 2])
    figure.coat["body"] = body.changed(lambda mesh: mesh.painted(look.sheen, stockings))
    dipped = smoothstep(2.0, 2.5, tail.mesh.points[:, 2])
    figure.coat["tail"] = tail.changed(lambda mesh: mesh.painted(look.sheen, dipped))
    head = figure.coat["head"]
    from_nose = np.linalg.norm((head.mesh.points - HEAD.centre) / look.head_size - NOSE, axis=1)
    ears = sum(head.weights[f"ear.{side}"] for side in SIDES)
    is_lining = np.isclose(head.mesh.colours, look.ears).all(axis=1)
    points = np.maximum(0.85 * smoothstep(0.5, 0.25, from_nose), 0.6 * ears * ~is_lining)
    figure.coat["head"] = head.changed(lambda mesh: mesh.painted(look.sheen, points))
    add_hunter(look, figure, figure.parts(occlusion=OCCLUSION), own=["crouch"])
