"""What an artist marks for the game: empties that glow, and objects that spin."""

from dataclasses import dataclass
from math import isfinite
from typing import Any

import bpy
import numpy as np
from mathutils import Matrix

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.modelling.objects import add_empty
from nightcat_maze.problems import quoted


@dataclass(frozen=True, eq=False)
class Pivot:
    """An object with the custom property `spin`. Its children turn with it."""

    name: str
    matrix: Array
    spin: float

    def placed(self, fit: Array) -> Any:
        """Where it lies in the fitted model, without its scale."""
        location, rotation, _ = Matrix(fit @ self.matrix).decompose()
        return Matrix.LocRotScale(location, rotation, None)


def read_pivots(notes: list[str]) -> dict[str, Pivot]:
    """By the name of each object that turns."""
    pivots: dict[str, Pivot] = {}
    marked = [each for each in bpy.context.scene.objects if "spin" in each]
    # Outermost first, so that a spinning child keeps its own pivot.
    for each in sorted(marked, key=lambda each: -len(each.children_recursive)):
        spin = each["spin"]
        if not isinstance(spin, int | float) or not isfinite(spin):
            notes.append(f"Ignored the spin of {quoted(each.name)}: it must be a number.")
            continue
        pivot = Pivot(each.name, np.array(each.matrix_world), float(spin))
        pivots |= {turned.name_full: pivot for turned in [each, *each.children_recursive]}
    return pivots


def read_glows() -> dict[str, Array]:
    return {
        each.name: np.array(each.matrix_world)[:, 3]
        for each in bpy.context.scene.objects
        if each.type == "EMPTY" and each.name.lower().startswith("glow")
    }


def add_glows(glows: dict[str, Array], fit: Array) -> None:
    for name, place in glows.items():
        x, y, z, _ = fit @ place
        add_empty(name.lower(), (x, y, z))
