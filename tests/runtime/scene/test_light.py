from dataclasses import replace

import numpy as np
import pytest

from nightcat.games.registry import open_level
from nightcat.scene.camera import PLAY_SHOT, Shot, middle_of, overview_shot
from nightcat.scene.world import World
from nightcat_maze.level import Level
from nightcat_maze.space import cell_centre, to_z_up
from support.viewing import SETTLED, colour_at, frame, hide_sprites, staged, staged_in

pytestmark = pytest.mark.gl

FROM_ABOVE = Shot(eye=(0, -0.01, 30))
TWO_CORRIDORS = ("#######", "#.#...#", "#.#.#.#", "#S#.#G#", "#.#.###", "#...###", "#######")


def test_the_lantern_lights_its_corridor_and_not_the_next(context):
    world = World(context, Level(TWO_CORRIDORS))
    lantern = world.add_lantern()
    world.update(SETTLED, cell_centre((1, 3)), FROM_ABOVE)
    dark = frame(world)
    world.shine(lantern, to_z_up(*cell_centre((1, 3)), 1.5))
    gain = frame(world) - dark
    # Both are two cells from the lantern.
    assert colour_at(world, gain, (1, 1))[0] > 10
    assert np.abs(colour_at(world, gain, (3, 3))).max() < 0.5


def test_each_lantern_of_an_overview_has_its_own_colour(context):
    level = Level(TWO_CORRIDORS, mode="maze-escape")
    world = World(context, level, overview=True)
    world.update(SETTLED, middle_of(level), overview_shot(level, context.renderer.size))
    dark = frame(world)
    for tint, cell in (((1, 0, 0), (1, 2)), ((0, 1, 0), (3, 3))):
        world.shine(world.add_lantern(), to_z_up(*cell_centre(cell), 1.5), tint=tint)
    gain = frame(world) - dark
    assert colour_at(world, gain, (1, 2)).argmax() == 0
    assert colour_at(world, gain, (3, 3)).argmax() == 1


@pytest.mark.parametrize("baked", [True, False])
def test_the_gates_light_is_off_then_on(context, baked):
    lane = Level(("#C#", "#S#", "#F#", *["#.#"] * 4, "#G#"))
    game, view = staged_in(context, open_level("night-cat").level if baked else lane)
    assert view.baked is baked
    world, (column, row) = view.world, game.setup.level.gate
    world.update(SETTLED, game.gate, FROM_ABOVE)
    hide_sprites(world)

    def beside_gate():
        return colour_at(world, frame(world), (column, row - 1))

    view.gate.update(SETTLED, is_open=False)
    shut = beside_gate()
    world.atmosphere.dim("gate", 0)
    assert np.array_equal(shut, beside_gate())
    view.gate.update(SETTLED, is_open=True)
    assert beside_gate()[0] > shut[0] + 30


def test_the_kit_shows_the_same_place_as_the_bake(context):
    level = open_level("night-cat").level
    pictures = []
    for use_bake in (True, False):
        world = World(context, level, use_bake=use_bake)
        assert world.scenery.baked is use_bake
        world.update(SETTLED, cell_centre((6, 6)), PLAY_SHOT)
        pictures.append(frame(world))
    baked, assembled = pictures
    assert 0 < np.abs(baked - assembled).mean() < 3
    assert np.corrcoef(baked.ravel(), assembled.ravel())[0, 1] > 0.98


def test_an_edited_level_never_shows_its_old_bake(context):
    level = open_level("night-cat").level
    rows = list(level.rows)
    rows[2] = rows[2].replace("#.###", "#.#.#", 1)
    assert not World(context, replace(level, rows=tuple(rows))).scenery.baked


def test_brightness_and_steady_light_apply_at_once(context):
    game, view = staged(context, "#####", "#S*G#", "#####")
    usual = frame(view.world).mean()
    context.settings.brightness = 2
    view.update(1, 0)
    assert frame(view.world).mean() > 1.2 * usual

    def flicker():
        reds = []
        for _ in range(4):
            view.world.update(0.13, (game.player.x, game.player.z), FROM_ABOVE)
            reds.append(colour_at(view.world, frame(view.world), (1.6, 1.2))[0])
        return np.ptp(reds)

    hide_sprites(view.world)
    view.world.scene.uniforms["mist"] = (0, 0, 0, 0)  # Its drift is no flicker.
    view.world.camera.cut()
    unsteady = flicker()
    context.settings.steady_light = True
    assert flicker() < unsteady / 3
