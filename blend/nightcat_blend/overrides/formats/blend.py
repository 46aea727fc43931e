"""Opens a .blend without running anything in it."""

from collections import defaultdict
from pathlib import Path, PureWindowsPath
from typing import Any

import bpy

from nightcat_blend.overrides.problems import OverrideError, listed
from nightcat_blend.overrides.visibility import survey
from nightcat_maze.problems import printable, quoted


def read_blend(path: Path, notes: list[str], linked: list[Path]) -> None:
    ours = _line(bpy.app.version)
    try:
        _open_without_python(path, notes)
    except RuntimeError as error:
        if "newer" in str(error).replace(str(path), ""):
            raise OverrideError(
                f"it was saved by a newer Blender than the pipeline's {ours}. "
                f"Export it as a .glb, or save it from Blender {ours}."
            ) from error
        raise OverrideError(
            f"it is cut short or damaged. Save it again, or rename its backup, {path.stem}.blend1."
        ) from error
    if tuple(bpy.data.version[:2]) > bpy.app.version[:2]:
        notes.append(
            f"It was saved by Blender {_line(bpy.data.version)}, newer than the pipeline's {ours}. "
            "If anything looks wrong, export it as a .glb."
        )
    if bpy.context.mode != "OBJECT":
        bpy.ops.object.mode_set(mode="OBJECT")
    _check_libraries(notes)
    # Textures, libraries, fonts and caches: whatever is outside the file can change it.
    linked += [Path(found) for found in bpy.utils.blend_paths(absolute=True)]


def _check_libraries(notes: list[str]) -> None:
    """Blender puts an empty placeholder where it cannot find what was linked."""
    users = bpy.data.user_map()
    if lost := {block for block in users if block.is_missing}:
        for block in sorted(lost & _needed(users), key=lambda block: block.name_full):
            library = printable(block.library.filepath)
            if block.library.is_missing:
                raise OverrideError(
                    f"its linked library {library} is missing. Put it back, or append its data."
                )
            raise OverrideError(
                f"its linked library {library} no longer has {quoted(block.name)}. "
                "Put that back, or link something else in its place."
            )
    if unused := [library.filepath for library in bpy.data.libraries if library.is_missing]:
        names = listed(PureWindowsPath(name.removeprefix("//")).name for name in unused)
        notes.append(f"Did without the missing library {names}: nothing that is shown uses it.")


def _needed(users: dict[Any, set[Any]]) -> set[Any]:
    """What is shown, and all that it depends on."""
    uses = defaultdict(list)
    for block, its_users in users.items():
        for user in its_users:
            uses[user].append(block)
    scene = survey()
    posed = [thing.pose for thing in bpy.data.objects if thing.pose]
    handles = {bone.custom_shape for pose in posed for bone in pose.bones}
    waiting = [thing for thing in scene.shown if thing.type not in ("LIGHT", "CAMERA")]
    needed = set(scene.collections)
    while waiting:
        block = waiting.pop()
        # The survey has already chosen among what a scene or a shown collection holds.
        if block not in needed and block.id_type not in ("SCENE", "LIBRARY"):
            needed.add(block)
            waiting += [used for used in uses[block] if used not in handles]
    return needed


def _open_without_python(path: Path, notes: list[str]) -> None:
    """Even with scripts off, opening runs each Python driver that Blender judges harmless.

    This handler is called once the file is read, and before anything in it is evaluated.
    """
    handler = bpy.app.handlers.persistent(lambda *_: _remove_python(notes))
    bpy.app.handlers.load_post.append(handler)
    try:
        bpy.ops.wm.open_mainfile(filepath=str(path), use_scripts=False, load_ui=False)
    finally:
        bpy.app.handlers.load_post.remove(handler)


def _remove_python(notes: list[str]) -> None:
    if scripts := [text.name for text in bpy.data.texts if text.use_module]:
        notes.append(f"Did not run its scripts: {listed(scripts)}.")
    driven = []
    for name, owner in _owners_of_drivers():
        for curve in list(owner.animation_data.drivers):
            if curve.driver.type == "SCRIPTED" and not curve.driver.is_simple_expression:
                driven.append(name)
                owner.animation_data.drivers.remove(curve)
    if driven:
        notes.append(f"Left out the Python drivers of {listed(driven)}. Bake them to keyframes.")


def _owners_of_drivers() -> list[tuple[str, Any]]:
    """The nodes of a material, a light or a world are not listed by themselves."""
    return [
        (block.name, owner)
        for block in bpy.data.user_map()
        for owner in (block, getattr(block, "node_tree", None))
        if getattr(owner, "animation_data", None)
    ]


def _line(version: tuple[int, ...]) -> str:
    return f"{version[0]}.{version[1]}"
