"""What Python needs to know of a GLB: its nodes, sizes, bones and clips. A back end draws it."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nightcat.scene.backend import Ball, ModelFile, Vector
from nightcat.session.build import REBUILD, AssetError
from nightcat.session.glb import MALFORMED, Glb

CLIP_FRAMES_A_SECOND = 30
Z_UP = np.array([[1, 0, 0], [0, 0, 1], [0, -1, 0]], np.float32)
"""Rows of glTF's places, times this, are Z up."""
Node = dict[str, Any]
Matrix = NDArray[np.float64]


class ModelAsset:
    def __init__(self, path: Path, data: bytes | None = None) -> None:
        self.file = ModelFile(path, path.read_bytes() if data is None else data)
        with self.reading():
            self.glb = glb = Glb.parse(self.file.data)
            self.nodes = nodes = glb.all("nodes")
            self.roots = [nodes[n] for n in glb.tree["scenes"][glb.tree.get("scene", 0)]["nodes"]]
            self.bones = {nodes[n].get("name") for skin in glb.all("skins") for n in skin["joints"]}
            self.clips = {clip["name"]: self._seconds(clip) for clip in glb.all("animations")}
            """The length of each."""
        self._bounds: dict[str | None, tuple[Vector, Vector]] = {}

    @contextmanager
    def reading(self) -> Iterator[None]:
        try:
            yield
        except MALFORMED as error:
            raise AssetError(f"{self.file.path} cannot be loaded ({error!r}). {REBUILD}") from error

    def children(self, node: Node) -> list[Node]:
        return [self.nodes[index] for index in node.get("children", ())]

    def glows(self) -> dict[str, Vector]:
        """The places that its maker has marked for a halo."""
        with self.reading():
            return {
                node["name"]: _vector(matrix[:3, 3] @ Z_UP)
                for node, matrix, _ in self._walk(self.roots, np.identity(4), ())
                if node.get("name", "").startswith("glow")
            }

    def bounds(self, part: str | None = None) -> tuple[Vector, Vector]:
        """The lowest and highest corners of the model at rest, or of one part of it."""
        if part not in self._bounds:
            with self.reading():
                points = np.concatenate(list(self._points(part)) or [np.zeros((1, 3))]) @ Z_UP
            self._bounds[part] = _vector(points.min(axis=0)), _vector(points.max(axis=0))
        return self._bounds[part]

    def ball(self) -> Ball:
        """Round the middle of its bounds, and as wide as their longest side."""
        low, high = np.array(self.bounds())
        return Ball(_vector((low + high) / 2), float(max(high - low)) / 2)

    def _points(self, part: str | None) -> Iterator[Matrix]:
        for node, matrix, names in self._walk(self.roots, np.identity(4), (None,)):
            if "mesh" in node and part in names:
                for primitive in self.glb.tree["meshes"][node["mesh"]]["primitives"]:
                    points = self.glb.values(primitive["attributes"]["POSITION"])
                    # In glTF only its bones move a skinned mesh.
                    yield points if "skin" in node else points @ matrix[:3, :3].T + matrix[:3, 3]

    def _walk(
        self, nodes: list[Node], parent: Matrix, above: tuple[str | None, ...]
    ) -> Iterator[tuple[Node, Matrix, tuple[str | None, ...]]]:
        """Each node, its place in the model, and the names from the root down to it."""
        for node in nodes:
            matrix, names = parent @ matrix_of(node), (*above, node.get("name"))
            yield node, matrix, names
            yield from self._walk(self.children(node), matrix, names)

    def _seconds(self, clip: dict[str, Any]) -> float:
        times = {sampler["input"] for sampler in clip["samplers"]}
        end = max(float(self.glb.values(accessor)[-1, 0]) for accessor in times)
        return max(1, ceil(end * CLIP_FRAMES_A_SECOND)) / CLIP_FRAMES_A_SECOND


def matrix_of(node: Node) -> Matrix:
    if "matrix" in node:
        return np.reshape(node["matrix"], (4, 4)).T
    x, y, z, w = node.get("rotation", (0, 0, 0, 1))
    cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    matrix = np.identity(4)
    matrix[:3, :3] = (np.identity(3) + 2 * w * cross + 2 * cross @ cross) * node.get("scale", 1)
    matrix[:3, 3] = node.get("translation", 0)
    return matrix


def _vector(values: NDArray[Any]) -> Vector:
    x, y, z = values.tolist()
    return x, y, z
