"""What of an artist's scene a render would show."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import bpy
import numpy as np

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.overrides.helpers import HIDDEN, HOLDOUTS, UNSEEN, find_helpers, own_reason
from nightcat_blend.overrides.problems import OverrideError, listed

_SHAPELESS = ("ARMATURE", "CAMERA", "EMPTY", "LATTICE", "LIGHT", "LIGHT_PROBE", "SPEAKER")
_MOST_SUBDIVISIONS = 2


@dataclass
class Survey:
    """The objects of the scene, and of the collections that it instances."""

    shown: set[Any] = field(default_factory=set)
    left_out: dict[Any, str] = field(default_factory=dict)
    """Each with what it is, in the words of a note."""
    collections: set[Any] = field(default_factory=set)
    """Those that are shown."""


def survey() -> Survey:
    found = _survey({})
    helpers = find_helpers(found.shown)
    return _survey(helpers) if helpers else found


def _survey(helpers: dict[Any, str]) -> Survey:
    found = Survey()
    visited = set()

    def add_object(thing: Any, reason: str | None) -> None:
        if reason := reason or own_reason(thing) or helpers.get(thing):
            found.left_out[thing] = reason
            return
        found.shown.add(thing)
        if thing.instance_type == "COLLECTION" and thing.instance_collection:
            add_instanced(thing.instance_collection, None)

    def add_instanced(group: Any, reason: str | None) -> None:
        reason = HIDDEN if group.hide_render or group.hide_viewport else reason
        if (group, reason) not in visited:
            visited.add((group, reason))
            found.collections.update([] if reason else [group])
            for thing in group.objects:
                add_object(thing, reason)
            for child in group.children:
                add_instanced(child, reason)

    for group, reason in _layers(bpy.context.view_layer.layer_collection, None):
        found.collections.update([] if reason else [group])
        for thing in group.objects:
            add_object(thing, reason or (HIDDEN if thing.hide_get() else None))
    found.left_out = {t: why for t, why in found.left_out.items() if t not in found.shown}
    return found


def _layers(layer: Any, reason: str | None) -> Iterator[tuple[Any, str | None]]:
    """Each collection of the scene, and why it is left out, if it is."""
    group = layer.collection
    if layer.hide_viewport or group.hide_viewport or group.hide_render:
        reason = HIDDEN
    elif layer.holdout or layer.indirect_only:
        reason = reason or (HOLDOUTS if layer.holdout else UNSEEN)
    # A collection may be included although its parent is not.
    yield group, HIDDEN if layer.exclude else reason
    for child in layer.children:
        yield from _layers(child, reason)


def has_shape(thing: Any) -> bool:
    return thing.type not in _SHAPELESS or thing.is_instancer


def show_as_rendered(notes: list[str]) -> Survey:
    """Only the viewport's scene can be read, so make that the render's, inside instances too."""
    found = survey()
    helpers = find_helpers(_survey({}).shown)
    for thing in filter(has_shape, bpy.data.objects):
        if own_reason(thing) or thing in helpers:
            thing.hide_viewport = thing.hide_render = True
    for group in bpy.data.collections:
        if group.hide_render:
            group.hide_viewport = True
    switched = [thing for thing in bpy.data.objects if _use_render_settings(thing)]
    if names := [thing.name for thing in switched if thing in found.shown]:
        notes.append(f"Took the modifiers of {listed(names)} as a render has them.")
    bpy.context.view_layer.update()
    return found


def _use_render_settings(thing: Any) -> bool:
    """Whether a modifier was changed."""
    if thing.show_instancer_for_viewport != thing.show_instancer_for_render:
        thing.show_instancer_for_viewport = thing.show_instancer_for_render
    changed = False
    for modifier in thing.modifiers:
        if modifier.show_viewport != modifier.show_render:
            modifier.show_viewport, changed = modifier.show_render, True
        # Any subdivision has the render's shape, and more would only be simplified away.
        is_subdividing = modifier.type in ("SUBSURF", "MULTIRES") and modifier.show_render
        if is_subdividing and bool(modifier.levels) != bool(modifier.render_levels):
            modifier.levels, changed = min(modifier.render_levels, _MOST_SUBDIVISIONS), True
    return changed


def is_shown(thing: Any) -> bool:
    """Where the scene itself has it, whatever instances of it there may be."""
    return thing in _shown_in_scene()


def _shown_in_scene() -> set[Any]:
    layers = _layers(bpy.context.view_layer.layer_collection, None)
    placed = {thing for group, reason in layers if not reason for thing in group.objects}
    return {thing for thing in placed if thing.visible_get() and not own_reason(thing)}


def shown_instances() -> Iterator[tuple[Any, Any]]:
    """All that is drawn, each valid only until the next, and the object that put it there."""
    owners = _shown_in_scene()
    for instance in bpy.context.evaluated_depsgraph_get().object_instances:
        owner = (instance.parent if instance.is_instance else instance.object).original
        if owner in owners:
            yield instance, owner


def shown_meshes(notes: list[str]) -> Iterator[tuple[Any, Array, Any]]:
    """Each evaluated object, which is valid only until the next; its matrix; and its owner."""
    found = False
    # Curves, text and instances all turn up here as meshes.
    for instance, owner in shown_instances():
        if instance.show_self and instance.object.type == "MESH" and instance.object.data.polygons:
            found = True
            yield instance.object, np.array(instance.matrix_world), owner
    if not found:
        cure = "Add one" if not bpy.data.meshes else "Give it faces, and show it in renders too"
        omissions = [note for note in notes if note.startswith("Left out")]
        raise OverrideError(" ".join([f"it has no mesh that can be seen. {cure}.", *omissions]))
