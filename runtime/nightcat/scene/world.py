"""A level, lit and ready for any game to put its figures in."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from nightcat.scene.atmosphere import Atmosphere
from nightcat.scene.backend import ORIGIN, Lantern, Scene, Sprites, Square, Texture, Vector, Wedge
from nightcat.scene.camera import FollowCamera, Shot, middle_of, overview_shot
from nightcat.scene.context import RenderContext
from nightcat.scene.scenery.cutaway import Cutaway, Sightline
from nightcat.scene.scenery.streaming import Scenery
from nightcat.scene.sprites import Sprite, sprite_table
from nightcat.scene.weather import Wakes, Weather
from nightcat_maze.level import Level
from nightcat_maze.scenery.lighting import lighting_of
from nightcat_maze.scenery.terrain import APRON_CELLS
from nightcat_maze.space import CELL_SIZE, to_z_up

OVERVIEW_BORDER = 1.15
MOST_CELLS_IN_DETAIL = 32 * 32
LANTERN_TEXELS_A_UNIT, MOST_LANTERN_TEXELS = 7, 512
LANTERN_BORDER = 0.5 + 2 / LANTERN_TEXELS_A_UNIT
"""It stays clear however the lantern swings, because the map is clamped beyond it."""
LEAST_REACH = 0.01
WEDGE_TEXELS_A_UNIT, MOST_WEDGE_TEXELS = 9, 1024
SHADOW_SIDE = 44.0
SHADOW_NORTHWARD = 7.0
"""The camera sees much farther north of its target than south, unless it is pulled back."""
WHOLE_LEVEL_MARGIN = 0.04
"""Of the window's height."""
WHITE = (1.0, 1.0, 1.0)


class World:
    def __init__(
        self, context: RenderContext, level: Level, *, use_bake: bool = True, overview: bool = False
    ) -> None:
        """An `overview` is seen whole: it has no fog, and room for many lanterns."""
        self.context = context = context.for_level(level)
        self._level = level
        self._overview = overview = overview or context.whole_level
        lighting, quality = lighting_of(level), context.quality
        self.lantern_reach: float = context.assets.style(lighting.light)["lantern_reach"]
        x, z = middle_of(level)
        whole = 2 * OVERVIEW_BORDER * max(x, z)
        side = whole if overview else 2 * (self.lantern_reach + LANTERN_BORDER)
        self.scene = scene = Scene(
            quality,
            Square(x, -z, side, min(round(side * LANTERN_TEXELS_A_UNIT), MOST_LANTERN_TEXELS)),
            Square(x, -z, whole if overview else SHADOW_SIDE, quality.shadow_pixels),
        )
        self.atmosphere = Atmosphere(context, level, scene)
        if overview:
            self.atmosphere.lift_fog()
        # A large maze seen whole shows no detail, and would take gigabytes to hold it.
        detailed = not overview or level.width * level.height <= MOST_CELLS_IN_DETAIL
        self.scenery = Scenery(
            context, level, scene, self.atmosphere, use_bake=use_bake, detailed=detailed
        )
        self.cutaway = Cutaway(self.scenery.walls, scene, self.atmosphere)
        self._wakes = Wakes(scene)
        self._undrawn = 0.0
        """Seconds since the last `draw`."""
        self._weather = Weather(context, scene, whole if overview else None)
        self.camera = FollowCamera(context)
        self._bursts: dict[Sprites, float] = {}
        """When each is over."""

    def sight(self, usual: float) -> float:
        """How far from the player a figure is shown."""
        across = CELL_SIZE * (self._level.width + self._level.height)
        return across if self.context.whole_level else usual

    def add_sprites(
        self,
        sprites: Sequence[Sprite],
        position: Vector = ORIGIN,
        *,
        fogged: bool = True,
        through_walls: bool = False,
    ) -> Sprites:
        added = Sprites(sprite_table(sprites), position, fogged=fogged, through_walls=through_walls)
        self.scene.sprites.append(added)
        return added

    def burst(
        self, sprites: Sequence[Sprite], x: float, z: float, height: float, *, veiled: bool = True
    ) -> None:
        """Unless it is `veiled`, it shows through fog and walls."""
        place = to_z_up(x, z, height)
        added = self.add_sprites(sprites, place, fogged=veiled, through_walls=not veiled)
        added.born = self.atmosphere.seconds
        self._bursts[added] = added.born + max(sprite.life for sprite in sprites)

    def allow_wedges(self, blocked: NDArray[np.bool_], sight: float) -> None:
        """Before the first update. They stop at `blocked` cells, and fade out by `sight`."""
        x, y, side, _ = self.scene.shadow_map
        # The map's corners are not used, so it must be wider to hold a whole level.
        side = 2 * (side if self._overview else sight)
        pixels = min(round(side * WEDGE_TEXELS_A_UNIT), MOST_WEDGE_TEXELS)
        self.scene.wedge_map = Square(x, y, side, pixels)
        cells = np.pad(blocked, APRON_CELLS, constant_values=True)[..., None] * np.uint8(255)
        self.scene.textures["sight_map"] = Texture(cells, smooth=False)
        self.atmosphere.least_reach = sight

    def add_wedge(self, reach: float, position: Vector = ORIGIN) -> Wedge:
        self.scene.wedges.append(Wedge(reach, position=position))
        return self.scene.wedges[-1]

    def add_lantern(self) -> Lantern:
        """Dark until `shine` is called."""
        soak = self.atmosphere.light["lantern_soak"]
        self.scene.lanterns.append(Lantern(self.lantern_reach, soak, not self._overview))
        return self.scene.lanterns[-1]

    def shine(
        self,
        lantern: Lantern,
        position: Vector,
        share: float = 1,
        reach: float = 1,
        tint: Vector = WHITE,
    ) -> None:
        """With these shares, from 0 to 1, of its full strength and reach."""
        lantern.position, lantern.reach = position, lantern.radius * max(reach, LEAST_REACH)
        red, green, blue = [max(share * channel, 0) ** 0.5 for channel in tint]
        lantern.colour = red, green, blue
        if not self._overview:
            self.scene.lantern_map = Square(*position[:2], *self.scene.lantern_map[2:])

    def update(
        self, dt: float, focus: tuple[float, float], shot: Shot, watched: Iterable[Sightline] = ()
    ) -> None:
        """Move the camera towards `focus`, and cut away the walls that hide what is `watched`."""
        scene, camera = self.scene, self.camera
        if self.context.whole_level:
            window = self.context.renderer.size
            margin = WHOLE_LEVEL_MARGIN * window[1]
            shot = overview_shot(self._level, window, (margin, margin, margin, margin))
            focus, watched = middle_of(self._level), ()
        camera.follow(to_z_up(*focus), shot, dt)
        scene.camera, scene.quality = camera.record, self.context.quality
        self.atmosphere.update(dt, camera.target)
        x, y, height = camera.eye
        self.cutaway.update(dt, (x, -y, height), watched)
        self.scenery.show(camera, self.cutaway.cut)
        self._undrawn += dt
        self._weather.update(camera.target)
        if not self._overview:
            x, y, _ = camera.target
            northward = max(0, SHADOW_NORTHWARD - camera.pulled_back / 4)
            scene.shadow_map = Square(x, y + northward, *scene.shadow_map[2:])
            if scene.wedge_map:
                scene.wedge_map = Square(x, y, *scene.wedge_map[2:])
        for burst in [each for each, end in self._bursts.items() if end <= self.atmosphere.seconds]:
            del self._bursts[burst]
            scene.sprites.remove(burst)

    def draw(self) -> None:
        """Call it once all of the frame's changes are made."""
        # Not in `update`, as the figures move after that.
        self._wakes.update(self._undrawn, self.camera.target)
        self._undrawn = 0.0
        self.context.renderer.draw(self.scene)
