"""A glTF file that is being put together."""

import hashlib
import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nightcat.session.glb import COMPONENTS, MALFORMED, WIDTHS, Glb

VERTICES, INDICES = 34962, 34963
"""OpenGL's names for what a buffer holds."""
GENERATOR = "Night Cat Maze export"
UNLIT = "KHR_materials_unlit"
_COMPONENT_OF = {np.dtype(kind): number for number, kind in COMPONENTS.items()}
_TYPE_OF = {width: name for name, width in WIDTHS.items()}

Item = dict[str, Any]


def is_export(path: Path) -> bool:
    """Any other GLB may be an artist's model, and is not written over."""
    try:
        return bool(Glb.parse(path.read_bytes()).tree["asset"]["generator"] == GENERATOR)
    except MALFORMED:
        return False


class Document:
    def __init__(self) -> None:
        self.tree: Item = {
            "asset": {"version": "2.0", "generator": GENERATOR},
            "extensionsUsed": [UNLIT],
        }
        self._binary = bytearray()
        self._known: dict[object, int] = {}

    def add(self, kind: str, item: Item) -> int:
        self.tree.setdefault(kind, []).append(item)
        return len(self.tree[kind]) - 1

    def share(self, kind: str, item: Item) -> int:
        """As `add`, but equal items are stored once."""
        if (key := (kind, json.dumps(item))) not in self._known:
            self._known[key] = self.add(kind, item)
        return self._known[key]

    def view(self, data: bytes, target: int | None = None, stride: int = 0) -> int:
        """The copies of a model have the same shape, which is stored once."""
        if (key := (hashlib.sha256(data).digest(), target, stride)) not in self._known:
            self._binary += bytes(-len(self._binary) % 4)
            view = {"buffer": 0, "byteOffset": len(self._binary), "byteLength": len(data)}
            view |= {"target": target} if target else {}
            view |= {"byteStride": stride} if stride else {}
            self._binary += data
            self._known[key] = self.add("bufferViews", view)
        return self._known[key]

    def accessor(
        self, rows: NDArray[Any], target: int | None = None, *, normalized: bool = False
    ) -> int:
        rows = rows.astype(np.float32) if rows.dtype.kind == "f" else rows
        stride = rows.shape[1] * rows.itemsize * (target == VERTICES)
        accessor = {
            "bufferView": self.view(rows.tobytes(), target, stride),
            "componentType": _COMPONENT_OF[rows.dtype],
            "count": len(rows),
            "type": _TYPE_OF[rows.shape[1]],
        }
        if normalized:
            accessor["normalized"] = True
        elif rows.dtype.kind == "f" and rows.shape[1] in (1, 3):  # Times and places must have them.
            accessor |= {"min": rows.min(axis=0).tolist(), "max": rows.max(axis=0).tolist()}
        return self.share("accessors", accessor)

    def triangles(self, corners: NDArray[Any]) -> int:
        kind = np.uint16 if corners.max() < np.iinfo(np.uint16).max else np.uint32
        return self.accessor(corners.astype(kind).reshape(-1, 1), INDICES)

    def colours(self, linear: NDArray[Any]) -> int:
        """With alpha. In eight bits, the dark would band."""
        stored = np.round(linear.clip(0, 1) * np.iinfo(np.uint16).max).astype(np.uint16)
        return self.accessor(stored, VERTICES, normalized=True)

    def to_bytes(self) -> bytes:
        buffers = [{"byteLength": len(self._binary)}]
        return Glb({**self.tree, "buffers": buffers}, bytes(self._binary)).to_bytes()
