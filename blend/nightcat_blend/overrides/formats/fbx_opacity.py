"""Finds the opacity maps of a binary FBX, which Blender's importer drops beside a colour map."""

from collections import defaultdict
from importlib import import_module
from pathlib import Path
from typing import Any

import bpy

from nightcat_blend.overrides.problems import listed

_OPACITIES = (b"TransparentColor", b"TransparencyFactor")


def note_opacity_maps(path: Path, notes: list[str]) -> None:
    """They are not put back, since white is clear to some exporters and solid to others."""
    try:
        root, _ = import_module("io_scene_fbx.parse_fbx").parse(str(path))
    except (OSError, AssertionError):  # It is stricter than the importer, and reads no ASCII.
        return
    things = {each.props[0]: each for each in _inside(root, b"Objects") if each.props}
    maps: dict[Any, dict[bytes, Any]] = defaultdict(dict)
    for link in _inside(root, b"Connections"):
        match link.props:
            case [b"OP", texture, material, use] if texture in things and material in things:
                files = [each.props for each in things[texture].elems if each.id == b"FileName"]
                maps[material][use] = files
    names = [
        things[material].props[1].partition(b"\0")[0].decode(errors="replace")
        for material, uses in maps.items()
        if (colours := uses.get(b"DiffuseColor"))
        and any(uses.get(use, colours) != colours for use in _OPACITIES)
    ]
    if lost := [name for name in names if name in bpy.data.materials]:
        notes.append(
            f"Left out the opacity map of {listed(lost)}, which Blender does not read from an FBX. "
            "Put it in the alpha of the colour map, or export a .glb."
        )


def _inside(root: Any, section: bytes) -> list[Any]:
    return [each for found in root.elems if found.id == section for each in found.elems]
