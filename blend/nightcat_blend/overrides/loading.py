"""Opens an artist's file without running anything in it."""

from pathlib import Path
from typing import Any

import bpy

from nightcat_blend.overrides.inspection import AGAIN, inspect
from nightcat_blend.overrides.problems import OverrideError, listed
from nightcat_blend.scene import reset_scene
from nightcat_maze.problems import printable


def load(path: Path, notes: list[str], linked: list[Path]) -> None:
    inspect(path)
    if path.suffix.lower() == ".blend":
        _open_blend(path, notes)
        # Textures, libraries, fonts and caches: whatever is outside the file can change it.
        linked += [Path(found) for found in bpy.utils.blend_paths(absolute=True)]
    else:
        _import_gltf(path)


def _import_gltf(path: Path) -> None:
    reset_scene()
    try:
        bpy.ops.import_scene.gltf(filepath=str(path), disable_bone_shape=True)
    except RuntimeError as error:
        raise OverrideError(f"it is damaged: {_gist(error)}. {AGAIN}") from error


def _open_blend(path: Path, notes: list[str]) -> None:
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
    if lost := [library.filepath for library in bpy.data.libraries if library.is_missing]:
        raise OverrideError(
            f"its linked library {printable(lost[0])} is missing. Put it back, or append its data."
        )
    if bpy.context.mode != "OBJECT":
        bpy.ops.object.mode_set(mode="OBJECT")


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


def _gist(error: Exception) -> str:
    """Blender reports an importer's failure as a whole traceback."""
    lines = [line for line in str(error).splitlines() if line and not line.startswith("Location")]
    return printable(lines[-1].removeprefix("Error: ").rstrip("."))
