"""Brings rigs that are instanced or linked within reach of their actions."""

from collections.abc import Iterator, Mapping
from typing import Any

import bpy
from mathutils import Matrix

from nightcat_blend.overrides.animation.actions import COPY_OF, shape_keys_of
from nightcat_blend.overrides.visibility import survey


def open_instances() -> None:
    """Replace each instance of a collection that can move by copies of its objects.

    Blender's own Make Instances Real drops their animation and constraints.
    """
    libraries = {_library_of(each) for each in bpy.context.scene.objects if each.pose}
    waiting = list(bpy.context.scene.objects)
    while waiting:
        holder = waiting.pop()
        if _can_move(_instanced(holder)) and holder in (shown := survey().shown):
            copies = _copy_into_scene(holder, shown)
            libraries |= {_library_of(source) for source in copies if source.pose}
            waiting += copies.values()
    # Linking a rig brings only the actions that it is using.
    for library in (each for each in bpy.data.libraries[:] if each in libraries):
        path = bpy.path.abspath(library.filepath)
        with bpy.data.libraries.load(path, link=True) as (offered, wanted):
            wanted.actions = offered.actions


def _library_of(rig: Any) -> Any:
    source = rig.override_library.reference if rig.override_library else rig
    return source.library if source.library and not source.is_missing else None


def _instanced(thing: Any) -> Any:
    return thing.instance_collection if thing.instance_type == "COLLECTION" else None


def _can_move(group: Any) -> bool:
    return group is not None and any(
        each.pose or each.animation_data or shape_keys_of(each) or _can_move(_instanced(each))
        for each in group.all_objects
    )


def _copy_into_scene(holder: Any, shown: set[Any]) -> dict[Any, Any]:
    group = holder.instance_collection
    copies = {source: _copy(source) for source in list(group.all_objects)}
    for source, copy in copies.items():
        bpy.context.scene.collection.objects.link(copy)
        copy.hide_render |= source not in shown
        # Setting a parent clears this.
        offset = source.matrix_parent_inverse.copy() if source.parent else Matrix()
        if source.parent in copies:
            copy.parent = copies[source.parent]
            copy.parent_type, copy.parent_bone = source.parent_type, source.parent_bone
        else:
            copy.parent = holder
            copy.parent_type = "OBJECT"
            outside = source.parent.matrix_world if source.parent else Matrix()
            offset = Matrix.Translation(-group.instance_offset) @ outside @ offset
        copy.matrix_parent_inverse = offset
    holder.instance_type = "NONE"
    bpy.context.view_layer.update()
    blocks = copies | {source.data: copy.data for source, copy in copies.items() if source.data}
    blocks |= {shape_keys_of(s): shape_keys_of(c) for s, c in copies.items() if shape_keys_of(s)}
    for copy in copies.values():
        for user in _users_of_others(copy):
            _point_at_copies(user, blocks)
    bpy.context.view_layer.update()
    return copies


def _copy(source: Any) -> Any:
    """It takes the name, which notes show and actions go by."""
    copy, name = source.copy(), source.name
    copy[COPY_OF] = source.session_uid
    if source.pose or shape_keys_of(source):
        copy.data = source.data.copy()
    if not source.library and not source.override_library:
        source.name = f"{name} (instanced)"
        copy.name = name
    return copy


def _users_of_others(thing: Any) -> Iterator[Any]:
    yield from thing.modifiers
    for owner in [thing, *(thing.pose.bones if thing.pose else [])]:
        for constraint in owner.constraints:
            yield from [constraint, *getattr(constraint, "targets", [])]
    for block in (thing, thing.data if thing.pose else shape_keys_of(thing)):
        for curve in block.animation_data.drivers if block and block.animation_data else []:
            yield from (target for each in curve.driver.variables for target in each.targets)


def _point_at_copies(user: Any, copies: Mapping[Any, Any]) -> None:
    for field in user.bl_rna.properties:
        is_link = field.type == "POINTER" and not field.is_readonly
        if is_link and (source := getattr(user, field.identifier)) in copies:
            setattr(user, field.identifier, copies[source])
