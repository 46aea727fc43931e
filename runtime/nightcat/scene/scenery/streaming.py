"""Keeps the chunks near the camera built, so a frame costs the same in a maze of any size."""

from itertools import product

import numpy as np

from nightcat.scene.atmosphere import Atmosphere
from nightcat.scene.backend import Scene, Texture
from nightcat.scene.camera import FollowCamera
from nightcat.scene.context import RenderContext
from nightcat.scene.scenery.chunk import ChunkView
from nightcat.scene.scenery.cutaway import NO_CUT, Cut
from nightcat.scene.scenery.far_flames import FarFlames
from nightcat.scene.scenery.frustum import SLACK, Everything, Frustum
from nightcat.scene.scenery.kit import Kit
from nightcat.scene.scenery.lamp_colours import lamp_map
from nightcat.scene.scenery.maps import flicker_map, wall_map
from nightcat.scene.scenery.props import Placed, Props
from nightcat.scene.scenery.sources import BakedSource, GridSource, Source
from nightcat_maze.level import Level
from nightcat_maze.scenery import fingerprint
from nightcat_maze.scenery.terrain import CHUNK_CELLS, Chunk, chunk_of, chunks, first_cell
from nightcat_maze.space import CELL_SIZE, cell_at, to_z_up

CHUNK_SIZE = CHUNK_CELLS * CELL_SIZE
CHUNK_RADIUS = 13.0
"""Of a ball round a chunk and its trees."""
FOG_SHARE = 0.85
"""This far into the fog's depth, less than 0.4% of a surface is left."""
LOOK_AHEAD = 8.0
"""Chunks this far beyond the fog are built early, one a frame, so that none is needed at once."""
PROPS_SLACK = SLACK + 0.2
"""Props can wait a frame for a camera that has only just left its frustum."""
MOST_KEPT = 96
USUAL_MOON = 0.5


class Scenery:
    def __init__(
        self,
        context: RenderContext,
        level: Level,
        scene: Scene,
        atmosphere: Atmosphere,
        *,
        use_bake: bool,
        detailed: bool,
    ) -> None:
        self._quality, self._atmosphere, self._scene = context.quality, atmosphere, scene
        themed = context.assets.themed(level)
        bake = context.assets.bake(fingerprint(themed)) if use_bake else None
        self.baked = bake is not None
        self._source: Source = (
            BakedSource(context, bake, level) if bake else GridSource(context, themed)
        )
        detailed = detailed and bool(context.quality.detail_distance)
        self._near_kit = Kit(context, themed, far=False) if detailed else None
        self._far_kit = Kit(context, themed, far=True)
        self._last = chunks(level)[-1]
        self._built: dict[Chunk, tuple[ChunkView, list[Placed]]] = {}
        self._in_sight: list[ChunkView] = []
        self._cut = NO_CUT
        self._waiting: list[Chunk] = []
        self._frustum: Frustum | None = None
        self._props_due: tuple[list[Placed], Frustum] | None = None
        self._props = Props(context, level, atmosphere, scene)
        self._far_flames = FarFlames(level, atmosphere, scene)
        self.walls = wall_map(level)
        half_width, half_height = level.width * CELL_SIZE / 2, level.height * CELL_SIZE / 2
        scene.textures.update(
            wall_map=Texture(self.walls[..., None] * np.uint8(255), smooth=False),
            flicker_map=Texture(flicker_map(level)),
            lamp_map=Texture(lamp_map(level, self.walls)),
        )
        scene.uniforms.update(
            clearing=(0, 0, 0, 0),
            grid_size=(self.walls.shape[1], self.walls.shape[0], 0, 0),
            maze_box=(*to_z_up(half_width, half_height)[:2], half_width, half_height),
        )

    def show(self, camera: FollowCamera, cut: Cut = NO_CUT) -> None:
        was_cut, self._cut = self._cut, cut
        air = self._atmosphere.air
        reach = max(air["fog_start"] + FOG_SHARE * air["fog_depth"], self._atmosphere.least_reach)
        old = self._frustum
        if old is None or not old.holds_for(camera, reach):
            self._frustum = Frustum(camera, reach, self._quality.detail_distance)
            self._choose(self._frustum)
            # Choosing chunks and props in one frame would make it the longest of all.
            if old and old.holds_for(camera, reach, PROPS_SLACK):
                return
        elif cut != was_cut:
            self._gather()
        elif self._waiting:
            self._chunk(self._waiting.pop())
        self._show_props()

    def show_all(self, camera: FollowCamera) -> None:
        self._choose(Everything(camera, CHUNK_SIZE * sum(self._last), 0))
        self._show_props()

    def build_ahead(self) -> None:
        """Builds every chunk now, so that none holds up a frame. Only a small bake is worth it."""
        columns, rows = self._last[0] + 1, self._last[1] + 1
        if self.baked and columns * rows <= MOST_KEPT:
            for column, row in product(range(columns), range(rows)):
                self._chunk((column, row))

    def light_at(self, x: float, z: float) -> tuple[float, float, float]:
        """Moon, candles and gate on the floor there."""
        built = self._built.get(chunk_of(cell_at(x, z)))
        return built[0].light_at(x, z) if built else (USUAL_MOON * self._atmosphere.moonlit, 0, 0)

    def _choose(self, frustum: Frustum) -> None:
        span = int((frustum.reach + LOOK_AHEAD) / CHUNK_SIZE) + 1
        column, row = chunk_of(cell_at(frustum.focus[0], -frustum.focus[1]))
        columns = range(max(column - span, 0), min(column + span, self._last[0]) + 1)
        rows = range(max(row - span, 0), min(row + span, self._last[1]) + 1)
        # From the south, so that near walls are drawn before what they hide.
        around = [(column, row) for row, column in product(reversed(rows), columns)]
        middles = np.array([_middle(chunk) for chunk in around], np.float32).reshape(-1, 3)
        away = np.linalg.norm(
            np.maximum(abs(middles[:, :2] - frustum.focus) - CHUNK_SIZE / 2, 0), axis=1
        )
        seen = frustum.sees(middles, CHUNK_RADIUS) & (away < frustum.reach)
        self._in_sight, props = [], []
        for number in np.flatnonzero(seen):
            view, placed = self._chunk(around[number])
            props += placed
            view.look(frustum)
            self._in_sight.append(view)
        self._gather()
        self._props_due = props, frustum
        soon = [around[n] for n in np.argsort(-away) if away[n] < frustum.reach + LOOK_AHEAD]
        self._waiting = [chunk for chunk in soon if chunk not in self._built]
        for chunk in list(self._built) if len(self._built) > MOST_KEPT else ():
            if chunk[0] not in columns or chunk[1] not in rows:
                del self._built[chunk]

    def _show_props(self) -> None:
        if self._props_due:
            (props, frustum), self._props_due = self._props_due, None
            self._props.show(props, frustum)
            self._far_flames.show(frustum)

    def _gather(self) -> None:
        self._scene.chunks = [mesh for v in self._in_sight for mesh in v.meshes(self._cut)]

    def _chunk(self, chunk: Chunk) -> tuple[ChunkView, list[Placed]]:
        if chunk not in self._built:
            contents = self._source.contents(chunk)
            height = self._atmosphere.air["melted_height"]
            view = ChunkView(self._near_kit, self._far_kit, chunk, contents, height)
            self._built[chunk] = view, [self._props.place(p, view.light_at) for p in contents.props]
        return self._built[chunk]


def _middle(chunk: Chunk) -> tuple[float, float, float]:
    x, z = (CELL_SIZE * n + CHUNK_SIZE / 2 for n in first_cell(chunk))
    return to_z_up(x, z, 2)
