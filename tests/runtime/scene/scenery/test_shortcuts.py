"""What is left out of a frame for speed does not show."""

import numpy as np
import pytest

from nightcat.games.registry import open_level
from nightcat.scene.backend import Scene
from nightcat.scene.camera import PLAY_SHOT
from nightcat.scene.scenery import chunk
from nightcat.scene.scenery.cutaway import Sightline
from nightcat.scene.world import World
from nightcat_maze.space import cell_centre
from support.viewing import SETTLED, frame, hide_sprites

pytestmark = pytest.mark.gl
PLACES = ((3, 5), (9, 9))
HALFWAY = 0.05


def walk(context, name):
    """Pictures of a cut that is whole, and of one that is growing while that one closes."""
    world, pictures, cut = World(context, open_level(name).level), [], 0
    for cell, dt in zip(PLACES, (SETTLED, HALFWAY), strict=True):
        place = cell_centre(cell)
        world.update(SETTLED, place, PLAY_SHOT, [Sightline(*cell_centre(PLACES[0]), 2)])
        world.update(dt, place, PLAY_SHOT, [Sightline(*place, 2)])
        hide_sprites(world)
        pictures.append(frame(world))
        cut += sum(mesh.triangles.size for mesh in world.scene.chunks if mesh.cutaway)
    return np.array(pictures, int), cut


@pytest.mark.parametrize("name", ["night-cat", "cloister", "ossuary", "three-sisters"])
def test_a_cut_is_the_same_with_every_triangle_in_every_pass(context, monkeypatch, name):
    sorted_out, few = walk(context, name)
    for test in ("may_be_cut", "may_be_left"):
        monkeypatch.setattr(chunk, test, lambda boxes, *_: np.ones(boxes.shape[1], bool))
    whole, many = walk(context, name)
    assert 0 < few < 0.9 * many
    assert (np.abs(sorted_out - whole).max(axis=-1) > 4).sum() < 20


def test_the_plain_shaders_draw_a_plain_scene_as_the_others_do(context, monkeypatch):
    assert World(context, open_level("night-cat").level).scene.is_plain
    plain, _ = walk(context, "night-cat")
    monkeypatch.setattr(Scene, "is_plain", False)
    assert np.abs(plain - walk(context, "night-cat")[0]).max() <= 1
