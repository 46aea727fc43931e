"""The names of the kit's pieces: Blender makes each, and a maze is tiled with them.

A piece is centred on its cell. Unturned, a wall face looks south.
"""

from collections.abc import Sequence
from itertools import product

FLOOR_VARIANTS = 8
GROUND_VARIANTS = 6
FACE_VARIANTS = 4
FACE_ENDS = ("oo", "co", "oc", "cc")
"""Its west and east ends: `c` rounds an outside corner, `o` is open to the next face."""
_COMMON_CAPS = {"10001000": 6, "10000000": 2, "10100000": 2, "10101000": 2, "11111111": 2}


def cap_shape(walls_around: Sequence[bool]) -> tuple[str, int]:
    """The cap for a wall with these neighbours (in `AROUND` order), and its quarter turns.

    The shape is a digit for each neighbour. A diagonal counts only between two walls.
    """
    digits = "".join(
        "01"[wall and (n % 2 == 0 or (walls_around[n - 1] and walls_around[(n + 1) % 8]))]
        for n, wall in enumerate(walls_around)
    )
    return max((digits[2 * turn :] + digits[: 2 * turn], turn) for turn in range(4))


def cap_variants(shape: str) -> int:
    return _COMMON_CAPS.get(shape, 1)


def cap_shapes() -> list[str]:
    return sorted({cap_shape(walls)[0] for walls in product((False, True), repeat=8)})


def piece_name(kind: str, variant: int, shape: str = "") -> str:
    return "_".join(filter(None, (kind, shape, str(variant + 1))))
