"""Where a chunk's pieces, props and light come from: a bake, or the grid."""

import json
from dataclasses import dataclass
from io import BytesIO
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray
from panda3d.core import NodePath
from PIL import Image

from nightcat.desktop.renderer.models import load_glb
from nightcat.scene.scenery.grid_light import grid_lightmap
from nightcat.scene.scenery.kit import Kit
from nightcat.scene.stage import Stage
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
    lightmap: NDArray[np.uint8]


class Source(Protocol):
    kit: Kit

    def contents(self, chunk: Chunk) -> Contents: ...


class BakedSource:
    def __init__(self, bake: Bake, level: Level) -> None:
        scene = load_glb(bake.file("level.glb"))
        self.kit = Kit(scene)
        self._groups = {group.get_tag("lightmap"): group for group in scene.get_children()}
        # Read now: a damaged file must not wait to be walked up to, nor a rebuild change it.
        self._images = {
            chunk: bake.file(lightmap_name(chunk)).read_bytes() for chunk in chunks(level)
        }

    def contents(self, chunk: Chunk) -> Contents:
        nodes = self._groups[lightmap_name(chunk)].get_children()
        with Image.open(BytesIO(self._images[chunk])) as image:
            lightmap = np.asarray(image.convert("RGB"))
        return Contents(
            [_piece(node) for node in nodes if node.has_tag("chart")],
            [_prop(node) for node in nodes if node.has_tag("prop")],
            lightmap,
        )


def _piece(node: NodePath) -> Piece:
    return Piece(
        node.get_child(0).name,
        node.get_x(),
        -node.get_y(),
        round(node.get_h() / 90) % 4,
        Panel[node.get_tag("panel").upper()],
        tuple(json.loads(node.get_tag("chart"))),
    )


def _prop(node: NodePath) -> Prop:
    return Prop(node.get_tag("prop"), node.get_x(), -node.get_y(), node.get_h(), node.get_sx())


class GridSource:
    def __init__(self, stage: Stage, level: Level) -> None:
        self.kit = Kit(stage.model(theme_of(level).kit))
        self._level = level
        self._style: dict[str, Any] = stage.assets.style("bake")

    def contents(self, chunk: Chunk) -> Contents:
        lightmap = grid_lightmap(Neighbourhood.of(self._level, chunk), self._style)
        return Contents(pieces(self._level, chunk), props(self._level, chunk), lightmap)
