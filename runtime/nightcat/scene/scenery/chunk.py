"""One chunk's walls and floor: a single mesh, of which only the pieces in sight are drawn."""

import numpy as np
from panda3d.core import NodePath

from nightcat.desktop.renderer.geometry import Floats, Indices, make_node, never_cull, triangles_of
from nightcat.desktop.renderer.programs import program
from nightcat.desktop.renderer.shaders import data_texture
from nightcat.scene.quality import Quality
from nightcat.scene.scenery.kit import MERGED, Kit
from nightcat.scene.scenery.sight import Sight
from nightcat.scene.scenery.sources import Contents
from nightcat_maze.scenery.lightmap import LAYER_SCALES, Panel, image_point
from nightcat_maze.scenery.terrain import Chunk, first_cell
from nightcat_maze.scenery.tiling import Piece
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT, to_z_up

PIECE_RADIUS = 2.4


class ChunkView:
    def __init__(
        self, quality: Quality, near: Kit | None, far: Kit, chunk: Chunk, contents: Contents
    ) -> None:
        self._first = first_cell(chunk)
        self._lightmap = contents.lightmap
        # Nearest the camera first, so that what they hide is never shaded.
        pieces = sorted(contents.pieces, key=lambda piece: (-piece.z, piece.panel != Panel.TOP))
        self._normals = np.array([to_z_up(*piece.panel.normal) for piece in pieces], np.float32)
        self._centres = np.array([_centre(piece) for piece in pieces], np.float32)
        kits = (far,) if near is None else (far, near)
        table, self._triangles = _merged([kit.place(piece) for piece in pieces for kit in kits])
        self._details = len(kits)
        self._drawn: list[int] = []
        self._mesh = make_node("chunk", MERGED, table, self._triangles[0])
        never_cull(self._mesh)
        self.node = NodePath(self._mesh)
        self.node.set_shader(program("scenery", "scenery", MIST=quality.mist, GLOSS=quality.gloss))
        self.node.set_shader_input("lightmap", data_texture(contents.lightmap))

    def show(self, sight: Sight) -> bool:
        """False if none of it is in sight."""
        detailed = sight.wants_detail(self._centres, self._normals) & (self._details > 1)
        versions = np.arange(len(detailed)) * self._details + detailed
        drawn = versions[sight.sees(self._centres, PIECE_RADIUS)].tolist()
        if drawn and drawn != self._drawn:
            self._drawn = drawn
            indices = np.concatenate([self._triangles[version] for version in drawn])
            self._mesh.modify_geom(0).set_primitive(0, triangles_of(indices))
        return bool(drawn)

    def light_at(self, x: float, z: float) -> tuple[float, float, float]:
        """The three layers on the floor at a place in this chunk."""
        across, down = x / CELL_SIZE - self._first[0], z / CELL_SIZE - self._first[1]
        u, v = image_point(Panel.FLOOR, across, down)
        rows, columns, _ = self._lightmap.shape
        row, down = divmod(v * rows - 0.5, 1)
        column, across = divmod(u * columns - 0.5, 1)
        square = self._lightmap[int(row) : int(row) + 2, int(column) : int(column) + 2]
        stored = np.dot((1 - across, across), np.dot((1 - down, down), square.swapaxes(0, 1)))
        moon, candles, gate = ((stored / 255) ** 2 * LAYER_SCALES).tolist()
        return moon, candles, gate


def _centre(piece: Piece) -> tuple[float, float, float]:
    east, south, _ = piece.panel.normal
    # A cap's is low, because it may melt.
    height = 0 if piece.panel == Panel.FLOOR else WALL_HEIGHT * (0.5 if east or south else 0.7)
    return to_z_up(piece.x + east * CELL_SIZE / 2, piece.z + south * CELL_SIZE / 2, height)


def _merged(shapes: list[tuple[Floats, Indices]]) -> tuple[Floats, list[Indices]]:
    triangles, first = [], 0
    for table, indices in shapes:
        triangles.append(indices + np.uint32(first))
        first += len(table)
    return np.concatenate([table for table, _ in shapes]), triangles
