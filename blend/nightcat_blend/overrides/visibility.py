"""What of an artist's scene a render would show."""

from collections.abc import Iterator
from typing import Any

import bpy
import numpy as np

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.overrides.problems import OverrideError, listed


def shown_meshes(notes: list[str]) -> Iterator[tuple[Any, Array, Any]]:
    """Each evaluated object, which is valid only until the next; its matrix; and its owner."""
    hidden, found = [], False
    # Curves, text and instances all turn up here as meshes.
    for instance in bpy.context.evaluated_depsgraph_get().object_instances:
        owner = (instance.parent if instance.is_instance else instance.object).original
        if instance.object.type != "MESH" or not instance.object.data.polygons:
            continue
        if not is_shown(owner):
            hidden.append(owner.name)
        elif instance.show_self:
            found = True
            yield instance.object, np.array(instance.matrix_world), owner
    if not found:
        cure = "Add one" if not bpy.data.meshes else "Give it faces, and show it in renders too"
        raise OverrideError(f"it has no mesh that can be seen. {cure}.")
    if hidden:
        notes.append(f"Left out what is hidden: {listed(hidden)}.")


def is_shown(thing: Any) -> bool:
    is_rendered = any(not group.hide_render for group in thing.users_collection)
    return bool(thing.visible_get() and is_rendered and not thing.hide_render)
