"""The one reader and writer of binary glTF files, for the game and the pipeline alike."""

import json
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

TRIANGLES = 4
MALFORMED = (ValueError, LookupError, TypeError, AttributeError, struct.error)
"""What reading a damaged file can raise."""
_HEADER = struct.Struct("<4sIII4s")
_CHUNK_HEADER = struct.Struct("<I4s")
COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}


@dataclass(frozen=True)
class Glb:
    tree: dict[str, Any]
    binary: bytes

    @classmethod
    def parse(cls, data: bytes) -> "Glb":
        magic, version, length, tree_length, kind = _HEADER.unpack_from(data)
        if (magic, version, kind) != (b"glTF", 2, b"JSON"):
            raise ValueError("it does not begin as one")
        if length != len(data):
            raise ValueError(f"it has {len(data)} bytes of {length}")
        end = _HEADER.size + tree_length
        return cls(json.loads(data[_HEADER.size : end]), data[end + _CHUNK_HEADER.size :])

    def to_bytes(self) -> bytes:
        text = json.dumps(self.tree, separators=(",", ":")).encode()
        # Each chunk ends on a multiple of four bytes.
        text += b" " * (-len(text) % 4)
        binary = self.binary + bytes(-len(self.binary) % 4)
        body = text + (binary and _CHUNK_HEADER.pack(len(binary), b"BIN\0") + binary)
        return _HEADER.pack(b"glTF", 2, _HEADER.size + len(body), len(text), b"JSON") + body

    def all(self, kind: str) -> list[dict[str, Any]]:
        return list(self.tree.get(kind, []))

    def primitives(self) -> Iterator[tuple[str, dict[str, Any]]]:
        """Each with its mesh's name, once for every node that shows it."""
        for node in self.all("nodes"):
            if "mesh" in node:
                mesh = self.tree["meshes"][node["mesh"]]
                yield from ((mesh.get("name", "?"), part) for part in mesh["primitives"])

    def triangles(self) -> int:
        return sum(
            self.tree["accessors"][part.get("indices", part["attributes"]["POSITION"])]["count"]
            // 3
            for _, part in self.primitives()
        )

    def image(self, index: int) -> bytes:
        view = self.tree["bufferViews"][self.tree["images"][index]["bufferView"]]
        start = view.get("byteOffset", 0)
        return self.binary[start : start + view["byteLength"]]

    def values(self, index: int) -> NDArray[Any]:
        """An accessor's content, one row an element."""
        accessor = self.tree["accessors"][index]
        view = self.tree["bufferViews"][accessor["bufferView"]]
        kind, width = np.dtype(COMPONENTS[accessor["componentType"]]), WIDTHS[accessor["type"]]
        return np.ndarray(
            (accessor["count"], width),
            kind,
            self.binary,
            offset=view.get("byteOffset", 0) + accessor.get("byteOffset", 0),
            strides=(view.get("byteStride", width * kind.itemsize), kind.itemsize),
        )
