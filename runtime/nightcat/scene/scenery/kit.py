"""The kit's pieces, as arrays that can be merged."""

import numpy as np

from nightcat.scene.backend import Floats, Indices
from nightcat.scene.model_asset import Z_UP, ModelAsset
from nightcat.session.build import REBUILD, AssetError
from nightcat_maze.scenery.lightmap import Panel
from nightcat_maze.scenery.tiling import Piece
from nightcat_maze.space import to_z_up

POSITION, CHART = slice(0, 3), slice(10, 12)
QUARTER_TURN = np.array([[0, 1, 0], [-1, 0, 0], [0, 0, 1]], dtype=np.float32)


class Kit:
    def __init__(self, model: ModelAsset) -> None:
        self._model = model
        self._meshes = {mesh.get("name"): mesh for mesh in model.glb.all("meshes")}
        self._turned: dict[tuple[str, int], tuple[Floats, Indices]] = {}

    def place(self, piece: Piece) -> tuple[Floats, Indices]:
        """Its vertices, as rows of CHUNK_COLUMNS, and its triangles."""
        shape, indices = self._shape(piece)
        table = shape.copy()
        table[:, POSITION] += to_z_up(piece.x, piece.z)
        chart = np.array(piece.chart, dtype=np.float32).reshape(2, 3)
        table[:, CHART] = shape[:, CHART] @ chart[:, :2].T + chart[:, 2]
        return table, indices

    def _shape(self, piece: Piece) -> tuple[Floats, Indices]:
        key = piece.name, piece.turn
        if key not in self._turned:
            with self._model.reading():
                self._turned[key] = self._read(piece)
        return self._turned[key]

    def _read(self, piece: Piece) -> tuple[Floats, Indices]:
        if piece.name not in self._meshes:
            raise AssetError(f"The kit has no piece called {piece.name}. {REBUILD}")
        glb, mesh = self._model.glb, self._meshes[piece.name]["primitives"][0]
        places, normals, colours, chart = (
            glb.values(mesh["attributes"][name])
            for name in ("POSITION", "NORMAL", "COLOR_0", "TEXCOORD_1")
        )
        white = 1 if colours.dtype.kind == "f" else np.iinfo(colours.dtype).max
        finish = glb.tree["materials"][mesh["material"]].get("pbrMetallicRoughness", {})
        gloss = np.full(len(places), 1 - finish.get("roughnessFactor", 1))
        facing = to_z_up(*piece.panel.normal)[:2]
        surface = np.tile((*facing, piece.panel == Panel.TOP), (len(places), 1))
        turn = Z_UP @ np.linalg.matrix_power(QUARTER_TURN, piece.turn)
        columns = [places @ turn, normals @ turn, colours[:, :3] / white, gloss, chart, surface]
        indices = glb.values(mesh["indices"])[:, 0]
        return np.column_stack(columns).astype(np.float32), indices.astype(np.uint32)
