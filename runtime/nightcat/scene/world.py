"""A level, lit and ready for any mode to put its figures in."""

from collections.abc import Iterable, Sequence

import numpy as np
from panda3d.core import AntialiasAttrib, LPoint3f, NodePath

from nightcat.desktop.renderer.passes import Square
from nightcat.desktop.renderer.shaders import data_texture
from nightcat.desktop.renderer.shadows import Shadows
from nightcat.scene.camera import FollowCamera, Shot
from nightcat.scene.lantern import Lanterns
from nightcat.scene.night import Night
from nightcat.scene.overview import middle_of
from nightcat.scene.scenery.melting import Melting, Sightline
from nightcat.scene.scenery.streaming import Scenery
from nightcat.scene.sprites import Sprite, add_sprites
from nightcat.scene.stage import Stage
from nightcat_maze.level import Level
from nightcat_maze.scenery.themes import theme_of
from nightcat_maze.space import to_z_up

NOTHING = (0, 0, 0, 0)
OVERVIEW_BORDER = 1.15
MOST_CELLS_IN_DETAIL = 32 * 32


class World:
    def __init__(
        self, stage: Stage, level: Level, *, use_bake: bool = True, overview: bool = False
    ) -> None:
        """An `overview` is seen whole: it has no fog, and room for many lanterns."""
        self.stage = stage
        base = stage.base
        self.root = NodePath("world")
        self.root.set_antialias(AntialiasAttrib.M_multisample)
        white = data_texture(np.full((1, 1, 3), 255, np.uint8))
        self.root.set_shader_inputs(motion=NOTHING, flash=NOTHING, rim=NOTHING, glow_texture=white)
        self.night = Night(stage, theme_of(level), self.root)
        whole = None
        if overview:
            self.night.lift_fog()
            x, z = middle_of(level)
            whole = Square(x, -z, 2 * OVERVIEW_BORDER * max(x, z))
        # A large maze seen whole shows no detail, and would take gigabytes to hold it.
        detailed = not overview or level.width * level.height <= MOST_CELLS_IN_DETAIL
        self.scenery = Scenery(
            stage, level, self.root, self.night, use_bake=use_bake, detailed=detailed
        )
        self.melting = Melting(self.scenery.walls, self.root, self.night)
        self.lanterns = Lanterns(base.win, self.root, self.night, whole)
        self.shadows = Shadows(base.win, self.root, stage.quality.shadow_pixels, whole)
        self.camera = FollowCamera(base, stage.settings)
        self._bursts: list[tuple[float, NodePath]] = []
        self.root.reparent_to(base.render)

    def burst(self, sprites: Sequence[Sprite], x: float, z: float, height: float) -> None:
        node = add_sprites(self.root, sprites, born=self.night.seconds)
        node.set_pos(*to_z_up(x, z, height))
        self._bursts.append((self.night.seconds + max(sprite.life for sprite in sprites), node))

    def update(
        self, dt: float, focus: tuple[float, float], shot: Shot, watched: Iterable[Sightline] = ()
    ) -> None:
        """Move the camera towards `focus`, and melt the walls that hide what is `watched`."""
        self.camera.follow(LPoint3f(*to_z_up(*focus)), shot, dt)
        target = self.camera.target
        self.stage.screen.update(self.night.fog_on_screen(), self.night.air["vignette"])
        self.night.update(dt, (target.x, target.y))
        self.lanterns.update()
        self.scenery.show(self.camera)
        self.shadows.follow(target.x, target.y)
        eye = self.camera.node.get_pos()
        self.melting.update(dt, (eye.x, -eye.y, eye.z), watched)
        for ends, node in self._bursts:
            if ends <= self.night.seconds:
                node.remove_node()
        self._bursts = [burst for burst in self._bursts if burst[0] > self.night.seconds]

    def destroy(self) -> None:
        self.lanterns.destroy()
        self.shadows.destroy()
        self.root.remove_node()
