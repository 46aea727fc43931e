import subprocess
import sys
from itertools import combinations, groupby

import numpy as np
import pytest
from PIL import Image, ImageDraw

from nightcat.desktop.renderer.models import load_model
from nightcat.session.glb import Glb
from nightcat_blend.style.reader import load_style
from nightcat_maze.catalogue import MODELS
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT
from nightcat_pipeline.engine.contracts import breaches
from support.override_viewing import bounds, corners

pytestmark = pytest.mark.blender

PROPS = [name for name, model in MODELS.items() if not model.clips]
GHOST_MAZE = ("spikes", "signpost", "crypt_exit")
HOLES = ("hole_large", "hole_small", "hole_frozen")
ITEMS = ("spinach", "carrot", "poop", "wine", "ice", "sword")
MAZE_ESCAPE = (*HOLES, "portal", *ITEMS)
NINE_LIVES = ("bones", "yarn", "grate", "flap", "golden_fish", "beacon")
THEMES_OWN = {
    theme: [name for name in PROPS if MODELS[name].generator.startswith(f"{theme}.")]
    for theme in ("crypt", "garden", "ossuary", "frost")
}
ELSEWHERE = {*GHOST_MAZE, *MAZE_ESCAPE, *NINE_LIVES}.union(*THEMES_OWN.values())
NIGHT_CAT = [name for name in PROPS if name not in ELSEWHERE]
"""As it is played in the graveyard."""
ITEM_PIXELS = 25
"""Across an item, with the whole of Maze Escape in a 1280 x 720 window."""
GENERATE = """
import os, sys
from pathlib import Path
from nightcat_maze.catalogue import MODELS
from nightcat_blend.job import Work
from nightcat_blend.model_job import run
from nightcat_blend.style.reader import load_style
from nightcat_pipeline.model_jobs import generator_job

out, names = Path(sys.argv[1]), sys.argv[2:]
for suffix, order in [("", names), ("-again", names[::-1])]:
    for name in order:
        job = generator_job(MODELS[name], load_style())
        run(Work(job.spec, load_style().only(job.sections), out))
        (out / "model.glb").rename(out / f"{name}{suffix}.glb")
os._exit(0)
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    out = tmp_path_factory.mktemp("props")
    subprocess.run([sys.executable, "-c", GENERATE, out, *PROPS], check=True)
    return out


def points_of(folder, name):
    return corners(load_model(folder / f"{name}.glb"))


@pytest.mark.parametrize("name", PROPS)
def test_a_prop_has_its_size_and_origin_and_meets_its_contract(folder, name):
    model, data = MODELS[name], (folder / f"{name}.glb").read_bytes()
    low, high = bounds(points_of(folder, name))
    assert (high - low).max() == pytest.approx(load_style().values[model.section]["size"], 1e-4)
    assert (low + high if model.centred else low[2]) == pytest.approx(0, abs=1e-4)
    assert breaches(f"models/{name}.glb", data) == []
    assert all("COLOR_0" in part["attributes"] for _, part in Glb.parse(data).primitives())


@pytest.mark.parametrize("name", PROPS)
def test_a_prop_is_the_same_whatever_was_built_before_it(folder, name):
    assert (folder / f"{name}.glb").read_bytes() == (folder / f"{name}-again.glb").read_bytes()


def test_the_props_are_all_different(folder):
    assert len({(folder / f"{name}.glb").read_bytes() for name in PROPS}) == len(PROPS)


@pytest.mark.parametrize(
    ("names", "most"),
    [(NIGHT_CAT, 1_200_000), (GHOST_MAZE, 250_000), (MAZE_ESCAPE, 550_000), (NINE_LIVES, 450_000)],
)
def test_a_games_props_are_small(folder, names, most):
    assert sum((folder / f"{name}.glb").stat().st_size for name in names) < most


@pytest.mark.parametrize("theme", THEMES_OWN)
def test_a_themes_props_are_small(folder, theme):
    assert 0 < sum((folder / f"{name}.glb").stat().st_size for name in THEMES_OWN[theme]) < 400_000


@pytest.mark.parametrize("name", [name for name in PROPS if MODELS[name].parts])
def test_the_parts_that_the_game_moves_are_there_and_pivot_on_the_origin(folder, name):
    for part in MODELS[name].parts:
        found = load_model(folder / f"{name}.glb").find(f"**/{part}")
        assert len(corners(found))
        assert found.get_pos().xy.length() < 1e-4


def test_every_part_of_the_gate_turns(folder):
    gate = load_model(folder / "gate.glb")
    assert len(gate.find_all_matches("**/=spin")) == len(gate.find_all_matches("**/+GeomNode"))


@pytest.mark.parametrize(
    ("name", "pattern"), [("gate", "=spin"), ("portal", "=spin"), ("signpost", "arrow")]
)
def test_what_turns_stays_in_its_cell_and_above_the_floor(folder, name, pattern):
    model = load_model(folder / f"{name}.glb")
    turning = model.find_all_matches(f"**/{pattern}")
    assert turning
    for _ in range(8):
        for part in turning:
            part.set_h(part, 45)
        points = corners(model)
        assert np.abs(points[:, :2]).max() < CELL_SIZE / 2
        assert points[:, 2].min() > -0.01


def test_the_shrine_is_shallow_and_glows_among_its_flames(folder):
    shrine = load_model(folder / "shrine.glb")
    assert np.ptp(corners(shrine)[:, 1]) <= 0.8
    low, high = bounds(corners(shrine.find("**/Flames")))
    [glow] = shrine.find_all_matches("**/glow*")
    assert (low < tuple(glow.get_pos())).all() and (high > tuple(glow.get_pos())).all()


@pytest.mark.parametrize("name", [name for name in PROPS if name.startswith("tree")])
def test_a_crown_is_narrow_enough_to_keep_clear_of_the_maze(folder, name):
    assert np.linalg.norm(points_of(folder, name)[:, :2], axis=1).max() < 2.3


def from_above(points, reach, pixels=ITEM_PIXELS):
    """Which pixels the triangles cover, out to `reach` from the origin. North is up."""
    fine = 4 * pixels
    picture = Image.new("L", (fine, fine))
    pen = ImageDraw.Draw(picture)
    for triangle in ((points[:, :2] * (1, -1) / reach + 1) * fine / 2).reshape(-1, 6):
        pen.polygon(triangle.tolist(), fill=255)
    return np.array(picture.reduce(4)) > 127


@pytest.fixture(scope="module")
def outlines(folder):
    points = {name: points_of(folder, name) for name in ITEMS}
    return {name: from_above(each, np.abs(each).max()) for name, each in points.items()}


@pytest.mark.parametrize("name", ITEMS)
def test_an_item_is_bold_enough_to_see_from_the_overview(outlines, name):
    assert outlines[name].mean() > 0.25


@pytest.mark.parametrize(("first", "second"), list(combinations(ITEMS, 2)))
def test_items_are_told_apart_by_outline_alone(outlines, first, second):
    one, other = outlines[first], outlines[second]
    assert (one ^ other).sum() > 0.25 * (one | other).sum()


@pytest.mark.parametrize(("name", "radius"), list(zip(HOLES, (1.5, 1.1, 1.5), strict=True)))
def test_a_hole_is_as_wide_as_it_catches(folder, name, radius):
    reach = np.linalg.norm(points_of(folder, name)[:, :2], axis=1).max()
    assert reach == pytest.approx(radius, rel=0.12)


@pytest.mark.parametrize("name", HOLES)
def test_a_hole_swirls_round_its_still_eyes_unless_it_is_frozen(folder, name):
    hole = load_model(folder / f"{name}.glb")
    assert not hole.find("**/Void").has_tag("spin")
    speeds = [float(part.get_tag("spin")) for part in hole.find_all_matches("**/=spin")]
    assert any(speeds) == (name != "hole_frozen")


def test_the_arrow_points_south_and_its_lamp_does_not_hide_it(folder):
    signpost = load_model(folder / "signpost.glb")
    arrow, lamp = (corners(signpost.find(f"**/{part}")) for part in ("arrow", "Lamp"))
    seen = from_above(arrow, CELL_SIZE / 2, 48)
    widths = seen.sum(axis=1)[seen.any(axis=1)]
    assert widths[-1] <= 2
    assert widths.argmax() > len(widths) / 2
    assert (seen & ~from_above(lamp, CELL_SIZE / 2, 48)).sum() > 0.75 * seen.sum()


@pytest.mark.parametrize(
    ("name", "part"), [("signpost", "Lamp"), ("crypt_exit", "Light"), ("portal", "Pool")]
)
def test_a_beacons_halo_is_in_what_glows(folder, name, part):
    model = load_model(folder / f"{name}.glb")
    low, high = bounds(corners(model.find(f"**/{part}")) + model.find(f"**/{part}").get_pos())
    [glow] = model.find_all_matches("**/glow*")
    assert (low < tuple(glow.get_pos())).all() and (high > tuple(glow.get_pos())).all()


def longest_run(lines):
    return max(len(list(run)) for line in lines for covered, run in groupby(line) if covered)


def test_raised_blades_are_long_and_thin_from_above_and_stay_over_their_plate(folder):
    spikes = load_model(folder / "spikes.glb")
    plate, blades = (corners(spikes.find(f"**/{part}")) for part in MODELS["spikes"].parts)
    under, over = (from_above(points, CELL_SIZE / 2, 48) for points in (plate, blades))
    assert not (over & ~under).any()
    fine = from_above(blades, CELL_SIZE / 2, 150)
    across, along = (longest_run(lines) * CELL_SIZE / 150 for lines in (fine, fine.T))
    assert across < 0.3
    assert along > 0.7
    assert float(spikes.find("**/blades").get_tag("lean")) > 20
    assert blades[:, 2].max() > 5 * plate[:, 2].max()


def test_the_exits_doorway_leans_back_to_show_from_above(folder):
    light = corners(load_model(folder / "crypt_exit.glb").find("**/Light")).reshape(-1, 3, 3)
    doorway = light[light[..., 2].max(axis=1) > 0.5].reshape(-1, 3)
    assert from_above(doorway, CELL_SIZE / 2).mean() > 0.1


def test_bones_lie_flat_in_every_part_of_their_cell(folder):
    points = points_of(folder, "bones")
    assert points[:, 2].max() < 0.3
    assert np.abs(points[:, :2]).max() < CELL_SIZE / 2 + 0.05
    ninths = from_above(points, CELL_SIZE / 2, 48).reshape(3, 16, 3, 16).mean(axis=(1, 3))
    assert ninths.min() > 0.3


def test_yarn_is_round_enough_to_roll_on_any_side(folder):
    ways = np.random.default_rng(0).normal(size=(3, 200))
    reach = (points_of(folder, "yarn") @ (ways / np.linalg.norm(ways, axis=0))).max(axis=0)
    assert reach.min() > 0.8 * reach.max()


def from_south(points):
    """The cell's width, from the floor up."""
    return from_above(points[:, [0, 2]] - (0, CELL_SIZE / 2), CELL_SIZE / 2, 60)


@pytest.mark.parametrize("name", ["grate", "flap"])
def test_a_barrier_spans_its_cell_as_high_as_a_wall_and_shows_from_above(folder, name):
    points = points_of(folder, name)
    assert np.ptp(points[:, 0]) == pytest.approx(CELL_SIZE)
    assert points[:, 2].max() == pytest.approx(WALL_HEIGHT, abs=0.2)
    assert from_above(points, CELL_SIZE / 2, 48).mean() > 0.2


def test_a_grate_can_be_seen_through_and_a_shut_flap_cannot(folder):
    grate, flap = (from_south(points_of(folder, name))[20:].mean() for name in ("grate", "flap"))
    assert grate < 0.6
    assert flap > 0.95


def test_the_flaps_door_hangs_from_its_top_and_covers_an_opening(folder):
    flap = load_model(folder / "flap.glb")
    door = flap.find("**/door")
    low, high = bounds(corners(door))
    assert door.get_z() > low[2] + 0.75 * (high - low)[2]
    door.remove_node()
    assert not from_south(corners(flap))[33:53, 18:42].any()


def test_figures_can_walk_under_a_beacon_whose_fire_is_over_its_bowl(folder):
    beacon = load_model(folder / "beacon.glb")
    points = corners(beacon)
    at_body_height = points[(points[:, 2] > 0.3) & (points[:, 2] < 2)]
    assert np.linalg.norm(at_body_height[:, :2], axis=1).max() < 0.3
    assert beacon.find("**/glow").get_z() > 0.85 * points[:, 2].max()
