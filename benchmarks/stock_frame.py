"""The baseline frame: simplepbr, real-time lights and a node for each block.

It draws the game's own level and models, from the game's camera, at the moments of the same bot
run that `nightcat bench` draws. It has no interface, effects or simulation to pay for.
"""

import json
import sys
from functools import cache
from typing import Any

import simplepbr
from direct.actor.Actor import Actor
from direct.showbase.ShowBase import ShowBase
from panda3d.core import DirectionalLight, NodePath, PointLight
from simplepbr.shaders import shaders

from nightcat.cli.options import choose
from nightcat.desktop.renderer.models import load_glb
from nightcat.desktop.timing import MILLISECONDS, time_drawing
from nightcat.desktop.window import capture, open_window
from nightcat.games.night_cat.sim import NightCatGame
from nightcat.scene.atmosphere import moon_direction
from nightcat.scene.camera import FIELD_OF_VIEW, PLAY_SHOT
from nightcat.session.assets import Assets
from nightcat.sim.core import ticks_in
from nightcat_maze.level import CANDLE, Level
from nightcat_maze.scenery.dressing import Prop, props
from nightcat_maze.scenery.terrain import chunks
from nightcat_maze.scenery.tiling import pieces
from nightcat_maze.space import cell_centre, to_z_up

WINDOW = (1280, 720)
SHADOW_PIXELS = 1024
SHADOW_SIDE = 70
EVERY_SHADOW = "shadow_caster_contrib(p3d_LightSource[i].shadowMap, v_shadow_pos[i])"
FIRST_SHADOW = "i == 0 ? shadow_caster_contrib(p3d_LightSource[0].shadowMap, v_shadow_pos[0]) : 1.0"
"""Mesa crashes on a shadow sampler that is indexed in a loop."""


def add_level(world: NodePath, assets: Assets, level: Level) -> None:
    themed, model = assets.themed(level), cache(lambda name: load_glb(assets.model(name)))
    markers = [("gate", level.gate), *(("fish", cell) for cell in level.fish)]
    standing = [Prop(name, *cell_centre(cell), 0, height=0.5) for name, cell in markers]
    for chunk in chunks(level):
        standing += props(themed, chunk)
        for piece in pieces(themed, chunk):
            block = model(themed.theme.kit).find(f"**/{piece.name}").copy_to(world)
            block.set_pos_hpr(to_z_up(piece.x, piece.z), (90 * piece.turn, 0, 0))
    for prop in standing:
        spot = model(prop.model).copy_to(world)
        spot.set_pos_hpr(to_z_up(prop.x, prop.z, prop.height), (prop.heading, 0, 0))
        spot.set_scale(prop.scale)


def add_moon(world: NodePath, assets: Assets, level: Level) -> None:
    moon = DirectionalLight("moon")
    moon.set_color((0.3, 0.35, 0.6, 1))
    moon.priority = 1
    moon.set_shadow_caster(True, SHADOW_PIXELS, SHADOW_PIXELS)
    moon.get_lens().set_film_size(SHADOW_SIDE)
    moon.get_lens().set_near_far(-SHADOW_SIDE, SHADOW_SIDE)
    beam = world.attach_new_node(moon)
    beam.set_pos(*moon_direction(assets.style("bake")))
    beam.look_at(0, 0, 0)
    beam.set_pos(*to_z_up(*cell_centre((level.width // 2, level.height // 2))))
    world.set_light(beam)


def add_lamp(world: NodePath, x: float, z: float) -> NodePath:
    light = PointLight("lamp")
    light.set_color((6, 2, 1, 1))
    light.set_attenuation((1, 0, 0.5))
    lamp = world.attach_new_node(light)
    lamp.set_pos(*to_z_up(x, z, 1.3))
    world.set_light(lamp)
    return lamp


def add_actor(world: NodePath, assets: Assets, name: str) -> Actor:
    actor = Actor(load_glb(assets.model(name)))
    actor.reparent_to(world)
    actor.loop("walk")
    return actor


def use_simplepbr(base: ShowBase, msaa: Any, lights: int) -> None:
    assert EVERY_SHADOW in shaders["simplepbr.frag"]
    shaders["simplepbr.frag"] = shaders["simplepbr.frag"].replace(EVERY_SHADOW, FIRST_SHADOW)
    base.cam.node().get_display_region(0).set_active(True)
    base.camLens.set_min_fov(FIELD_OF_VIEW)
    simplepbr.init(msaa_samples=msaa, max_lights=lights, use_330=True)


def main(msaa: int, seconds: int, frames: int, picture: str | None) -> None:
    config, assets = choose("night-cat"), Assets.find()
    level, game = config.setup.level, NightCatGame(config.setup)
    base = open_window(WINDOW, offscreen=True)
    world = base.render
    add_level(world, assets, level)
    add_moon(world, assets, level)
    cells = (level.start, level.gate, *level.find(CANDLE))
    lantern, *lamps = (add_lamp(world, *cell_centre(cell)) for cell in cells)
    ghost, cat = add_actor(world, assets, "ghost"), add_actor(world, assets, "cat")
    use_simplepbr(base, msaa, len(lamps) + 2)
    bot, times = config.mode.new_bot("careful", game), []
    for _ in range(frames):
        for _ in range(ticks_in(seconds) // frames):
            game.step([bot.command()])
        ghost.set_pos(*to_z_up(game.player.x, game.player.z))
        cat.set_pos(*to_z_up(game.cats[0].x, game.cats[0].z))
        lantern.set_pos(ghost, 0, -0.5, 1.5)
        base.camera.set_pos(ghost, *PLAY_SHOT.eye)
        base.camera.look_at(ghost)
        base.taskMgr.step()
        times.append(time_drawing(base))
    if picture:
        capture(base).save(picture)
    print(json.dumps({"cpu_ms": MILLISECONDS * sum(times) / len(times)}))


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]), next(iter(sys.argv[4:]), None))
