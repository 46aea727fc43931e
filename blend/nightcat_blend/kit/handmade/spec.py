"""What the jobs for a kit's hand-made parts are told. The pipeline imports this without Blender."""

from msgspec import Struct

TRIANGLES = {"wall": 1200, "floor": 800, "top": 800, "corner": 800, "ground": 400}
"""The budget of each part. Some two hundred pieces are in sight at once."""


class PartSpec(Struct, frozen=True):
    part: str
    turn: float = 0.0
    under_generated_top: bool = False
    """Such a top is the upper part of the wall's height, so a wall stops short for it."""


class PartBlendSpec(Struct, frozen=True):
    part: str
    kit: str
    """The generated kit that it is taken from, if the job has no file."""
    turn: float = 0.0
