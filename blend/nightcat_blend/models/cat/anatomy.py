"""What sets one cat's shape apart from another's. The defaults are the black cat's."""

from collections.abc import Sequence
from dataclasses import dataclass

Point = tuple[float, float, float]
Path = Sequence[tuple[float, float, float, float]]
"""Of x, y, z and radius."""
Line = Sequence[tuple[float, float]]
Lock = tuple[Point, Point, float]
"""The root, reach and radius of a lock of fur."""


@dataclass(frozen=True)
class Body:
    trunk: Path = (
        (0, -0.8, 1.25, 0.25),
        (0, -0.44, 0.96, 0.35),
        (0, -0.06, 1.14, 0.33),
        (0, 0.27, 1.37, 0.3),
        (0, 0.58, 1.24, 0.32),
        (0, 0.68, 0.96, 0.31),
    )
    """Six points: the neck, the chest, three along the back, and the hips."""
    tail: Path = (
        (0, 0.7, 1.0, 0.19),
        (0.06, 1.06, 1.08, 0.11),
        (0.15, 1.21, 1.34, 0.1),
        (0.09, 1.1, 1.68, 0.105),
        (0.03, 0.95, 2.04, 0.12),
        (0.18, 0.98, 2.36, 0.13),
        (0.52, 1.28, 2.42, 0.13),
        (0.76, 1.5, 2.14, 0.115),
        (0.6, 1.38, 1.88, 0.08),
    )
    """It curls on a diagonal, and out past the flank, so that the curl shows in every heading."""
    fore: Path = ((0.24, -0.46, 0.96, 0.2), (0.27, -0.38, 0.55, 0.14), (0.26, -0.52, 0.15, 0.115))
    hind: Path = ((0.22, 0.68, 1.02, 0.27), (0.35, 0.56, 0.58, 0.17), (0.39, 0.8, 0.15, 0.105))
    """The legs are the left ones."""
    paw_size: float = 1
    shoulders: tuple[float, float] = (0.9, 1.2)
    """The heights between which a leg becomes part of the trunk."""
    hackles: Line = ((0.35, 0.17), (0.45, 0.28), (0.55, 0.35), (0.65, 0.32), (0.75, 0.2))
    """How far along the trunk each stands, and its height."""
    triangles: int = 4400
    tail_rings: int = 48


@dataclass(frozen=True)
class Head:
    centre: Point = (0, -0.96, 1.4)
    jowls: Point = (0.66, 0.44, 0.33)
    cheeks: Sequence[Lock] = (
        ((0.44, 0.04, -0.04), (0.46, 0.12, 0.02), 0.22),
        ((0.42, 0.02, -0.15), (0.42, 0.1, -0.22), 0.2),
    )
    """The locks on the left one."""
    ear: Point = (1, 1, 0.88)
    """Scales an ear's width, depth and height."""
    ear_splay: float = 27
    lid: Line = ((0.19, 0.125), (0.02, 0.075), (-0.165, -0.06))
    """About the eye's middle, from its outer corner in."""
    under_eye: Line = ((-0.165, -0.06), (-0.05, -0.115), (0.08, -0.1), (0.17, -0.01), (0.19, 0.125))
    eye_scale: Point = (1.36, 1, 1.62)
    grin: tuple[float, float] = (1, 1)
    """Scales the mouth's width and height."""
    shuts_eyes: bool = False
    """The black round its eyes moves with them, and a closed lid is drawn underneath."""
    triangles: int = 1900
