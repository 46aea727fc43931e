"""Where a chunk's pieces, props and light come from: a bake, or the grid."""

from dataclasses import dataclass
from math import atan2, degrees
from typing import Any, Protocol

from nightcat.scene.backend import Texels
from nightcat.scene.context import RenderContext
from nightcat.scene.model_asset import ModelAsset, Node
from nightcat.scene.scenery.grid_light import grid_lightmap
from nightcat.scene.scenery.kit import Kit
from nightcat.session.assets import Bake
from nightcat_maze.level import Level
from nightcat_maze.scenery.dressing import Prop, props
from nightcat_maze.scenery.lightmap import Panel, lightmap_name
from nightcat_maze.scenery.neighbourhood import Neighbourhood
from nightcat_maze.scenery.terrain import Chunk, chunks
from nightcat_maze.scenery.themes import theme_of
from nightcat_maze.scenery.tiling import Piece, pieces


@dataclass(frozen=True)
class Contents:
    pieces: list[Piece]
    props: list[Prop]
    lightmap: Texels


class Source(Protocol):
    kit: Kit

    def contents(self, chunk: Chunk) -> Contents: ...


class BakedSource:
    def __init__(self, context: RenderContext, bake: Bake, level: Level) -> None:
        self._decode = context.renderer.decode_png
        self._model = model = ModelAsset(bake.file("level.glb"))
        self.kit = Kit(model)
        self._groups = {group.get("extras", {}).get("lightmap"): group for group in model.roots}
        # Read now: a damaged file must not wait to be walked up to, nor a rebuild change it.
        self._images = {
            chunk: bake.file(lightmap_name(chunk)).read_bytes() for chunk in chunks(level)
        }

    def contents(self, chunk: Chunk) -> Contents:
        with self._model.reading():
            nodes = self._model.children(self._groups[lightmap_name(chunk)])
            pieces = [self._piece(node) for node in nodes if "chart" in node["extras"]]
            props = [_prop(node) for node in nodes if "prop" in node["extras"]]
        return Contents(pieces, props, self._decode(self._images[chunk]))

    def _piece(self, node: Node) -> Piece:
        name, extras = self._model.glb.tree["meshes"][node["mesh"]]["name"], node["extras"]
        x, z, heading = _placing(node)
        panel = Panel[extras["panel"].upper()]
        return Piece(name, x, z, round(heading / 90) % 4, panel, tuple(extras["chart"]))


def _prop(node: Node) -> Prop:
    return Prop(node["extras"]["prop"], *_placing(node), node.get("scale", [1])[0])


def _placing(node: Node) -> tuple[float, float, float]:
    """Its x, z and heading."""
    x, _, z = node.get("translation", (0, 0, 0))
    _, sine, _, cosine = node.get("rotation", (0, 0, 0, 1))
    return x, z, degrees(2 * atan2(sine, cosine))


class GridSource:
    def __init__(self, context: RenderContext, level: Level) -> None:
        self.kit = Kit(context.model(theme_of(level).kit))
        self._level = level
        self._style: dict[str, Any] = context.assets.style("bake")

    def contents(self, chunk: Chunk) -> Contents:
        lightmap = grid_lightmap(Neighbourhood.of(self._level, chunk), self._style)
        return Contents(pieces(self._level, chunk), props(self._level, chunk), lightmap)
