"""An artist's file, and the files that it refers to."""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import unquote

from nightcat.session.glb import MALFORMED, Glb
from nightcat_pipeline.engine.content import read_or_none, short_digest

MISSING = "missing"


def override_digests(override: Path) -> dict[str, str]:
    """The file, and whichever of its links can be found without Blender."""
    return link_digests(override, [override.name, *gltf_links(override)])


def link_names(override: Path, paths: Iterable[Path]) -> list[str]:
    """Relative to the override, so that a copy of the project has the same names."""
    names = []
    for path in paths:
        try:
            names.append(Path(os.path.relpath(path, override.parent)).as_posix())
        except ValueError:  # On another Windows drive.
            names.append(path.as_posix())
    return names


def link_digests(override: Path, names: Iterable[str]) -> dict[str, str]:
    return {name: _file_digest(override.parent / name) for name in sorted(names)}


def _file_digest(path: Path) -> str:
    data = read_or_none(path) if os.path.isfile(path) else None  # noqa: PTH113 (never raises)
    if data is None:
        return MISSING
    # Git may check text out with either line ending.
    is_text = path.suffix.lower() in (".gltf", ".obj", ".mtl")
    return short_digest(data.replace(b"\r\n", b"\n") if is_text else data)


def gltf_links(path: Path) -> list[str]:
    suffix = path.suffix.lower()
    if suffix not in (".gltf", ".glb"):
        return []
    data = read_or_none(path) or b""
    try:
        tree = json.loads(data) if suffix == ".gltf" else Glb.parse(data).tree
        uris = [item.get("uri") for kind in ("buffers", "images") for item in tree.get(kind, [])]
        return [unquote(uri) for uri in uris if uri and not uri.startswith("data:")]
    except MALFORMED:
        return []  # The job that reads it says what is wrong.
