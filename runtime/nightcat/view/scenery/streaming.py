"""Keeps the chunks near the camera built, so a frame costs the same in a maze of any size."""

from itertools import product
from math import hypot

import numpy as np
from panda3d.core import NodePath

from nightcat.view.night import Night
from nightcat.view.scenery.chunk import ChunkView
from nightcat.view.scenery.maps import flicker_map, wall_map
from nightcat.view.scenery.sources import BakedSource, GridSource, Source
from nightcat.view.shaders import data_texture
from nightcat.view.stage import Stage
from nightcat_maze.level import Level
from nightcat_maze.scenery import fingerprint
from nightcat_maze.scenery.terrain import CHUNK_CELLS, Chunk, chunk_of, chunks, first_cell
from nightcat_maze.space import CELL_SIZE, Cell, cell_at, to_z_up

CHUNK_SIZE = CHUNK_CELLS * CELL_SIZE
LOOK_AHEAD = 8.0
"""Chunks this far beyond the fog are built early, one a frame, so that none is needed at once."""
MOST_KEPT = 96
UNLIT = (0.5, 0.0, 0.0)


class Scenery:
    def __init__(
        self, stage: Stage, level: Level, root: NodePath, night: Night, *, use_bake: bool = True
    ) -> None:
        self._stage, self._night = stage, night
        bake = stage.assets.bake(fingerprint(level)) if use_bake else None
        self.baked = bake is not None
        self._source: Source = BakedSource(bake, level) if bake else GridSource(stage, level)
        self._last = chunks(level)[-1]
        self._built: dict[Chunk, ChunkView] = {}
        self._waiting: list[Chunk] = []
        self._shown_from: Cell | None = None
        self.node = root.attach_new_node("scenery")
        self.walls = wall_map(level)
        half_width, half_height = level.width * CELL_SIZE / 2, level.height * CELL_SIZE / 2
        root.set_shader_inputs(
            wall_map=data_texture(self.walls[..., None] * np.uint8(255), smooth=False),
            flicker_map=data_texture(flicker_map(level)),
            grid_size=(self.walls.shape[1], self.walls.shape[0], 0, 0),
            maze_box=(*to_z_up(half_width, half_height)[:2], half_width, half_height),
        )

    def show_around(self, x: float, z: float) -> None:
        if cell_at(x, z) != self._shown_from:
            self._shown_from = cell_at(x, z)
            self._choose(x, z)
        elif self._waiting:
            self._chunk(self._waiting.pop())

    def light_at(self, x: float, z: float) -> tuple[float, float, float]:
        """Moon, candles and gate on the floor there."""
        chunk = self._built.get(chunk_of(cell_at(x, z)))
        return chunk.light_at(x, z) if chunk else UNLIT

    def _choose(self, x: float, z: float) -> None:
        sight = self._night.air["fog_start"] + self._night.air["fog_depth"]
        span = int((sight + LOOK_AHEAD) / CHUNK_SIZE) + 1
        column, row = chunk_of(cell_at(x, z))
        columns = range(max(column - span, 0), min(column + span, self._last[0]) + 1)
        rows = range(max(row - span, 0), min(row + span, self._last[1]) + 1)
        away = {chunk: _distance(chunk, x, z) for chunk in product(columns, rows)}
        for view in self._built.values():
            view.node.detach_node()
        for chunk in sorted(away, key=lambda chunk: (away[chunk], chunk)):
            if away[chunk] < sight:
                self._chunk(chunk).node.reparent_to(self.node)
        soon = [c for c in away if c not in self._built and away[c] < sight + LOOK_AHEAD]
        self._waiting = sorted(soon, key=away.__getitem__, reverse=True)
        stale = [chunk for chunk in self._built if chunk not in away]
        for chunk in stale[: max(0, len(self._built) - MOST_KEPT)]:
            del self._built[chunk]

    def _chunk(self, chunk: Chunk) -> ChunkView:
        if chunk not in self._built:
            contents = self._source.contents(chunk)
            view = ChunkView(self._stage, self._night, self._source.kit, chunk, contents)
            self._built[chunk] = view
        return self._built[chunk]


def _distance(chunk: Chunk, x: float, z: float) -> float:
    west, north = (CELL_SIZE * n for n in first_cell(chunk))
    east, south = west + CHUNK_SIZE, north + CHUNK_SIZE
    return hypot(max(west - x, 0, x - east), max(north - z, 0, z - south))
