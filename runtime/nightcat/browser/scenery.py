"""Sends the page the chunks and props that are in sight."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from operator import is_

import numpy as np

from nightcat.browser.materials import has_layers, picture_record
from nightcat.browser.page import Page
from nightcat.scene.backend import (
    CHUNK_COLUMNS,
    HAND_MADE_COLUMNS,
    Indices,
    Instances,
    Mesh,
    ModelFile,
    Picture,
    Scene,
    Texture,
)
from nightcat.scene.drawing import CUT_OUT_BELOW, CUT_PASSES, far_to_near, is_glossy, prop_inputs


class ScenerySender:
    def __init__(
        self,
        page: Page,
        scene: Scene,
        texture: Callable[[Texture], int],
        file: Callable[[ModelFile], int],
    ) -> None:
        self._page, self._scene, self._texture, self._file = page, scene, texture, file
        self._chunks: object = None
        self._props: object = None
        self._triangles: dict[int, list[Indices]] = {}
        """For each table of vertices, those of the meshes that share it, in one buffer."""
        self._glossy: dict[int, bool] = {}
        self._has_layers = cache(has_layers)
        self._picture = cache(self._send_picture)

    def update(self) -> None:
        scene = self._scene
        if scene.chunks is not self._chunks:
            self._send_chunks(scene.chunks)
            self._chunks = scene.chunks
        if scene.props is not self._props:
            self._props = scene.props
            self._page.call("renderer", "props", list(map(self._copies, scene.props)))

    def _send_chunks(self, meshes: Sequence[Mesh]) -> None:
        page, records = self._page, []
        triangles: dict[int, list[Indices]] = {}
        for mesh in meshes:
            table = page.handle(mesh.vertices, partial(self._send_vertices, mesh))
            earlier = triangles.setdefault(table, [])
            records.append(self._chunk(mesh, table, sum(each.size for each in earlier)))
            earlier.append(mesh.triangles)
        for table, parts in triangles.items():
            before = self._triangles.get(table, ())
            if len(parts) != len(before) or not all(map(is_, parts, before)):
                whole = np.concatenate(parts, axis=None, dtype=np.uint32, casting="unsafe")
                page.call("renderer", "triangles", table, page.blob(whole))
        self._triangles = triangles
        page.call("renderer", "chunks", records)

    def _chunk(self, mesh: Mesh, table: int, first: int) -> object:
        quality, finish = self._scene.quality, mesh.finish
        if table not in self._glossy:
            self._glossy[table] = is_glossy(mesh, quality)
        cutoff = CUT_OUT_BELOW * bool(finish and finish.cut_out)
        return (
            (table, first, mesh.triangles.size),
            self._texture(mesh.lightmap),
            quality.mist,
            self._glossy[table],
            mesh.cutaway and CUT_PASSES[mesh.cutaway],
            finish
            and (
                self._picture(finish.picture, cutoff),
                self._picture(finish.glow_picture, 0),
                (*finish.glow, cutoff),
            ),
        )

    def _send_vertices(self, mesh: Mesh, number: int) -> None:
        # Not copied: a whole maze of them would set the size of the heap, which never shrinks.
        rows = self._page.blob(np.ascontiguousarray(mesh.vertices, np.float32).data.cast("B"))
        columns = HAND_MADE_COLUMNS if mesh.finish else CHUNK_COLUMNS
        self._page.call("renderer", "vertices", number, (rows, columns))

    def _send_picture(self, picture: Picture | None, cutoff: float) -> int | None:
        if picture is None:
            return None
        page, number = self._page, next(self._page.ids)
        texels = page.decode_png(picture.png)
        record = picture_record(page, picture, texels, texels[..., 3] >= 255 * cutoff)
        page.call("renderer", "picture", number, record)
        return number

    def _copies(self, copies: Instances) -> object:
        rows = far_to_near(copies.rows) if self._has_layers(copies.file) else copies.rows
        return self._file(copies.file), prop_inputs(copies.look), self._page.blob(rows)
