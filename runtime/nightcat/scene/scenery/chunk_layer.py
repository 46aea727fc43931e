"""A chunk's shapes of one finish, as one table of vertices and the triangles that are drawn."""

from collections import defaultdict
from collections.abc import Callable, Container
from dataclasses import replace

import numpy as np

from nightcat.scene.backend import CutPass, Finish, Floats, Indices, Mesh, Texture
from nightcat.scene.scenery.cut_passes import Counts, Mask
from nightcat.scene.scenery.kit import Shape

NO_TRIANGLES: Indices = np.zeros((0, 3), np.uint32)
NO_BOXES: Counts = np.zeros((6, 0), np.int32)


class Layer:
    """A version is one piece, from near or from far."""

    def __init__(
        self,
        shapes: list[tuple[range, Shape]],
        lightmap: Texture,
        finish: Finish | None,
        bound: Callable[[Floats, Indices], Counts],
    ) -> None:
        parts: dict[int, list[Indices]] = defaultdict(list)
        first = 0
        for versions, shape in shapes:
            triangles = shape.triangles.reshape(-1, 3) + np.uint32(first)
            first += len(shape.vertices)
            for version in versions:
                parts[version].append(triangles)
        self._triangles = {v: np.concatenate(p) if p[1:] else p[0] for v, p in parts.items()}
        table = np.concatenate([shape.vertices for _, shape in shapes])
        self._mesh = Mesh(table, shapes[0][1].triangles, lightmap, finish)
        self._bound = bound
        self._boxes: dict[int, Counts] = {}
        self._twins: dict[CutPass, Mesh] = {}
        self._asked: list[int] = []
        self._drawn: list[int] = []
        self._extra = NO_TRIANGLES
        self.uncut = NO_TRIANGLES
        """Those round a cut that it cannot reach."""

    def meshes(self, versions: list[int], *, uncut: bool = False) -> list[Mesh]:
        """One, or none if there is nothing to draw."""
        extra = self.uncut if uncut else NO_TRIANGLES
        if versions != self._asked or extra is not self._extra:
            drawn = [version for version in versions if version in self._triangles]
            if drawn != self._drawn or extra is not self._extra:
                triangles = [extra, *(self._triangles[version] for version in drawn)]
                self._mesh.triangles = np.concatenate(triangles).ravel()
            self._asked, self._drawn, self._extra = versions, drawn, extra
        return [self._mesh] if self._drawn or len(extra) else []

    def bounded(self, versions: list[int], marked: Container[int]) -> tuple[Indices, Counts, Mask]:
        """Their triangles, each one's box, and which are of a `marked` version."""
        versions = [version for version in versions if version in self._triangles]
        parts = [self._triangles[version] for version in versions]
        for version, triangles in zip(versions, parts, strict=True):
            if version not in self._boxes:
                self._boxes[version] = self._bound(self._mesh.vertices, triangles)
        boxes = np.concatenate([NO_BOXES, *(self._boxes[version] for version in versions)], axis=1)
        marks = np.array([version in marked for version in versions], bool)
        return np.concatenate([NO_TRIANGLES, *parts]), boxes, marks.repeat(list(map(len, parts)))

    def in_pass(self, cutaway: CutPass, triangles: Indices) -> list[Mesh]:
        if not len(triangles):
            return []
        if cutaway not in self._twins:
            self._twins[cutaway] = replace(self._mesh, cutaway=cutaway)
        self._twins[cutaway].triangles = triangles.ravel()
        return [self._twins[cutaway]]
