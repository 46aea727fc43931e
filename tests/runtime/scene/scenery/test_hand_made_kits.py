"""From an artist's files to the picture. One Blender makes every kit: see support/kit_child.py."""

import json
import os
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from nightcat.scene.camera import PLAY_SHOT, Shot
from nightcat.scene.context import RenderContext
from nightcat.scene.model_asset import Z_UP
from nightcat.scene.quality import QUALITIES
from nightcat.scene.world import World
from nightcat.session.assets import Assets
from nightcat.session.glb import Glb
from nightcat_maze.level import LegendEntry, Level
from nightcat_maze.space import WALL_HEIGHT, cell_centre, to_z_up
from nightcat_pipeline.engine.contracts import breaches
from support.gaps import ROWS, holes, holes_all_round
from support.viewing import SETTLED, frame

pytestmark = pytest.mark.blender

EDGE = 1.5
CLOSE = 1e-3


@pytest.fixture(scope="module")
def root(tmp_path_factory, pytestconfig):
    folder = tmp_path_factory.mktemp("kits é")
    child = subprocess.run(
        [sys.executable, "-m", "support.kit_child", folder],
        env=os.environ | {"PYTHONPATH": str(pytestconfig.rootpath / "tests")},
        capture_output=True,
    )
    assert child.returncode == 0, child.stderr.decode(errors="replace")[-3000:]
    return folder


@pytest.fixture(scope="module")
def said(root):
    return json.loads((root / "said.json").read_text())


@pytest.fixture
def drawing(root, context):
    return RenderContext(
        context.renderer, Assets.find(root / "build"), context.quality, context.settings
    )


def meshes(root, theme, part):
    """The points of each, Z up."""
    found = {}
    for path in (root / "build" / f"own.{theme}" / "models").glob(f"kit.{part}_*.glb"):
        glb = Glb.parse(path.read_bytes())
        for name, primitive in glb.primitives():
            found.setdefault(name, []).append(glb.values(primitive["attributes"]["POSITION"]))
    assert found
    return {name: np.concatenate(points) @ Z_UP for name, points in found.items()}


def level_in(theme, walls=None):
    """`walls` has another theme for some cells."""
    walls = walls or {}
    shipped = ("graveyard", "crypt")
    return Level(
        ROWS,
        theme=theme,
        legend={name: LegendEntry(wall=name) for name in walls.values()},
        placed=walls,
        lineages={n: (n if n in shipped else f"own.{n}",) for n in (theme, *walls.values())},
    )


def world_of(context, level, cell=(2, 1), shot=PLAY_SHOT):
    world = World(context, level)
    world.update(SETTLED, cell_centre(cell), shot)
    return world


def on_the_wall(world, picture, height):
    """On the south face of the cell north of (2, 1)."""
    x, y = world.camera.project(to_z_up(cell_centre((2, 0))[0], 2 * EDGE, height))
    rows, columns, _ = picture.shape
    return picture[round((1 - y) / 2 * rows), round((1 + x) / 2 * columns)]


@pytest.fixture(scope="module")
def pinholes(window):
    """The generated kit's own."""
    counts = holes_all_round(window, level_in("graveyard"))
    assert counts.max() <= 3
    return counts


@pytest.mark.parametrize(
    ("theme", "height"),
    [
        *((name, 1.92) for name in ("banded", "askew", "lying", "dense", "arched", "turned")),
        ("whole", WALL_HEIGHT),
    ],
)
def test_any_wall_is_fitted_to_a_face_and_stays_out_of_the_corridor(root, theme, height):
    faces = meshes(root, theme, "wall")
    low, high = faces["face_oo"].min(axis=0), faces["face_oo"].max(axis=0)
    assert (low[0], high[0], high[2]) == pytest.approx((-EDGE, EDGE, height), abs=CLOSE)
    above_floor = faces["face_oo"][faces["face_oo"][:, 2] >= 0]
    assert above_floor[:, 1].min() == pytest.approx(-EDGE, abs=0.01)
    assert min(points[:, 1].min() for points in faces.values()) >= -EDGE - CLOSE
    assert np.abs(faces["face_cc"][:, :2]).max() <= EDGE + CLOSE


def test_a_corner_overhangs_no_more_than_a_generated_top(root):
    points = np.concatenate(list(meshes(root, "arched", "corner").values()))
    assert EDGE < np.abs(points[:, :2]).max() <= EDGE + 0.1


def test_a_floor_is_walked_on_at_height_0_and_hides_no_feet(root):
    points = meshes(root, "tomb", "floor")["floor"]
    surface = points[np.abs(points[:, 2]) < CLOSE]
    assert np.ptp(surface[:, :2], axis=0) == pytest.approx((3, 3), abs=CLOSE)
    assert points[:, 2].max() == pytest.approx(0.1, abs=CLOSE)


def test_every_part_meets_its_contract(root):
    paths = list((root / "build").glob("*/models/*.glb"))
    assert len(paths) > 20
    assert [each for p in paths for each in breaches(f"models/{p.name}", p.read_bytes())] == []


@pytest.mark.parametrize(
    ("theme", "words"),
    [
        ("banded", "Fitted it from 400 x 100"),
        ("backwards", "turned it round"),
        ("askew", "Turned it by -30 degrees"),
        ("lying", "stood it up"),
        ("arched", "It ran along Y"),
        ("arched", "backing behind its openings"),
        ("dense", "down to its budget of 1200"),
        ("tomb", "Flattened what stands on it"),
        ("tomb", "Dimmed it"),
        ("line", "wall.glb: it has no area. Give it faces"),
        ("point", "floor.glb: it has no area. Give it faces"),
        ("flat_corner", "corner.glb: it has no height. Give it some"),
    ],
)
def test_each_change_and_each_refusal_is_told(said, theme, words):
    assert words in said[theme]


def test_a_turn_shows_the_other_side(root):
    def plinth_x(theme):
        points = meshes(root, theme, "wall")["face_oo"]
        foremost = points[(points[:, 2] > 0.05) & (points[:, 1] < 0.02 - EDGE)]
        return foremost[:, 0].mean()

    assert plinth_x("tomb") > 0.5
    assert plinth_x("turned") < -0.5


@pytest.mark.gl
@pytest.mark.parametrize("theme", ["banded", "backwards", "askew", "lying", "reopened"])
def test_a_texture_shows_the_right_way_up(drawing, theme):
    world = world_of(drawing, level_in(theme))
    picture = frame(world)
    assert [on_the_wall(world, picture, z).argmax() for z in (0.4, 1.05)] == [0, 1]


@pytest.mark.gl
def test_a_texture_is_read_as_srgb(drawing):
    worlds = [world_of(drawing, level_in(f"grey_{kind}")) for kind in ("texture", "colour")]
    textured, plain = (on_the_wall(world, frame(world), 0.4) for world in worlds)
    assert textured == pytest.approx(plain, abs=2)


@pytest.mark.gl
@pytest.mark.parametrize("quality", QUALITIES)
def test_the_lantern_lights_a_hand_made_wall(drawing, quality):
    drawing.quality = replace(QUALITIES[quality], msaa=0)
    world = world_of(drawing, level_in("banded"))
    lantern = world.add_lantern()
    dark = on_the_wall(world, frame(world), 0.4)
    world.shine(lantern, to_z_up(*cell_centre((2, 1)), 1.5))
    assert on_the_wall(world, frame(world), 0.4)[0] > dark[0] + 40


@pytest.mark.gl
def test_a_wall_glows_but_not_where_it_is_cut_out(drawing):
    world = world_of(drawing, level_in("glowing"))
    picture = frame(world)
    assert on_the_wall(world, picture, 1.05)[1] > 200
    assert on_the_wall(world, picture, 0.4)[1] < 60


@pytest.mark.gl
def test_a_legend_wall_is_of_its_own_themes_kit(drawing):
    world = world_of(drawing, level_in("graveyard", {(2, 0): "banded"}))
    assert on_the_wall(world, frame(world), 1.05).argmax() == 1
    world = world_of(drawing, level_in("banded", {(2, 0): "graveyard"}))
    assert on_the_wall(world, frame(world), 0.4).argmax() == 2


MIXED = {
    (1, 0): "roofed",
    (2, 0): "whole",
    (3, 0): "crypt",
    (4, 0): "banded",
    (5, 0): "tomb",
    (0, 2): "whole",
    (2, 2): "whole",
    (3, 2): "graveyard",
    (5, 2): "roofed",
    (6, 3): "dense",
}


@pytest.mark.gl
@pytest.mark.parametrize(
    ("theme", "walls"),
    [
        *((name, {}) for name in ("dense", "arched", "tomb", "roofed", "paved", "whole", "opened")),
        ("arched", MIXED),
    ],
)
def test_no_mix_of_parts_leaves_a_gap(drawing, pinholes, theme, walls):
    assert (holes_all_round(drawing, level_in(theme, walls)) <= pinholes).all()


@pytest.mark.gl
def test_a_gap_would_be_seen(drawing):
    world = world_of(drawing, level_in("banded"), (3, 3), Shot(eye=(0, -9, 11)))
    world.scene.chunks = [mesh for mesh in world.scene.chunks if not mesh.finish]
    assert holes(world) > 100
