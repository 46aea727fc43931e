"""The kit's pieces, as arrays that can be merged."""

from typing import cast

import numpy as np
from panda3d.core import GeomNode, MaterialAttrib, NodePath

from nightcat.desktop.renderer.geometry import Floats, Indices, float_format, read_geom
from nightcat.session.assets import REBUILD, AssetError
from nightcat_maze.scenery.lightmap import Panel
from nightcat_maze.scenery.tiling import Piece
from nightcat_maze.space import to_z_up

EXPORTED = float_format({"vertex": 3, "normal": 3, "color": 4, "texcoord.1": 2})
MERGED = float_format({"vertex": 3, "normal": 3, "paint": 4, "chart": 2, "surface": 3})
POSITION, NORMAL, GLOSS, CHART = slice(0, 3), slice(3, 6), 9, slice(10, 12)
QUARTER_TURN = np.array([[0, 1, 0], [-1, 0, 0], [0, 0, 1]], dtype=np.float32)


class Kit:
    def __init__(self, model: NodePath) -> None:
        """`model` is the kit's GLB, or a level's, which links the same meshes."""
        found = model.find_all_matches("**/+GeomNode")
        self._nodes = {each.name: cast(GeomNode, each.node()) for each in found}
        self._turned: dict[tuple[str, int], tuple[Floats, Indices]] = {}

    def place(self, piece: Piece) -> tuple[Floats, Indices]:
        """Its vertices, as `MERGED` lays them out, and its triangles."""
        shape, indices = self._shape(piece)
        table = shape.copy()
        table[:, POSITION] += to_z_up(piece.x, piece.z)
        chart = np.array(piece.chart, dtype=np.float32).reshape(2, 3)
        table[:, CHART] = shape[:, CHART] @ chart[:, :2].T + chart[:, 2]
        return table, indices

    def _shape(self, piece: Piece) -> tuple[Floats, Indices]:
        key = piece.name, piece.turn
        if key not in self._turned:
            self._turned[key] = self._read(piece)
        return self._turned[key]

    def _read(self, piece: Piece) -> tuple[Floats, Indices]:
        if piece.name not in self._nodes:
            raise AssetError(f"The kit has no piece called {piece.name}. {REBUILD}")
        node = self._nodes[piece.name]
        exported, indices = read_geom(node.get_geom(0), EXPORTED)
        facing = to_z_up(*piece.panel.normal)[:2]
        surface = np.tile((*facing, piece.panel == Panel.TOP), (len(exported), 1))
        table = np.hstack([exported, surface]).astype(np.float32)
        turn = np.linalg.matrix_power(QUARTER_TURN, piece.turn)
        table[:, POSITION] = table[:, POSITION] @ turn
        table[:, NORMAL] = table[:, NORMAL] @ turn
        finish = cast(MaterialAttrib, node.get_geom_state(0).get_attrib(MaterialAttrib))
        table[:, GLOSS] = 1 - finish.material.roughness
        # The loader turns v upside down; charts are in glTF's own terms.
        table[:, CHART.stop - 1] = 1 - table[:, CHART.stop - 1]
        return table, indices
