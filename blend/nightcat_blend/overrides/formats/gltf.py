"""Imports a .glb or a .gltf, compressed in any way that this Blender can decode."""

import io
import json
import logging
import struct
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import bpy

from nightcat_blend.overrides.formats.decoders import has_draco, prepare_meshopt
from nightcat_blend.overrides.inspection import AGAIN
from nightcat_blend.overrides.problems import OverrideError
from nightcat_maze.problems import printable

_GLB_HEADER = struct.Struct("<4sIII4s")
_DRACO = "KHR_draco_mesh_compression"
_MESHOPT = {"EXT_meshopt_compression", "KHR_meshopt_compression"}
_TEXTURE_FORMATS = {
    "KHR_texture_basisu": "KTX2 (Basis)",
    "EXT_texture_avif": "AVIF",
    "MSFT_texture_dds": "DDS",
}


def read_gltf(path: Path, data: bytes) -> None:
    try:
        tree: dict[str, Any] = json.loads(
            _glb_json(data) if path.suffix.lower() == ".glb" else data
        )
        required = set(tree.get("extensionsRequired", []))
        used = required | set(tree.get("extensionsUsed", []))
        links = [
            (noun, unquote(item["uri"]))
            for kind, noun in [("buffers", "data file"), ("images", "texture")]
            for item in tree.get(kind, [])
            if not item.get("uri", "data:").startswith("data:")
        ]
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise OverrideError(f"it is cut short or damaged: its JSON is broken. {AGAIN}") from error
    _check_compression(used, required)
    for noun, link in links:
        if not (path.parent / link).is_file():
            raise OverrideError(
                f"its {noun} {printable(link)} is missing. Put it there, relative to the model, "
                "or export a .glb with everything embedded."
            )
    try:
        _import(path)
    except RuntimeError as error:
        raise OverrideError(_explained(error, required)) from error


class glTF2ImportUserExtension:  # noqa: N801
    """The importer looks for this name in each add-on. It ignores what a file hides."""

    def __init__(self) -> None:
        self._hidden: list[Any] = []

    def gather_import_node_after_hook(self, _vnode: Any, node: Any, thing: Any, _gltf: Any) -> None:
        extensions = (node and node.extensions) or {}
        if extensions.get("KHR_node_visibility", {}).get("visible") is False:
            self._hidden.append(thing)

    def gather_import_scene_after_nodes_hook(self, *_: Any) -> None:
        for thing in self._hidden:
            for each in (thing, *thing.children_recursive):
                each.hide_render = True


def _import(path: Path) -> None:
    """The importer only logs a Draco mesh that it cannot decode, and goes on without it."""
    logger, log = logging.getLogger("glTFImporter_errors"), io.StringIO()
    logger.addHandler(handler := logging.StreamHandler(log))
    addons = bpy.context.preferences.addons
    addons.new().module = __name__
    try:
        bpy.ops.import_scene.gltf(filepath=str(path), disable_bone_shape=True)
    finally:
        addons.remove(addons[__name__])
        logger.removeHandler(handler)
    if "Draco Decoder" in log.getvalue():
        raise RuntimeError("a Draco mesh cannot be decoded")


def _glb_json(data: bytes) -> bytes:
    if not b"glTF".startswith(data[:4]):
        raise OverrideError("it is not a GLB file. Export it as glTF Binary.")
    if len(data) >= _GLB_HEADER.size:
        _, _, whole_length, json_length, _ = _GLB_HEADER.unpack_from(data)
        if len(data) >= whole_length:
            return data[_GLB_HEADER.size :][:json_length]
    raise OverrideError(f"it is cut short after {len(data)} bytes. {AGAIN}")


def _check_compression(used: set[str], required: set[str]) -> None:
    if _DRACO in used and not has_draco():
        raise _undecodable("Draco")
    # Unless it is required, the file has a plain copy too, which Blender 4.5 reads.
    if used & _MESHOPT and not prepare_meshopt() and required & _MESHOPT:
        raise _undecodable("meshopt")
    for extension, kind in _TEXTURE_FORMATS.items():
        if extension in required:
            raise OverrideError(
                f"its textures are {kind}, which Blender cannot read. "
                "Export it with PNG, JPEG or WebP textures."
            )


def _undecodable(method: str) -> OverrideError:
    return OverrideError(
        f"its meshes are compressed with {method}, and the pipeline's bpy "
        f"{bpy.app.version_string} has no decoder for that. Export it without compression, or "
        "unpack it with `npx @gltf-transform/cli copy IN.glb OUT.glb`."
    )


def _explained(error: Exception, required: set[str]) -> str:
    """Blender reports an importer's failure as a whole traceback."""
    lines = [line for line in str(error).splitlines() if line and not line.startswith("Location")]
    gist = lines[-1].removeprefix("Error: ").rstrip(".")
    for extension in required:
        if gist.startswith(f"Extension {extension} is not available"):
            return (
                f"it needs the glTF extension {printable(extension)}, which Blender cannot read. "
                "Export it without that."
            )
    cure = "Export it again without compression." if required & {_DRACO, *_MESHOPT} else AGAIN
    return f"it is damaged: {printable(gist)}. {cure}"
