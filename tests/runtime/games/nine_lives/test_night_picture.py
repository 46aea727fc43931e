"""What the view of Nine Lives puts in its scene."""

from math import dist

import pytest

from nightcat.games.nine_lives.sim import HARMLESS, MODE, CatState, EventKind, NineLivesGame
from nightcat.games.nine_lives.view.beacons import Stage
from nightcat.games.nine_lives.view.night_cat import KITTEN_HEIGHT
from nightcat.games.nine_lives.view.signs import SIGNS
from nightcat.games.nine_lives.view.title import stage_in
from nightcat.games.nine_lives.view.view import NineLivesView
from nightcat.games.registry import open_level
from nightcat.scene.sprites import Shape
from nightcat.scene.vectors import add
from nightcat.sim.core import Setup
from nightcat.ui.geometry import Rect
from nightcat.ui.screens.stage import ending_room, title_room
from nightcat_maze.space import CELL_SIZE, cell_at, to_z_up
from support.night_viewing import EAST, FLARE, SHADE, put, shown_night
from support.viewing import SETTLED, play, sprites_of

APART = "######### #S..F.G.# ####.#### #F...E..# #########"
FINALE = "########### #S.......G# #.b..T..b.# #F...*...F# ###########"
WINDOWS = [(1280, 720), (390, 844)]
RADIUS = 11


def in_window(view, point):
    x, y = view.world.camera.project(point)
    width, height = view.world.context.renderer.size
    return (1 + x) / 2 * width, (1 - y) / 2 * height


def beat(game):
    for fish in game.fish:
        game.take(fish)
    for beacon in game.beacons:
        beacon.lit = True


@pytest.mark.parametrize("state", CatState)
def test_each_state_has_its_pose_and_only_a_cat_that_looks_has_a_gaze(recording_context, state):
    game, view = shown_night(recording_context, APART.replace("E", "Z"))
    game.cats[0].state, (cat,) = state, view.cats
    view.update(1, SETTLED)
    pose = {"sleeping": "sleep", "suspicious": "alert", "hunting": "alert", "searching": "search"}
    pose |= {"dazzled": "dazzled", "playing": "play", "gloating": "gloat", "beaten": "gloat"}
    assert list(cat.model.clips) == [pose.get(state, "idle")]
    assert cat.gaze.wedge.visible == (state not in HARMLESS and state != "sleeping")
    assert (cat.signs.sign is None) == (state in ("prowling", "beaten"))
    assert (cat.signs.goal is not None) == (state in ("searching", "ambushing"))


def test_no_two_signs_differ_by_colour_alone():
    shapes = [sprites[-1].shape for sprites in SIGNS.values()]
    assert len(set(shapes)) == len(shapes)


@pytest.mark.parametrize(
    ("speed", "clip", "key"), [(3, "walk", "stride"), (7, "run", "run_stride")]
)
def test_a_gait_keeps_pace_with_the_ground(recording_context, speed, clip, key):
    game, view = shown_night(recording_context, APART)
    (body,), (cat,) = game.cats, view.cats
    put(body, (1, 3))
    view.update(1, SETTLED)
    before = cat.phases[clip]
    for _ in range(40):
        body.settle()
        body.x += speed / 60
        view.update(1, 1 / 60)
    stride = recording_context.assets.style("stalker")[key]
    assert max(cat.weights, key=cat.weights.get) == clip
    assert cat.phases[clip] - before == pytest.approx(speed * 40 / 60 / stride)


def test_shade_shrinks_the_pool_and_the_gaze_until_a_candle_shows_the_ghost_up(recording_context):
    game, view = shown_night(recording_context, APART.replace("S..F", "S.*F"))
    (lantern,), wedge = view.world.scene.lanterns, view.cats[0].gaze.wedge
    reach, (red, _, blue) = lantern.reach, lantern.colour
    play(game, view, 90, SHADE)
    assert lantern.reach < 0.7 * reach
    assert lantern.colour[0] < red / 3 and lantern.colour[2] > blue / 2
    assert (wedge.strong_reach, wedge.reach) == (1.5 * CELL_SIZE, 6 * CELL_SIZE)
    assert not view.ghost.spotlight.opacity
    put(game.player, (2, 1))
    play(game, view, 90, SHADE)
    assert wedge.strong_reach == 6 * CELL_SIZE
    assert view.ghost.spotlight.opacity == 1
    assert view.lights.shown[0].pool.reach == game.rules.candle_cells * CELL_SIZE


def test_a_flare_shows_both_of_its_ranges_and_is_gentler_in_steady_light(recording_context):
    peaks = []
    for recording_context.settings.steady_light in (False, True):
        game, view = shown_night(recording_context, APART)
        play(game, view, 15, FLARE)
        bloom, (ring,) = view.ghost.bloom, sprites_of(view.world, Shape.RIPPLE)
        assert bloom.visible and bloom.reach == game.rules.flare_cells * CELL_SIZE
        assert ring.table[0, RADIUS] == game.rules.flare_notice_cells * CELL_SIZE
        peaks.append(bloom.colour[0])
        play(game, view, 180)
        assert not bloom.visible and not sprites_of(view.world, Shape.RIPPLE)
    assert peaks[1] < peaks[0] / 3


@pytest.mark.parametrize(
    ("cell", "rule", "kind", "cells"),
    [("x", "bones_cells", "cracked", 4), ("F", "fish_noise_cells", "picked_up", 5)],
)
def test_a_noise_shows_how_far_it_is_heard(recording_context, cell, rule, kind, cells):
    grid = APART.replace("S.", f"S{cell}")
    game, view = shown_night(recording_context, grid, **{rule: cells})
    play(game, view, 60, EAST, until=kind)
    (ring,) = sprites_of(view.world, Shape.RIPPLE)
    assert ring.table[0, RADIUS] == cells * CELL_SIZE


@pytest.mark.parametrize("oil", [0, 3])
def test_a_drop_hangs_over_a_shrine_only_while_it_has_one_to_give(recording_context, oil):
    grid = APART.replace("S.", "S*")
    game, view = shown_night(recording_context, grid, oil=oil)
    assert len([d for d in sprites_of(view.world, Shape.DROP) if d.visible]) == bool(oil)
    game.shrines[0].ready = False
    view.update(1, 0)
    assert not [d for d in sprites_of(view.world, Shape.DROP) if d.visible]


def test_the_flame_leans_to_the_hint_and_seldom_asks_for_it(recording_context):
    game, view = shown_night(recording_context, APART, hint_seconds=1)
    asked, hint = [], game.hint
    game.hint = lambda: asked.append(1) or hint()
    play(game, view, 50)
    assert not view.hint.flame.opacity
    play(game, view, 190)
    assert view.hint.flame.opacity == 1
    assert view.hint.arrows.heading == pytest.approx(90)
    assert len(asked) <= 6


def test_the_moon_warns_and_then_floods_the_maze(recording_context):
    game, view = shown_night(recording_context, APART, moon_seconds=4, cloud_seconds=3)
    blues = []
    for ticks in (30, 120, 90, 270):
        play(game, view, ticks)
        blues.append(view.world.scene.uniforms["moon_light"][2])
    assert blues[0] < blues[1] < blues[2] / 1.5
    assert blues[3] < blues[1]


def test_doors_stand_across_their_gaps_and_a_flap_swings_for_a_cat(recording_context):
    game, view = shown_night(recording_context, "####### #SHF.G# ###d### #.E...# #######")
    (grate,), (flap,) = view.things.grates.shown.values(), view.things.flaps.shown.values()
    assert grate.model.rotation == pytest.approx((0.5**0.5, 0, 0, 0.5**0.5))
    assert flap.model.rotation == (1, 0, 0, 0)
    for cell, swung in (((3, 2), True), ((5, 3), False)):
        put(game.cats[0], cell)
        view.update(1, SETTLED)
        assert bool(flap.model.parts["door"][1]) == swung


def test_yarn_rolls_as_it_goes(recording_context):
    game, view = shown_night(recording_context, APART.replace("S.", "Sy"))
    ball = view.things.balls[0].model
    play(game, view, 60, EAST, until=EventKind.ROLLED)
    play(game, view, 5)
    assert ball.ground == to_z_up(game.yarn[0].x, game.yarn[0].z)
    assert ball.rotation != (1, 0, 0, 0)


def test_a_beacon_shows_what_it_is_waiting_for(recording_context):
    game, view = shown_night(recording_context, FINALE)
    beacon, stages = view.beacons.shown[0], []
    for change in (
        lambda: None,
        lambda: game.take(game.fish[0]),
        lambda: put(game.night_cat, (3, 2)),
        lambda: setattr(game.beacons[0], "lit", True),
    ):
        change()
        view.update(1, SETTLED)
        stages.append((beacon.stage, beacon.ring.colour))
    assert [stage for stage, _ in stages] == list(Stage)
    assert len({colour for _, colour in stages}) == len(Stage)
    assert beacon.fire.visible and beacon.fire.scale == 1


@pytest.mark.parametrize("size", WINDOWS)
def test_the_kitten_and_the_ghost_see_the_sun_rise_clear_of_the_panel(recording_context, size):
    recording_context.renderer.size = size
    game, view = shown_night(recording_context, FINALE)
    scene, kitten = view.world.scene, view.night_cat
    night = scene.background
    beat(game)
    put(game.player, (8, 1))
    play(game, view, 600, EAST)
    assert game.outcome == "won"
    assert scene.background[0] > 0.7 > 0.2 > night[0]
    assert kitten.model.visible
    assert kitten.height * kitten.model.scale == pytest.approx(KITTEN_HEIGHT)
    assert dist(kitten.model.position, view.ghost.model.position) < CELL_SIZE
    for model in (kitten.model, view.ghost.model):
        for height in (0, 2.4):
            place = in_window(view, add(model.position, (0, 0, height)))
            assert ending_room(Rect(0, 0, *size)).holds(place)

    view.restart(NineLivesGame(game.setup))
    view.update(1, 0)
    assert scene.background == night
    assert kitten.model.scale == 1
    assert not sprites_of(view.world, Shape.SUN)


@pytest.mark.parametrize("size", WINDOWS)
def test_the_title_has_the_night_cat_on_a_night_with_no_cats(recording_context, size):
    recording_context.renderer.size = size
    _, view = shown_night(recording_context, "##### #SFG# #####")
    view.update(1, SETTLED, title=True)
    model = view.title_cat.model
    assert model.visible and model.file.path.stem == "night_cat"
    assert title_room(Rect(0, 0, *size)).holds(in_window(view, add(model.position, (0, 0, 3))))
    view.update(1, 0)
    assert not model.visible


@pytest.mark.parametrize("steep", [False, True])
@pytest.mark.parametrize("size", WINDOWS)
def test_the_camera_shows_three_and_a_half_cells_each_way(recording_context, size, steep):
    recording_context.renderer.size, recording_context.settings.steep_camera = size, steep
    game, view = shown_night(recording_context, APART)
    far = 3.5 * CELL_SIZE
    for east, south in ((far, 0), (-far, 0), (0, far), (0, -far)):
        assert max(map(abs, view.project(game.player.x + east, game.player.z + south, 0))) < 1


def test_what_is_far_off_is_not_in_the_scene(recording_context):
    rows = ["#" * 94, "#SFG" + "x" * 57 + "E" * 32 + "#", "#" * 94]
    _, view = shown_night(recording_context, " ".join(rows))
    scene = view.world.scene
    assert len([model for model in scene.models if model.visible]) < 12
    assert not [wedge for wedge in scene.wedges if wedge.visible]


def test_a_whole_night_leaves_the_game_unchanged_and_nothing_behind(recording_context):
    setup = Setup(open_level("night-6").level)
    game, unseen = NineLivesGame(setup), NineLivesGame(setup)
    view, bot = NineLivesView(recording_context, game), MODE.bots["greedy"](game, 0)

    def contents():
        view.restart(NineLivesGame(setup))
        for _ in range(2):
            view.update(1, SETTLED)
        scene = view.world.scene
        return len(scene.models), len(scene.sprites), len(scene.wedges)

    first = contents()
    view.restart(game)
    while not game.outcome and game.seconds < 30:
        command = bot.command()
        unseen.step([command])
        play(game, view, 1, command)
    assert game.digest() == unseen.digest()
    assert contents() == first


def test_the_title_leaves_a_nook_for_open_ground_and_play_cuts_back(recording_context):
    grid = "########## #F.....G.# #........# ########.# ########S# ##########"
    game, view = shown_night(recording_context, grid)
    view.update(1, SETTLED, title=True)
    assert cell_at(view.ghost.x, view.ghost.z) == (6, 1)
    assert not view.world.cutaway.cut.cells
    view.update(1, 0)
    assert view.world.camera.target == to_z_up(game.player.x, game.player.z)


@pytest.mark.parametrize("name", MODE.campaign.levels)
def test_every_night_has_open_ground_for_its_title(name):
    level = open_level(name).level
    assert stage_in(level).cell != level.start


def test_a_drop_is_faint_until_the_lantern_has_room_for_it(recording_context):
    game, view = shown_night(recording_context, FINALE)
    drop = view.lights.shown[0].drop
    assert drop.visible and drop.opacity < 0.5
    game.oil -= 1
    view.update(1, 1 / 60)
    assert drop.opacity == 1


@pytest.mark.parametrize("cells", [3, 11])
def test_a_gaze_that_has_long_been_still_follows_its_cat_near_or_far(recording_context, cells):
    lane = f"{'#' * 18} #SFG{'#' * 14} {'#' * (cells + 1)}E..{'#' * (14 - cells)} {'#' * 18}"
    game, view = shown_night(recording_context, lane)
    play(game, view, 120)
    cat, wedge = game.cats[0], view.cats[0].gaze.wedge
    assert wedge.visible
    cat.x += 1
    cat.settle()
    for _ in range(4):
        view.update(1, 1 / 60)
    assert wedge.position == to_z_up(cat.x, cat.z)
