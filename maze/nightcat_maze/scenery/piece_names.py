"""What a piece's name says: its mesh, the model that holds that, and whose model it is.

`face_oc_2` is of the generated kit, and `kit.wall_1:face_oc` of a hand-made part. With `@garden`
after it, either is from the theme that the level's legend calls `garden`.
"""

from typing import NamedTuple

OUTSIDE, STRAIGHT, INSIDE = MITRES = "coi"
"""How a hand-made face ends: at an outside corner, against the next face, or at an inside one."""
SIDES = ("west", "east")
"""The ends of a face that looks south."""
SKIRT = "cap_skirt"
"""Hangs from the south edge of a hand-made top, down to a wall that is not made to meet it."""
CORNER_HEAD = "cap_corner"
"""What there is of the south-east corner above the wall."""


class PieceName(NamedTuple):
    mesh: str
    """Its name in its model, where it stands centred on its cell, and its node's name too."""
    part: str = ""
    """The model of the hand-made part that holds it."""
    theme: str = ""
    """A key of `ThemedLevel.walls`, if it is not of the level's own theme."""

    @classmethod
    def parse(cls, name: str) -> "PieceName":
        piece, _, theme = name.partition("@")
        part, _, mesh = piece.rpartition(":")
        return cls(mesh, part, theme)

    def __str__(self) -> str:
        return (self.part and f"{self.part}:") + self.mesh + (self.theme and f"@{self.theme}")

    def model(self, kit: str) -> str:
        """The model that holds it, given its theme's generated kit."""
        return self.part or kit


def face_mesh(ends: str) -> str:
    return f"face_{ends}"


def post_mesh(side: str, mitre: str) -> str:
    """Closes the end of a hand-made face, where another kit's goes STRAIGHT on or turns INSIDE."""
    return f"face_post_{side}_{mitre}"


def corner_mesh(side: str) -> str:
    """A corner is in two halves, so that each has the light of the face that it stands on."""
    return f"face_corner_{side}"
