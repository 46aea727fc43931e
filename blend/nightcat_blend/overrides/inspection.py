"""What can be seen to be wrong with a file before Blender, whose messages are obscure, reads it."""

import json
import struct
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from nightcat_blend.overrides.problems import OverrideError
from nightcat_maze.problems import printable

AGAIN = "Save or export it again."
_LFS_POINTER = b"version https://git-lfs"
_BLEND_STARTS = (b"BLENDER", b"\x1f\x8b", b"\x28\xb5\x2f\xfd")
"""Plain, gzip and Zstandard."""
_GLB_HEADER = struct.Struct("<4sIII4s")
_COMPRESSIONS = ("KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression")


def inspect(path: Path) -> None:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise OverrideError(f"it cannot be read: {error.strerror}. Check the file.") from error
    if not data:
        raise OverrideError(f"it is empty. {AGAIN}")
    if data.startswith(_LFS_POINTER):
        raise OverrideError("it is only a Git LFS pointer. Run `git lfs pull`.")
    if path.suffix.lower() != ".blend":
        _inspect_gltf(path, _glb_json(data) if path.suffix.lower() == ".glb" else data)
    elif not data.startswith(_BLEND_STARTS):
        raise OverrideError("it is not a Blender file. Open it in Blender and save it as one.")


def _glb_json(data: bytes) -> bytes:
    if not b"glTF".startswith(data[:4]):
        raise OverrideError("it is not a GLB file. Export it as glTF Binary.")
    if len(data) >= _GLB_HEADER.size:
        _, _, whole_length, json_length, _ = _GLB_HEADER.unpack_from(data)
        if len(data) >= whole_length:
            return data[_GLB_HEADER.size :][:json_length]
    raise OverrideError(f"it is cut short after {len(data)} bytes. {AGAIN}")


def _inspect_gltf(path: Path, text: bytes) -> None:
    try:
        tree: dict[str, Any] = json.loads(text)
        is_compressed = any(name in _COMPRESSIONS for name in tree.get("extensionsRequired", []))
        links = [
            (noun, unquote(item["uri"]))
            for kind, noun in [("buffers", "data file"), ("images", "texture")]
            for item in tree.get(kind, [])
            if not item.get("uri", "data:").startswith("data:")
        ]
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise OverrideError(f"it is cut short or damaged: its JSON is broken. {AGAIN}") from error
    if is_compressed:
        raise OverrideError("its meshes are compressed. Export it without compression.")
    for noun, link in links:
        if not (path.parent / link).is_file():
            raise OverrideError(
                f"its {noun} {printable(link)} is missing. Put it there, relative to the model, "
                "or export a .glb with everything embedded."
            )
