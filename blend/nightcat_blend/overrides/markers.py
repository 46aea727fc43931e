"""What an artist marks for the game: empties that glow, and objects that it moves."""

from collections.abc import Sequence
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
    """An object that the game moves, and its children with it."""

    name: str
    matrix: Array | None = None
    """Without one, it moves about the model's own origin."""
    spin: float | None = None
    """Its custom property of that name."""

    def placed(self, fit: Array) -> Any:
        """Where it lies in the fitted model, without its scale."""
        if self.matrix is None:
            return Matrix.Identity(4)
        location, rotation, _ = Matrix(fit @ self.matrix).decompose()
        # The game sets a named part's heading outright, so any turn must go into its mesh.
        return Matrix.LocRotScale(location, None if self.spin is None else rotation, None)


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


def read_named(names: Sequence[str], shown: set[str], notes: list[str]) -> dict[str, Pivot]:
    """The pivots of the parts that the game finds by name. The last is the one that it moves."""
    found: dict[str, Pivot] = {}
    pivots: dict[str, Pivot] = {}
    for each in sorted(bpy.context.scene.objects, key=lambda each: -len(each.children_recursive)):
        # Blender calls a copy `arrow.001`.
        if (name := each.name.lower().partition(".")[0]) in names:
            pivot = found.setdefault(name, Pivot(name, np.array(each.matrix_world)))
            pivots |= {moved.name_full: pivot for moved in [each, *each.children_recursive]}
    if names and not any(pivots[each].name == names[-1] for each in shown & pivots.keys()):
        pivots = dict.fromkeys(shown, Pivot(names[-1])) | pivots
        notes.append(
            f"No object is called '{names[-1]}', so the game moves all of it. "
            "Give that name to the part that should move."
        )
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
