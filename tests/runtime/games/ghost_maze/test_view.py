"""Ghost Maze off screen, judged by its pixels."""

from itertools import groupby, pairwise

import numpy as np
import pytest

from nightcat.cli.options import choose
from nightcat.desktop.offscreen import BotRun
from nightcat.games.ghost_maze.sim import GhostMazeRules
from nightcat.games.ghost_maze.view.spikes import lean_of, rise_at
from support.crypt_games import UNHAUNTED, crypt_of, summon
from support.sim_games import place

pytestmark = pytest.mark.gl

WIDTH, HEIGHT = 480, 270
OPEN = " ".join(["#" * 15, *["#" + "." * 13 + "#"] * 4, "#......S......#", "#" + "." * 13 + "#"])
OPEN += " " + " ".join(["#" + "." * 13 + "#"] * 7) + " #G############# " + "#" * 15
BEACONS = "############### #?###########L# #.###########.# #......S......# #.###########.# "
BEACONS += "#.###########G# ###############"
DARK = 40
"""A pixel whose brightest channel is under this counts as dark."""


@pytest.fixture(scope="module")
def shared_run():
    with BotRun(choose("ghost-maze"), bot="idle", size=(WIDTH, HEIGHT), quality="medium") as run:
        yield run


@pytest.fixture
def play(shared_run, tmp_path):
    """Opens a grid, and by default goes on until the light has bloomed."""

    def play(grid, seconds=2.5, **rules):
        lines = [f"{key} = {value}" for key, value in (UNHAUNTED | rules).items()]
        text = ['mode = "ghost-maze"', 'grid = """', *grid.split(), '"""', "[rules]", *lines]
        (tmp_path / "crypt.toml").write_text("\n".join(text))
        shared_run.app.choose(lambda _: choose(str(tmp_path / "crypt.toml")))
        if seconds:
            shared_run.advance(seconds)
        return shared_run

    yield play
    shared_run.app.interface.canvas.settings.steady_light = False


def pixels(run):
    return np.asarray(run.capture(interface=False), dtype=float)


def around(run, frame, x, z, radius=6, height=0.0):
    across, up = run.view.project(x, z, height)
    column, row = round((across + 1) / 2 * WIDTH), round((1 - up) / 2 * HEIGHT)
    assert radius <= column < WIDTH - radius
    assert radius <= row < HEIGHT - radius
    return frame[row - radius : row + radius, column - radius : column + radius]


def floor_light(run, east):
    player = run.game.player
    return around(run, pixels(run), player.x + east, player.z, radius=3).max(axis=2).mean()


def saturation(frame):
    lit = frame[frame.max(axis=2) > DARK]
    return (np.ptp(lit, axis=1) / lit.max(axis=1)).mean()


def test_most_of_the_screen_is_dark_all_through_the_shipped_level(shared_run):
    shared_run.app.choose(lambda _: choose("ghost-maze"))
    shared_run.advance(2)
    for sign in shared_run.game.signs[::2]:
        place(shared_run.game.player, sign.x, sign.z)
        shared_run.advance(0.7)
        assert 0.8 < (pixels(shared_run).max(axis=2) < DARK).mean() < 0.98


def test_the_light_reaches_seven_under_a_distant_steep_camera(play):
    run = play(OPEN)
    assert floor_light(run, 3) > floor_light(run, 6) > DARK > 2 * floor_light(run, 9)
    eye = np.subtract(run.view.world.camera.eye, run.view.ghost.model.ground)
    assert np.linalg.norm(eye) == pytest.approx(34, abs=0.2)
    assert eye[2] / np.linalg.norm(eye) > 0.95


def test_the_light_blooms_open_as_the_run_begins(play):
    run = play(OPEN, seconds=0.5)
    assert floor_light(run, 5) < DARK
    run.advance(1.8)
    assert floor_light(run, 5) > DARK


def test_saturation_bursts_and_then_falls_with_each_hit(play):
    run = play(OPEN, touch_damage=1, vanish_seconds=3600)
    settled = [saturation(pixels(run))]
    for _ in range(7):
        summon(run.game, 0.5)
        run.advance(0.1)
        if run.game.health == 6:
            assert saturation(pixels(run)) > settled[0] + 0.05
        run.advance(1.9)
        settled.append(saturation(pixels(run)))
    assert all(after < before - 0.03 for before, after in pairwise(settled)), settled
    assert settled[0] > 0.4
    assert settled[-1] < 0.03


def test_the_hero_loses_colour_with_health_and_stays_brighter_than_the_floor(play):
    run = play(OPEN)
    seen = []
    for health in (run.game.rules.health, 1):
        run.game.health = health
        run.advance(2)
        east, north, _ = run.view.ghost.model.position
        seen.append(around(run, pixels(run), east, -north - 0.9, 3, height=1.6))
    assert saturation(seen[0]) > 0.25 > 0.08 > saturation(seen[1])
    assert seen[1].mean() > 1.4 * floor_light(run, 2)


def test_each_beacon_shines_in_its_own_colour_from_afar(play):
    run = play(BEACONS)
    game, frame = run.game, pixels(run)
    for channel, (x, z) in enumerate([(game.signs[0].x, game.signs[0].z), game.exit, *game.inkies]):
        assert game.player.distance_to(x, z) > 2.5 * game.rules.light_radius
        patch = around(run, frame, x, z, radius=10, height=1)
        assert patch.max() > 200
        assert patch.mean(axis=(0, 1)).argmax() == channel
    assert around(run, frame, 4.5, 16.5).max() < DARK, "the corner with no beacon"


@pytest.mark.parametrize("steady", [False, True])
def test_a_blackout_is_one_fade_out_and_one_in_and_steady_light_only_dims(play, steady):
    run = play(OPEN, blackout_gap_seconds=8, blackout_gap_spread=0, blackout_spread=0, seconds=7.9)
    run.app.interface.canvas.settings.steady_light = steady
    lights = []
    for _ in range(12):
        lights.append(floor_light(run, 4))
        run.advance(0.12)
    changes = [after - before for before, after in pairwise(lights)]
    flicker = 0.04 * max(lights)
    assert [key for key, _ in groupby(np.sign(c) for c in changes if abs(c) > flicker)] == [-1, 1]
    assert 0.55 < min(lights) / max(lights) < 0.85 if steady else min(lights) < DARK / 2


def blinky_shows(run):
    return around(run, pixels(run), run.game.blinky.x, run.game.blinky.z, 10, height=1.5).max()


def test_an_apparition_is_hidden_by_the_dark_and_there_as_the_light_returns(play):
    rules = {"apparition_share": 0.5, "apparition_grace_seconds": 0, "blinky_speed": 0}
    run = play(OPEN, blackout_gap_seconds=8, blackout_gap_spread=0, seconds=7.9, **rules)
    summon(run.game, 5)
    run.advance_until(lambda game: game.blackouts.dark_ticks == 1)
    assert blinky_shows(run) < DARK
    run.advance(1 / 60)
    assert run.game.blinky.still_ticks
    assert blinky_shows(run) > 150


def test_a_wall_does_not_hide_blinky(play):
    run = play("####### ####### #S#####  #G##### #######", blinky_speed=0)
    summon(run.game, 5.5)
    run.game.blinky.away_ticks = 999
    run.advance(0.2)
    assert blinky_shows(run) < DARK
    summon(run.game, 5.5)
    run.advance(0.7)
    assert blinky_shows(run) > 100


def test_spikes_show_only_in_the_light(play):
    run = play("S^...^.....G", spikes_raised_seconds=60, spikes_down_seconds=0.5)
    near, far = (around(run, pixels(run), s.x, s.z).max() for s in run.game.spikes)
    assert near > 150 > DARK > far


def test_the_warning_of_spikes_does_not_glow_through_a_wall(play):
    run = play("S#^....G .#.##### ...#####", spikes_raised_seconds=60, spikes_down_seconds=0.5)
    assert run.game.traps.raised(0, run.game.tick)
    assert around(run, pixels(run), 7.5, 1.5)[..., 0].mean() < DARK


def test_leaning_blades_slide_along_their_length_and_only_the_warning_has_a_ring(play):
    run = play("S^....G")
    traps, [plate] = run.game.traps, run.view.props.spikes.shown.values()
    rings = []
    for phase in (traps.raised_at, traps.raised_at - 8, traps.warning_at - 1):
        plate.show(traps, phase, 1, 1)
        rings.append(plate.alarm.opacity > 0.5)
    assert rings == [False, True, False]
    (_, north, up), _ = plate.model.parts["blades"]
    assert up < -1
    assert north == pytest.approx(up * np.tan(np.radians(31)))


@pytest.mark.parametrize("extras", [None, "text", {}, {"lean": "far"}, {"lean": 90}])
def test_blades_that_give_no_usable_lean_are_upright(extras):
    assert lean_of([{"name": "blades", "extras": extras}]) == 0


def test_blades_peek_in_warning_and_are_fully_up_whenever_they_hurt():
    traps = crypt_of("S^G").traps
    rises = [rise_at(traps, phase) for phase in range(traps.beat_ticks)]
    assert set(rises[traps.raised_at :]) == {1}
    assert set(rises[20 : traps.warning_at]) == {0}
    assert rises[(traps.warning_at + traps.raised_at) // 2] == 0.3


def test_the_lantern_can_reach_as_far_as_any_level_may_ask(shared_run):
    assert shared_run.view.world.lantern_reach > GhostMazeRules.ranges()["light_radius"][1]


def test_fog_drifts_behind_the_title_and_clears_for_the_run(play):
    run = play(OPEN, seconds=0)
    corners = []
    for _ in range(2):
        run.settle()
        corners.append(pixels(run)[-60:, :60])
    assert corners[0].mean() > 25
    assert np.abs(corners[0] - corners[1]).mean() > 1
    run.advance(3)
    assert pixels(run)[-60:, :60].mean() < 12
