"""Where a chunk's pieces, props and light come from: a bake, or the grid."""

from dataclasses import dataclass, replace
from math import atan2, degrees
from typing import Any, Protocol

from nightcat.scene.backend import Texels
from nightcat.scene.context import RenderContext
from nightcat.scene.model_asset import ModelAsset, Node
from nightcat.scene.scenery.grid_light import grid_lightmap
from nightcat.session.assets import Bake
from nightcat.session.build import REBUILD, AssetError
from nightcat_maze.level import Level
from nightcat_maze.scenery.dressing import Prop, props
from nightcat_maze.scenery.lightmap import lightmap_name
from nightcat_maze.scenery.neighbourhood import Neighbourhood
from nightcat_maze.scenery.terrain import Chunk, chunk_name, chunks
from nightcat_maze.scenery.themes import ThemedLevel
from nightcat_maze.scenery.tiling import SCENES, Piece, piece_at, pieces
from nightcat_maze.space import cell_at

CHART_DECIMALS = 6
"""A baked level has always been drawn with these, and more would shift a few of its pixels."""


@dataclass(frozen=True)
class Contents:
    pieces: list[Piece]
    props: list[Prop]
    lightmap: Texels


class Source(Protocol):
    def contents(self, chunk: Chunk) -> Contents: ...


class BakedSource:
    def __init__(self, context: RenderContext, bake: Bake, level: Level) -> None:
        self._decode = context.renderer.decode_png
        scenes = [ModelAsset(bake.file(name)) for name in SCENES]
        self._groups = {g.get("name"): (scene, g) for scene in scenes for g in scene.roots}
        # Read now: a damaged file must not wait to be walked up to, nor a rebuild change it.
        self._images = {
            chunk: bake.file(lightmap_name(chunk)).read_bytes() for chunk in chunks(level)
        }

    def contents(self, chunk: Chunk) -> Contents:
        scene, group = self._groups.get(chunk_name(chunk), (None, {}))
        if scene is None:
            raise AssetError(f"This level's bake lacks its {chunk_name(chunk)}. {REBUILD}")
        with scene.reading():
            placed = {part["name"]: scene.children(part) for part in scene.children(group)}
            found = [_piece(node, chunk) for node in placed.get("pieces", ())]
            standing = [_prop(node) for node in placed.get("props", ())]
        return Contents(found, standing, self._decode(self._images[chunk]))


def _piece(node: Node, chunk: Chunk) -> Piece:
    x, z, heading = _placing(node)
    piece = piece_at(node["name"], cell_at(x, z), round(heading / 90) % 4, chunk)
    a, b, c, d, e, f = (round(number, CHART_DECIMALS) for number in piece.chart)
    return replace(piece, chart=(a, b, c, d, e, f))


def _prop(node: Node) -> Prop:
    height = node.get("translation", (0, 0, 0))[1]
    return Prop(node["name"], *_placing(node), node.get("scale", [1])[0], height)


def _placing(node: Node) -> tuple[float, float, float]:
    """Its x, z and heading."""
    x, _, z = node.get("translation", (0, 0, 0))
    _, sine, _, cosine = node.get("rotation", (0, 0, 0, 1))
    return x, z, degrees(2 * atan2(sine, cosine))


class GridSource:
    def __init__(self, context: RenderContext, level: ThemedLevel) -> None:
        self._level = level
        self._style: dict[str, Any] = context.assets.style("bake")

    def contents(self, chunk: Chunk) -> Contents:
        lightmap = grid_lightmap(Neighbourhood.of(self._level, chunk), self._style)
        return Contents(pieces(self._level, chunk), props(self._level, chunk), lightmap)
