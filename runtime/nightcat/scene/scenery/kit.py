"""The pieces of a level's kits, as arrays that can be merged."""

from typing import Any, NamedTuple

import numpy as np

from nightcat.scene.backend import Finish, Floats, Indices
from nightcat.scene.context import RenderContext
from nightcat.scene.model_asset import Z_UP, ModelAsset
from nightcat.scene.scenery.finishes import finish_of
from nightcat.session.build import REBUILD, AssetError
from nightcat_maze.problems import printable
from nightcat_maze.scenery.lightmap import Panel
from nightcat_maze.scenery.piece_names import PieceName
from nightcat_maze.scenery.themes import ThemedLevel, lineage_of, part_model
from nightcat_maze.scenery.tiling import Piece
from nightcat_maze.space import WALL_HEIGHT, to_z_up

POSITION, HEIGHT, CHART = slice(0, 3), 2, slice(10, 12)
QUARTER_TURN = np.array([[0, 1, 0], [-1, 0, 0], [0, 0, 1]], dtype=np.float32)
GLOWS = -1.0
"""In place of a generated piece's gloss."""
FOOTPRINT_RELIEF = 0.5
LOWEST_TOP = WALL_HEIGHT - 0.3
LIFT = 0.002
LIFTS = 4
"""The tops of two kits overlap where they meet, so each lies at one of so many heights."""


class Shape(NamedTuple):
    """What a piece has of one finish."""

    finish: Finish | None
    vertices: Floats
    """As a `Mesh` with that finish has them."""
    triangles: Indices


def footprint(shape: Shape, height: float) -> Shape:
    """A flatter copy of a wall's top, which closes what a cutaway leaves standing."""
    vertices = shape.vertices.copy()
    vertices[:, HEIGHT] = height + FOOTPRINT_RELIEF * (vertices[:, HEIGHT] - LOWEST_TOP)
    return shape._replace(vertices=vertices)


class Kit:
    """All that a level is tiled with, as it is seen from `far` or from near."""

    def __init__(self, context: RenderContext, themed: ThemedLevel, *, far: bool) -> None:
        self._models: dict[tuple[str, str], ModelAsset] = {}
        """By a piece's theme and part. They are read now, before a rebuild can change them."""
        self._lifts: dict[str, float] = {}
        for number, (name, theme) in enumerate({"": themed.theme, **themed.walls}.items()):
            assets = context.assets.in_theme(lineage_of(themed.level, name))
            owner = context.with_assets(assets) if name else context
            self._models[name, ""] = owner.model(f"{theme.kit}_far" if far else theme.kit)
            for part, count in theme.parts.items():
                for model in (part_model(part, variant) for variant in range(count)):
                    self._models[name, model] = owner.model(model)
            self._lifts[name] = LIFT * (number and 1 + (number - 1) % LIFTS)
        self._finishes: dict[tuple[ModelAsset, int], Finish] = {}
        self._turned: dict[tuple[str, int], list[Shape]] = {}

    def place(self, piece: Piece) -> list[Shape]:
        key = piece.name, piece.turn
        if key not in self._turned:
            self._turned[key] = self._read(piece)
        chart = np.array(piece.chart, dtype=np.float32).reshape(2, 3)
        placed = []
        for finish, vertices, triangles in self._turned[key]:
            table = vertices.copy()
            table[:, POSITION] += to_z_up(piece.x, piece.z)
            table[:, CHART] = vertices[:, CHART] @ chart[:, :2].T + chart[:, 2]
            placed.append(Shape(finish, table, triangles))
        return placed

    def _read(self, piece: Piece) -> list[Shape]:
        name = PieceName.parse(piece.name)
        if model := self._models.get((name.theme, name.part)):
            with model.reading():
                for mesh in model.glb.all("meshes"):
                    if mesh.get("name") == name.mesh:
                        return [self._shape(model, each, piece) for each in mesh["primitives"]]
        raise AssetError(f"The kit has no piece called {printable(piece.name)}. {REBUILD}")

    def _shape(self, model: ModelAsset, primitive: dict[str, Any], piece: Piece) -> Shape:
        glb, name = model.glb, PieceName.parse(piece.name)
        places, normals, colours, chart = (
            glb.values(primitive["attributes"][attribute])
            for attribute in ("POSITION", "NORMAL", "COLOR_0", "TEXCOORD_1")
        )
        white = 1 if colours.dtype.kind == "f" else np.iinfo(colours.dtype).max
        material = glb.tree["materials"][primitive["material"]]
        factors = material.get("pbrMetallicRoughness", {})
        paint = colours[:, :3] / white * factors.get("baseColorFactor", (1, 1, 1))[:3]
        glows = not name.part and any(material.get("emissiveFactor", ()))
        gloss = np.full(len(places), GLOWS if glows else 1 - factors.get("roughnessFactor", 1))
        facing = to_z_up(*piece.panel.normal)[:2]
        surface = np.tile((*facing, piece.panel == Panel.TOP), (len(places), 1))
        turn = Z_UP @ np.linalg.matrix_power(QUARTER_TURN, piece.turn)
        columns = [places @ turn, normals @ turn, paint, gloss, chart, surface]
        finish = None
        if name.part:
            columns.append(glb.values(primitive["attributes"]["TEXCOORD_0"]))
            if (key := (model, primitive["material"])) not in self._finishes:
                self._finishes[key] = finish_of(glb, material)
            finish = self._finishes[key]
        table = np.column_stack(columns).astype(np.float32)
        if piece.panel == Panel.TOP:
            table[:, HEIGHT] += self._lifts[name.theme]
        return Shape(finish, table, glb.values(primitive["indices"])[:, 0].astype(np.uint32))
